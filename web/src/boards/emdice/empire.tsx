import { capital, classes, count, Icon, matClass, SeatName, Tip, Winner } from '../../kit';
import { icons, RoleDie } from './art';
import type { Gestures, Props } from './gestures';
import { Tile, World } from './planets';
import { Used } from './tray';
import type { PlayerView } from './view.gen';

interface EmpireProps {
  empire: PlayerView;
  seat: number;
  board: Props;
}

/** A name, and the counts that go with it. */
export function PlayerHeader({ empire, seat, board }: EmpireProps) {
  return (
    <div class="emdice-header">
      <SeatName seat={seat} name={board.players[seat]?.name} />
      {board.decider !== null && seat === board.view.leader && <span class="kit-badge">Leader</span>}
      <Winner of={board} seat={seat} />
      <span class="emdice-counts">
        {empire.rerolls > 0 && (
          <Tip content={`May add ${count(empire.rerolls, 'die', 'dice')} to any re-roll.`}>
            <Icon path={icons.reroll} size={16} label="Re-roll" /> +{empire.rerolls}
          </Tip>
        )}
        <Tip content={`${count(empire.fighters, 'fighter')}, to attack planets with.`}>
          <Icon path={icons.fighter} size={18} label="Fighters:" /> {empire.fighters}
        </Tip>
        <Tip content={`${count(empire.resources, 'resource')}, to trade for Influence.`}>
          <span class="emdice-token" role="img" aria-label="Resources:" /> {empire.resources}
        </Tip>
        <Tip
          class="kit-score"
          content={`${empire.score} Influence: ${empire.score_pile} in the score pile, and the rest from planets and technology.`}
        >
          <Icon path={icons.influence} size={20} label="Influence:" /> {empire.score}
        </Tip>
      </span>
    </div>
  );
}

interface RivalProps extends EmpireProps {
  rolls: readonly (number | undefined)[];
}

/** How large a rival's planets can be. The fewer the rivals, the more of the column each has. */
function planetSize(rivals: number, planets: number): number {
  if (rivals === 1) return planets <= 12 ? 62 : 40;
  if (rivals === 2) return planets <= 4 ? 58 : planets <= 12 ? 38 : 26;
  return planets <= 7 ? 36 : 28;
}

export function Rival(props: RivalProps) {
  const { empire, seat, board, rolls } = props;
  const rivals = board.players.length - 1;
  const size = rivals === 1 ? 36 : 28;
  return (
    <section
      class={classes('emdice-rival', matClass(board, seat), rivals > 2 && 'cramped')}
      aria-label={`${board.players[seat]?.name}'s empire`}
    >
      <PlayerHeader {...props} />
      <div class="emdice-rival-dice">
        <Tip content={empire.roles.map((role) => `${capital(role.name)} ${role.dice + role.fixed}`).join(', ')}>
          <span role="img" aria-label={`Dice: ${empire.dice.map(capital).join(', ')}`}>
            {empire.dice.map((face, place) => (
              <RoleDie key={place} face={face} size={size} roll={rolls[place]} />
            ))}
          </span>
        </Tip>
        <Used dice={empire.used} size={size} />
      </div>
      <div class="emdice-worlds">
        {empire.planets.map((planet) => (
          <World key={planet.id} planet={planet} owner={seat} size={planetSize(rivals, empire.planets.length)} />
        ))}
      </div>
    </section>
  );
}

interface HoldingsProps {
  empire: PlayerView;
  seat: number;
  gestures: Gestures;
  /** Why a face-down planet that does not glow cannot be turned up. */
  refusal: string | false;
}

/** Your planets: those still to be won as tiles, and the rest as worlds. */
export function Holdings({ empire, seat, gestures, refusal }: HoldingsProps) {
  const won = empire.planets.filter((planet) => planet.face_up);
  const waiting = empire.planets.filter((planet) => !planet.face_up);
  return (
    <div class="emdice-holdings">
      {waiting.length > 0 && (
        <div>
          <span class="emdice-caption">Face down</span>
          <div class="emdice-tiles">
            {waiting.map((planet) => {
              const moves = gestures.find((detail) => detail.planet === planet.name);
              const action = moves.length > 0 ? moves.map((move) => move.label).join('. Or ') : undefined;
              return (
                <Tile
                  key={planet.id}
                  planet={planet}
                  owner={seat}
                  action={action}
                  onPick={gestures.onPick(moves)}
                  why={refusal}
                />
              );
            })}
          </div>
        </div>
      )}
      <div class="emdice-won">
        <span class="emdice-caption">Face up</span>
        <div class="emdice-worlds">
          {won.length === 0 && <span class="emdice-none">Colonize or attack a planet to turn it face up.</span>}
          {won.map((planet) => (
            <World key={planet.id} planet={planet} owner={seat} size={won.length > 4 ? 40 : 56} />
          ))}
        </div>
      </div>
    </div>
  );
}
