import './generic.css';
import { type BoardProps, classes, Pickable, SeatName, seatClass } from '../../kit';
import { humanize } from '../shell/text';
import { Grid, isGrid, playedOnGrid } from './generic-grid';
import { Fields, isRecord, Value } from './generic-value';

/** Lists that belong to the table, even when there happens to be one item for each player. */
const communal = /^(dice|rolls?|deck|pile|discards?|market|row|board)$/;

const mostInLarge = 5;

/** The board of any game that has none of its own. It reads the shape and the names of the view. */
export default function GenericBoard({ view, moves, seat, decider, players, events, play }: BoardProps) {
  const fields = isRecord(view) ? Object.entries(view) : [['position', view] as const];
  const perSeat = fields.filter(
    ([name, value]) => Array.isArray(value) && value.length === players.length && !communal.test(name),
  );
  const shared = fields.filter((field) => !perSeat.includes(field) && field[1] !== null);
  const grid = shared.map(([, value]) => value).find(isGrid);
  const buttons = moves.filter((move) => !grid || !playedOnGrid(move, grid));
  const latest = events.findLast((event) => event.text);
  return (
    <div class="generic">
      <div class="generic-seats">
        {players.map((player, at) => (
          <div key={at} class={classes('generic-seat', seatClass(at), at === decider && 'deciding')}>
            <div class="app-row">
              <SeatName seat={at} name={player.name} />
              {at === seat && player.name !== 'You' && <span class="kit-badge">you</span>}
            </div>
            <Fields
              fields={perSeat.flatMap(([name, list]) => seatFields(name, (list as unknown[])[at]))}
              players={players}
            />
          </div>
        ))}
      </div>
      <div class={classes('generic-middle', shared.length > mostInLarge && 'many')}>
        {shared.map(([name, value]) =>
          grid && value === grid ? (
            <Grid key={name} rows={grid} moves={moves} play={play} />
          ) : (
            <div key={name} class="generic-tile">
              <span class="generic-label">{humanize(name)}</span>
              <Value name={name} value={value} players={players} />
            </div>
          ),
        )}
      </div>
      <p class="generic-latest">{latest?.text}</p>
      <div class="generic-moves">
        {buttons.map(({ move, label }) => (
          <Pickable key={move} class="generic-move" onPick={() => play(move)}>
            {label}
          </Pickable>
        ))}
      </div>
    </div>
  );
}

/** A list of players' own objects spreads into their panels. */
function seatFields(name: string, value: unknown): [string, unknown][] {
  return isRecord(value) ? Object.entries(value) : [[name, value]];
}
