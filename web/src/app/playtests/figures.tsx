import { count } from '../../kit';
import { api } from '../api';
import type { BotFigures, Playtest, PlaytestSet } from '../api.gen';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { percent, range } from '../shell/text';

function mean(values: readonly number[], digits: number): string {
  return values.length > 0 ? (values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(digits) : '–';
}

function Figures({ title, about, rows }: { title: string; about: string; rows: readonly (readonly string[])[] }) {
  return (
    <section class="app-panel" aria-label={title}>
      <h2>{title}</h2>
      <p class="app-help">{about}</p>
      <table class="app-figures">
        <tbody>
          {rows.map(([name, figure]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The name of each seat's row of wins. Those who win together have one row. */
function winRows({ together, players }: PlaytestSet): string[] {
  return together ? ['Won'] : range(1, players).map((seat) => `Seat ${seat} won`);
}

export function PeopleFigures({ tables, set }: { tables: readonly Playtest[]; set: PlaytestSet }) {
  // A branch begins partway through and an abandoned game stops early, so neither says how a whole game goes.
  const whole = tables.filter(({ completed, branched }) => completed && !branched);
  const answers = tables.flatMap((table) => table.answers);
  const rating = (name: 'fun' | 'clarity') => {
    const marks = answers.flatMap((answer) => answer[name] || []);
    return marks.length > 0 ? `${mean(marks, 1)} of 5, from ${count(marks.length, 'answer')}` : '–';
  };
  const average = (name: 'decisions' | 'minutes', digits: number) => {
    const values = whole.map((table) => table[name]);
    return mean(values, digits);
  };
  const share = (winners: readonly number[]) => (set.together ? 1 : 1 / winners.length);
  const wins = (seat: number) =>
    whole.reduce((sum, { result }) => sum + (result?.winners.includes(seat) ? share(result.winners) : 0), 0);
  const rows = [
    ['Whole games', `${whole.length} of ${tables.length}`],
    ['Decisions a game', average('decisions', 0)],
    ...winRows(set).map((name, seat) => [name, `${Number(wins(seat).toFixed(1))} of ${whole.length}`]),
    ['Minutes a game', average('minutes', 1)],
    ['Fun', rating('fun')],
    ['Clarity', rating('clarity')],
  ];
  return (
    <Figures
      title="People"
      about="Tables with at least one person. Branches, and games that were resigned or not finished, count for the ratings alone."
      rows={rows}
    />
  );
}

export function BotsFigures({ set }: { set: PlaytestSet }) {
  const { id } = set;
  const { value: bots, error } = useLoad(() => api.get<BotFigures>(`/playtests/${id}/bots`), [id]);
  if (!bots) {
    return (
      <section class="app-panel" aria-label="Bots">
        <h2>Bots</h2>
        {error ? <Problem text={error} /> : <p class="app-help">The bots are playing by these rules…</p>}
      </section>
    );
  }
  const rows = [
    [
      'Games',
      bots.unfinished > 0 ? `${bots.games}, of which ${bots.unfinished} stopped unfinished` : String(bots.games),
    ],
    ['Decisions a game', bots.decisions.toFixed(0)],
    ...bots.seats
      .slice(0, winRows(set).length)
      .map(({ win_share, low, high }, seat) => [
        winRows(set)[seat] ?? '',
        `${percent(win_share)} (${percent(low)} to ${percent(high)})`,
      ]),
  ];
  return (
    <Figures
      title="Bots"
      about={`The ${bots.bot} bot in every seat, with 95% intervals. No person played.`}
      rows={rows}
    />
  );
}
