import { capital, classes, type GameEvent, Icon, Pickable, titled, toggled } from '../../kit';
import { icons, RoleDie } from './art';
import { type Gestures, picksDice, without } from './gestures';
import type { PlayerView, View } from './view.gen';

/** For each of an empire's dice, the step at which it was rolled, if that was among the new events. */
export function rollsOf(empire: PlayerView, seat: number, events: readonly GameEvent[]): (number | undefined)[] {
  const roll = events.filter((event) => event.kind === 'roll' && event.seat === seat).at(-1);
  return empire.dice.map((face, place) => {
    const fresh = roll?.args[empire.roles.findIndex((role) => role.name === face)] ?? 0;
    return empire.dice.lastIndexOf(face) - place < fresh ? roll?.step : undefined;
  });
}

/** The dice that wait to be re-rolled. */
export function Used({ dice, size }: { dice: readonly string[]; size: number }) {
  if (dice.length === 0) return null;
  return (
    <span class="emdice-used" role="img" aria-label={`Used: ${dice.map(capital).join(', ')}`}>
      {dice.map((face, n) => (
        <RoleDie key={n} face={face} size={size} />
      ))}
    </span>
  );
}

interface TrayProps {
  empire: PlayerView;
  phase: View['phase'];
  rolls: readonly (number | undefined)[];
  gestures: Gestures;
}

const size = 44;

/** Your dice, by symbol. One tap dissents with a whole symbol; a detailed choice ticks single dice. */
export function Tray(props: TrayProps) {
  const { empire, phase, gestures } = props;
  const single = gestures.detailed || phase === 'boost' || phase === 'reroll' || phase === 'set';
  const adding = !single && gestures.find((detail) => detail.reroll !== undefined).length > 0;
  return (
    <section class="emdice-tray" aria-label="Dice">
      {[...new Set(empire.dice)].map((face) => {
        const places = empire.dice.flatMap((shown, place) => (shown === face ? [place] : []));
        return (
          <div key={face} class="emdice-symbol">
            <span class="emdice-caption">{capital(face)}</span>
            {single ? (
              <Singles face={face} places={places} {...props} />
            ) : (
              <Group face={face} places={places} {...props} />
            )}
            {adding && <Extras face={face} places={places} {...props} />}
          </div>
        );
      })}
      {empire.used.length > 0 && (
        <div class="emdice-symbol">
          <span class="emdice-caption">Used</span>
          <Used dice={empire.used} size={size} />
        </div>
      )}
    </section>
  );
}

type SymbolProps = TrayProps & { face: string; places: readonly number[] };

function Group({ face, places, rolls, gestures }: SymbolProps) {
  const moves = gestures.find(({ action, dice }) => action === 'dissent' && dice.includes(face));
  return (
    <Pickable
      class="emdice-group"
      label={moves[0]?.label ?? `${places.length} ${capital(face)}`}
      tip={moves[0]?.label}
      onPick={gestures.onPick(moves)}
    >
      {places.map((place) => (
        <RoleDie key={place} face={face} size={size} roll={rolls[place]} />
      ))}
    </Pickable>
  );
}

function Singles({ face, places, rolls, gestures }: SymbolProps) {
  const picks = gestures.all((detail) => picksDice(detail) || detail.action === 'set');
  const fits = (faces: string[]) => picks.some((move) => without(faces, move.detail.dice).length === 0);
  // A die that does not go with those ticked starts a new choice.
  const pick = (place: number) =>
    gestures.tick(
      gestures.ticked.includes(place) || fits([...gestures.faces, face]) ? toggled(gestures.ticked, place) : [place],
    );
  return (
    <span class="emdice-group">
      {places.map((place) => (
        <Pickable
          key={place}
          label={`${capital(face)} die`}
          selected={fits([face]) ? gestures.ticked.includes(place) : undefined}
          onPick={fits([face]) && (() => pick(place))}
          why={picks.length > 0 && 'This die cannot boost the role.'}
        >
          <RoleDie face={face} size={size} roll={rolls[place]} />
        </Pickable>
      ))}
    </span>
  );
}

/** Re-roll +1 is settled before the tap that answers, so that the answer stays one tap. */
function Extras({ face, places, empire, gestures }: SymbolProps) {
  return (
    <span class="emdice-group">
      {places.map((place) => (
        <Pickable
          key={place}
          class={classes('emdice-extra', gestures.ticked.includes(place) && 'on')}
          label={`Add a ${capital(face)} die to the re-roll`}
          tip={titled(
            `Re-roll +${empire.rerolls}`,
            'Tick this die before you answer, and it is re-rolled along with the others.',
          )}
          selected={gestures.ticked.includes(place)}
          onPick={() => gestures.tick(toggled(gestures.ticked, place).slice(-empire.rerolls))}
        >
          +<Icon path={icons.reroll} size={14} />
        </Pickable>
      ))}
    </span>
  );
}
