import { classes, count, Tip, titled, upTo } from '../../kit';
import { Emblem } from './art';
import { endingOf, type Hand } from './hand';
import { Tile } from './planets';
import type { View } from './view.gen';

/** The supply and the display. `lack` says why the planets that do not glow cannot be taken. */
export function Galaxy({ view, hand, lack }: { view: View; hand: Hand; lack: string | false }) {
  return (
    <section class="emdice-galaxy" aria-label="The supply and the display">
      <Supply view={view} />
      <ol class="emdice-display">
        {view.prices.map((price, place) => {
          const planet = view.display[place];
          const moves = hand.find(({ action, planet: name }) => action === 'survey' && name === planet?.name);
          return (
            <li key={planet?.id ?? `empty ${place}`}>
              {planet ? (
                <Tile planet={planet} action={moves[0]?.label} onPick={hand.onPick(moves)} why={lack} />
              ) : (
                <span class="emdice-tile empty" />
              )}
              <Tip class="emdice-price" content={`This place costs ${count(price, 'Survey icon')}.`}>
                <Emblem name="survey" size={18} />
                <span class="sr-only">Survey price</span> {price}
              </Tip>
            </li>
          );
        })}
      </ol>
      <span class="emdice-bag" data-piece="bag">
        <b>{view.bag}</b> in the bag
      </span>
    </section>
  );
}

const mostDrawn = 36;

function Supply({ view }: { view: View }) {
  const drawn = Math.min(view.start_supply, mostDrawn);
  const lit = Math.ceil((view.supply * drawn) / view.start_supply);
  const about = titled(
    'The supply',
    `Its tokens become resources, fighters and Influence. Emptying it ${endingOf(view)}.`,
  );
  return (
    <Tip class={classes('emdice-supply', view.supply <= view.start_supply / 6 && 'low')} content={about}>
      <span>
        <b>{view.supply}</b> in the supply
      </span>
      <span class="emdice-tokens" aria-hidden="true">
        {upTo(drawn).map((n) => (
          <span key={n} class={classes('emdice-token', n >= lit && 'gone')} />
        ))}
      </span>
      <span>{view.last_round && view.phase !== 'over' ? 'Last round' : `Round ${view.round}`}</span>
    </Tip>
  );
}
