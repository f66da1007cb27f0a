import { Download } from 'lucide-preact';
import { count, SeatName } from '../../kit';
import { api, titleOf } from '../api';
import type { BotFigures, Playtest, Playtests } from '../api.gen';
import { describeChanges } from '../rules/rulebook';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { DeadEnd, Page } from '../shell/page';
import { percent, range } from '../shell/text';

/** People's games under one set of rules, with the bots' figures beside them and never added in. */
export function RulesetPage({ id }: { id: string }) {
  const { value, error } = useLoad(() => api.get<Playtests>(`/playtests/${id}`), [id]);
  if (error) return <DeadEnd title="No playtests to show" text={error} />;
  if (!value) return <Page title="Playtests" />;
  const { set, tables } = value;
  const title = `${titleOf(set.game)}, ${count(set.players, 'player')}`;
  return (
    <Page title={title}>
      <div class="app-row wrap">
        <div class="playtests-title">
          <h1>{title}</h1>
          <p class="app-soft">{describeChanges(set.changes).join(' · ') || 'The standard rules'}</p>
        </div>
        {['csv', 'json'].map((format) => (
          <a key={format} class="kit-button" href={`/api/playtests/${id}/export?format=${format}`} download>
            <Download size={16} aria-hidden /> Export {format.toUpperCase()}
          </a>
        ))}
      </div>
      <div class="playtests-sets">
        <PeopleFigures tables={tables} players={set.players} />
        <BotsFigures id={id} />
      </div>
      <h2>The games</h2>
      {tables.map((table) => (
        <Game key={table.id} table={table} />
      ))}
    </Page>
  );
}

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

function PeopleFigures({ tables, players }: { tables: readonly Playtest[]; players: number }) {
  // A branch begins partway through, so it would shorten the lengths and repeat an opening.
  const whole = tables.filter(({ over, branched }) => over && !branched);
  const answers = tables.flatMap((table) => table.answers);
  const rating = (name: 'fun' | 'clarity') => {
    const marks = answers.flatMap((answer) => answer[name] || []);
    return marks.length > 0 ? `${mean(marks, 1)} of 5, from ${count(marks.length, 'answer')}` : '–';
  };
  const wins = (seat: number) =>
    whole.reduce((sum, { result }) => sum + (result?.winners.includes(seat) ? 1 / result.winners.length : 0), 0);
  const rows = [
    ['Finished games', String(whole.length)],
    [
      'Decisions a game',
      mean(
        whole.map(({ decisions }) => decisions),
        0,
      ),
    ],
    ...range(0, players - 1).map((seat) => [
      `Seat ${seat + 1} won`,
      `${Number(wins(seat).toFixed(1))} of ${whole.length}`,
    ]),
    [
      'Minutes a game',
      mean(
        whole.map(({ minutes }) => minutes),
        1,
      ),
    ],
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

function BotsFigures({ id }: { id: string }) {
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

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function Game({ table }: { table: Playtest }) {
  const minutes = table.minutes < 1 ? 'under a minute' : count(Math.round(table.minutes), 'minute');
  const place = `/${table.over ? 'replay' : 'tables'}/${table.id}`;
  return (
    <article class="app-panel app-stack playtests-game">
      <div class="app-row wrap">
        <h3>{dates.format(new Date(table.played))}</h3>
        {table.branched && <span class="app-badge">Branch</span>}
        {!table.over && <span class="app-badge">Not finished</span>}
        <span class="app-soft playtests-title">
          {minutes}, {count(table.decisions, 'decision')}
          {table.result?.ending && `; ${table.result.ending}`}
        </span>
        <a href={place}>{table.over ? 'Replay' : 'Watch'}</a>
      </div>
      <p class="app-row wrap">
        {table.seats.map(({ name, bot }, seat) => (
          <span key={seat} class="app-chip app-row">
            <SeatName seat={seat} name={name} />
            {bot && <span class="app-help">{bot} bot</span>}
            {table.result?.scores[seat]}
            {table.result?.winners.includes(seat) && <span class="app-badge gold">won</span>}
          </span>
        ))}
      </p>
      {table.notes.map(({ id, name, text, step }) => (
        <blockquote key={id}>
          <p>{text}</p>
          <p class="app-help">
            {name}, at <a href={`${place}?move=${step}`}>move {step}</a>
          </p>
        </blockquote>
      ))}
      {table.answers.map(({ seat, name, fun, clarity, change }) => (
        <blockquote key={`answers ${seat}`}>
          {change && <p>{change}</p>}
          <p class="app-help">
            {name}, at the end{fun ? ` · fun ${fun} of 5` : ''}
            {clarity ? ` · clarity ${clarity} of 5` : ''}
          </p>
        </blockquote>
      ))}
    </article>
  );
}
