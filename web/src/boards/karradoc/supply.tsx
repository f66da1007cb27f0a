import { classes, Tip, titled } from '../../kit';
import { aboutToken, allTokens, isUsual, Token } from './tokens';
import type { View } from './view.gen';

const summaries = {
  capture: 'pays for an attack',
  die: 'adds a roll, or duels',
  rescue: 'brings a piece back',
  shield: 'escapes an attack',
  mage: 'bars attacks',
};

/** The two clocks that can end the game, and what each token does, with how many have not been played. */
export function Supply({ view }: { view: View }) {
  const captures = view.tokens.find(({ kind }) => kind === 'capture');
  return (
    <section class="karradoc-supply karradoc-panel" aria-label="Tokens and turns left">
      {captures && (
        <Meter
          label={`${captures.name} tokens left`}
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
      {allTokens(view).map(
        ({ kind, name, total, used, boost }) =>
          total > 0 && (
            <Tip
              key={kind}
              class="karradoc-unplayed"
              content={titled(`${name}: ${total - used} of ${total} not yet played`, aboutToken(kind, view))}
            >
              <Token kind={kind} view={view} small />
              <b>{name}</b>{' '}
              <span class="karradoc-summary">
                {isUsual(kind) ? summaries[kind] : boost?.replace(/ to an? (move|attack),?/g, '')}
              </span>
              <span>{total - used} left</span>
            </Tip>
          ),
      )}
      <Tip class="karradoc-faces" content="Hands refill from the pile after every turn, while it lasts.">
        <span>
          The die: <b>{view.die.join(' ')}</b>
        </span>
        <span>{view.pile} in the pile</span>
      </Tip>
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
