import { capital, classes, count, listOf, Tip, titled, upTo } from '../../kit';
import { Emblem } from './art';
import { endingOf, type Gestures } from './gestures';
import { Tile } from './planets';
import type { View } from './view.gen';

/** The supply and the display. `refusal` says why the planets that do not glow cannot be taken. */
export function Display({ view, gestures, refusal }: { view: View; gestures: Gestures; refusal: string | false }) {
  return (
    <section class="emdice-shared" aria-label="The supply and the display">
      <Supply view={view} />
      <ol class="emdice-display">
        {view.prices.map((price, place) => {
          const planet = view.display[place];
          const moves = gestures.find(({ action, planet: name }) => action === 'survey' && name === planet?.name);
          return (
            <li key={planet?.id ?? `empty ${place}`}>
              {planet ? (
                <Tile planet={planet} action={moves[0]?.label} onPick={gestures.onPick(moves)} why={refusal} />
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
      <Faces faces={view.faces} />
    </section>
  );
}

/** A die's faces, unless it has each of the six roles once. */
function Faces({ faces }: { faces: readonly string[] }) {
  const roles = [...new Set(faces)];
  if (faces.length === 6 && roles.length === 6) return null;
  const about = `A die has ${listOf(roles.map((role) => `${faces.filter((face) => face === role).length} ${capital(role)}`))}.`;
  return (
    <Tip content={about}>
      <span class="emdice-faces" role="img" aria-label={about}>
        {faces.map((face, i) => (
          <Emblem key={i} name={face} size={faces.length > 9 ? 11 : 15} />
        ))}
      </span>
    </Tip>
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
