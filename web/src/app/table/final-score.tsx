import laurels from 'game-icons/laurels';
import { Actions, Button, capital, classes, Dialog, Icon, listOf, SeatMark, SeatName } from '../../kit';
import type { Result, Sitter, Table } from '../api.gen';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { humanize } from '../shell/text';
import type { EndAnswers } from './answers';
import { Questions } from './questions';
import { AfterGame } from './rematch';

/** Who won, in a sentence. */
export function describeResult({ result, seats: players, yours, together }: Table): string {
  const winners = result?.winners ?? [];
  const names = listOf(winners.map((seat) => players[seat]?.name ?? ''));
  if (!result || result.unfinished) return 'The game stopped unfinished.';
  if (together && winners.length === 0) return 'The game is lost.';
  if (together && players.length > 1) return yours.length > 0 ? 'You all win!' : 'They all win.';
  if (winners.length === 0) return 'Nobody wins.';
  if (winners.length === players.length && players.length > 1) return 'It is a draw.';
  if (winners.length > 1) return `${names} share the win.`;
  return yours.length === 1 && yours[0] === winners[0] ? 'You win!' : `${names} wins.`;
}

export function FinalScore({ table, answers, onClose }: { table: Table; answers: EndAnswers; onClose(): void }) {
  const { run, error } = useAction();
  const { result, seats: players } = table;
  return (
    <Dialog
      title={describeResult(table)}
      class={classes('table-ending', players.length > 3 && 'table-many-scores')}
      onClose={onClose}
    >
      <div class="table-ending-body">
        <div class="table-crest">
          <div class="app-row">
            {(table.together || result?.winners.length !== players.length) &&
              result?.winners.map((seat) => <Wreath key={seat} seat={seat} />)}
          </div>
          {result?.ending && <p class="app-soft">{capital(result.ending)}.</p>}
        </div>
        <Problem text={result?.fault} />
        {result && <ScoreTable result={result} players={players} />}
        {table.yours.length > 0 && <Questions table={table} answers={answers} />}
      </div>
      <Problem text={error} />
      <Actions>
        <Button kind="quiet" onClick={onClose}>
          See the board
        </Button>
        <AfterGame table={table} answers={answers} run={run} />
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
  // Points under no heading would only repeat the totals.
  const parts = result.parts?.filter(({ name }, _, all) => all.length > 1 || name !== 'Points');
  const hasPoints = Boolean(parts?.length) || result.scores.some((score) => score !== 0);
  if (!hasPoints && !result.factions) return null;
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
          {/* The totals come first, so that a small window shows them without scrolling. */}
          {hasPoints && (
            <tr class="total">
              <th scope="row">Score</th>
              {cells(result.scores)}
            </tr>
          )}
          {result.factions && (
            <tr>
              <th scope="row">Side</th>
              {cells(result.factions.map(humanize))}
            </tr>
          )}
          {parts?.map(({ name, points }) => (
            <tr key={name}>
              <th scope="row">{humanize(name)}</th>
              {cells(points)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
