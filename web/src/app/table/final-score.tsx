import laurels from 'game-icons/laurels';
import { Actions, Button, capital, classes, Dialog, Icon, listOf, SeatMark, SeatName } from '../../kit';
import type { Result, Sitter, Table } from '../api.gen';
import { humanize } from '../shell/text';
import type { TableProps } from './live-table';
import { Questions } from './questions';
import { Rematch } from './rematch';

/** Who won, in a sentence. */
export function verdict({ result, seats: players, yours }: Table): string {
  const winners = result?.winners ?? [];
  const names = listOf(winners.map((seat) => players[seat]?.name ?? ''));
  if (!result || result.unfinished) return 'The game stopped unfinished.';
  if (winners.length === 0) return 'Nobody wins.';
  if (winners.length === players.length && players.length > 1) return 'It is a draw.';
  if (winners.length > 1) return `${names} share the win.`;
  return yours.length === 1 && yours[0] === winners[0] ? 'You win!' : `${names} wins.`;
}

export function FinalScore({ session, table, onClose }: TableProps & { onClose(): void }) {
  const { result, seats: players } = table;
  return (
    <Dialog
      title={verdict(table)}
      class={classes('table-ending', players.length > 3 && 'table-many-scores')}
      onClose={onClose}
    >
      <div class="table-crest">
        <div class="app-row">
          {result?.winners.length !== players.length &&
            result?.winners.map((seat) => <Wreath key={seat} seat={seat} />)}
        </div>
        {result?.ending && <p class="app-soft">{capital(result.ending)}.</p>}
      </div>
      {result && <ScoreTable result={result} players={players} />}
      {table.seat >= 0 && <Questions session={session} table={table} />}
      <Actions>
        <Button kind="quiet" onClick={onClose}>
          See the board
        </Button>
        <AfterGame table={table} />
      </Actions>
    </Dialog>
  );
}

function Wreath({ seat }: { seat: number }) {
  return (
    <svg viewBox="0 0 80 80" width="80" aria-hidden="true">
      <Icon path={laurels} size={80} class="laurels" />
      <SeatMark seat={seat} size={26} x={27} y={23} />
    </svg>
  );
}

export function ScoreTable({ result, players }: { result: Result; players: readonly Sitter[] }) {
  const cells = (values: readonly (number | string)[]) =>
    values.map((value, seat) => (
      <td key={seat} class={classes(result.winners.includes(seat) && 'won')}>
        {value}
      </td>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must scroll by keyboard too
    <section class="app-scroll" aria-label="Scores" tabIndex={0}>
      <table class="app-figures table-score">
        <thead>
          <tr>
            <td />
            {players.map((player, seat) => (
              <th key={seat} scope="col" class={classes(result.winners.includes(seat) && 'won')}>
                <SeatName seat={seat} name={player.name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {result.factions && (
            <tr>
              <th scope="row">Side</th>
              {cells(result.factions.map(humanize))}
            </tr>
          )}
          {result.parts?.map(({ name, points }) => (
            <tr key={name}>
              <th scope="row">{humanize(name)}</th>
              {cells(points)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Score</th>
            {cells(result.scores)}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

/** Review and rematch. */
export function AfterGame({ table }: { table: Table }) {
  return (
    <>
      <a class="kit-button" href={`/replay/${table.id}`}>
        Review
      </a>
      <Rematch table={table} />
    </>
  );
}
