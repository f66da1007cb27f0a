import { classes, count, Icon, matClass, SeatName, Tip, upTo, Winner } from '../../kit';
import { LoosePiece } from './piece';
import { Hand, Token, tokenIcons, tokenName, wholeHand } from './tokens';
import type { Turn } from './turn';
import type { Props } from './types';

/** One side's points, losses and tokens. */
export function PlayerPanel(props: Props & { turn: Turn; owner: number; place: 'near' | 'far' }) {
  const { view, seat, players, owner, place } = props;
  const side = view.players[owner];
  if (!side) return null;
  const hand = wholeHand(side);
  const name = players[owner]?.name;
  return (
    <section class={`karradoc-player ${place} ${matClass(props, owner)}`} aria-label={`${name}’s side`}>
      <header>
        <SeatName seat={owner} name={name} />
        <Winner of={props} seat={owner} />
        {side.truce && (
          <Tip
            class="karradoc-truce"
            content={`The ${tokenName('mage', view)} forbids this side to attack on its next turn.`}
          >
            <Icon path={tokenIcons.mage} size={16} /> No attack
          </Tip>
        )}
        <span class="kit-score">
          {side.score} <small>{side.score === 1 ? 'point' : 'points'}</small>
        </span>
      </header>
      <div class={classes('karradoc-hand', owner !== seat && 'small')}>
        {owner === seat ? (
          <Hand {...props} hand={hand} />
        ) : hand.length > 0 ? (
          hand.map((kind, i) => <Token key={i} kind={kind} view={view} />)
        ) : (
          <span class="karradoc-backs" role="img" aria-label={count(side.hand_size, 'hidden token')}>
            {upTo(side.hand_size).map((i) => (
              <span key={i} />
            ))}
          </span>
        )}
      </div>
      <p class="karradoc-lost">
        {side.captured.length === 0 ? 'No pieces lost' : 'Lost'}
        <span class="sr-only">{side.captured.join(', ')}</span>
        {side.captured.map((value, i) => (
          <LoosePiece key={i} seat={owner} value={value} size={side.captured.length > 12 ? 14 : 21} />
        ))}
      </p>
    </section>
  );
}
