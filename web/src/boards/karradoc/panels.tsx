import { classes, count, Icon, SeatName, seatClass, Tip } from '../../kit';
import { LoosePiece } from './piece';
import { aboutToken, Hand, Token, tokenIcons, tokenNames } from './tokens';
import type { Turn } from './turn';
import type { Props } from './types';
import type { View } from './view.gen';

/** One side's points, losses and tokens. */
export function Camp(props: Props & { turn: Turn; owner: number; place: 'near' | 'far' }) {
  const { view, seat, players, decider, owner, place } = props;
  const side = view.players[owner];
  if (!side) return null;
  const name = players[owner]?.name;
  return (
    <section
      class={classes('karradoc-camp karradoc-panel', place, seatClass(owner), decider === owner && 'deciding')}
      aria-label={`${name}’s side`}
    >
      <header>
        <SeatName seat={owner} name={name} />
        {side.truce && (
          <Tip class="karradoc-truce" content="The Dragon Mage forbids this side to attack on its next turn.">
            <Icon path={tokenIcons.mage} size={16} /> No attack
          </Tip>
        )}
        <span class="karradoc-points">
          <b>{side.score}</b> {side.score === 1 ? 'point' : 'points'}
        </span>
      </header>
      <div class={classes('karradoc-hand', owner !== seat && 'small')}>
        {owner === seat ? (
          <Hand {...props} hand={side.hand} />
        ) : side.hand.length > 0 ? (
          side.hand.map((kind, i) => <Token key={i} kind={kind} />)
        ) : (
          <span class="karradoc-backs" role="img" aria-label={count(side.hand_size, 'hidden token')}>
            {Array.from({ length: side.hand_size }, (_, i) => (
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

/** The two clocks that can end the game, and the tokens that have not been played. */
export function Supply({ view }: { view: View }) {
  const [captures, ...others] = view.tokens;
  return (
    <section class="karradoc-supply" aria-label="Tokens and turns left">
      {captures && (
        <Meter
          label="Capture tokens left"
          left={captures.total - captures.used}
          of={captures.total}
          about="They are in the pile or in hands. When the last is used, the side with more points wins."
        />
      )}
      {view.quiet_limit > 0 && (
        <Meter
          label="Quiet turns left"
          left={view.quiet_limit - view.quiet}
          of={view.quiet_limit}
          about="If nobody attacks within this many turns, the side with more points wins."
        />
      )}
      <div class="karradoc-unplayed">
        {others.map(({ kind, total, used }) => (
          <Tip
            key={kind}
            content={
              <>
                <strong>
                  {tokenNames[kind]}: {total - used} of {total} not yet played
                </strong>
                {aboutToken(kind, view)}
              </>
            }
          >
            <Icon path={tokenIcons[kind]} size={18} label={`${tokenNames[kind]} tokens not yet played`} />{' '}
            {total - used}
          </Tip>
        ))}
        <Tip content="Hands refill from the pile after every turn, while it lasts.">Pile {view.pile}</Tip>
      </div>
    </section>
  );
}

function Meter({ label, left, of, about }: { label: string; left: number; of: number; about: string }) {
  return (
    <Tip class={classes('karradoc-meter', left * 5 <= of && 'low')} content={about}>
      {label} <b>{left}</b>
      <i style={{ '--full': `${(100 * left) / of}%` }} />
    </Tip>
  );
}
