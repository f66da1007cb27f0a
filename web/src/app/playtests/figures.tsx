import { count } from '../../kit';
import { api } from '../api';
import type { BotFigures, Playtest } from '../api.gen';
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

export function PeopleFigures({ tables, players }: { tables: readonly Playtest[]; players: number }) {
  // A branch begins partway through, so it would shorten the lengths and repeat an opening.
  const whole = tables.filter(({ over, branched }) => over && !branched);
  const answers = tables.flatMap((table) => table.answers);
  const rating = (name: 'fun' | 'clarity') => {
    const marks = answers.flatMap((answer) => answer[name] || []);
    return marks.length > 0 ? `${mean(marks, 1)} of 5, from ${count(marks.length, 'answer')}` : '–';
  };
  const average = (name: 'decisions' | 'minutes', digits: number) => {
    const values = whole.map((table) => table[name]);
    return mean(values, digits);
  };
  const wins = (seat: number) =>
    whole.reduce((sum, { result }) => sum + (result?.winners.includes(seat) ? 1 / result.winners.length : 0), 0);
  const rows = [
    ['Finished games', String(whole.length)],
    ['Decisions a game', average('decisions', 0)],
    ...range(0, players - 1).map((seat) => [
      `Seat ${seat + 1} won`,
      `${Number(wins(seat).toFixed(1))} of ${whole.length}`,
    ]),
    ['Minutes a game', average('minutes', 1)],
    ['Fun', rating('fun')],
    ['Clarity', rating('clarity')],
  ];
  return (
    <Figures
      title="People"
      about="Tables with at least one person. Branches count for the ratings alone."
      rows={rows}
    />
  );
}

export function BotsFigures({ id }: { id: string }) {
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
    ['Games', String(bots.games)],
    ['Decisions a game', bots.decisions.toFixed(0)],
    ...bots.seats.map(({ win_share, low, high }, seat) => [
      `Seat ${seat + 1} won`,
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
