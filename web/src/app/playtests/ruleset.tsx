import { Download } from 'lucide-preact';
import { count, SeatName } from '../../kit';
import { api, shortVersion, titleAt } from '../api';
import type { Playtest, PlaytestSet, Playtests } from '../api.gen';
import { describeChanges } from '../rules/rulebook';
import { useLoad } from '../shell/load';
import { ErrorPage, Page } from '../shell/page';
import { BotsFigures, PeopleFigures } from './figures';

export function describeSet(set: PlaytestSet) {
  const { version, players, changes } = set;
  return {
    title: `${titleAt(set)}, ${version ? `version ${shortVersion(version)}, ` : ''}${count(players, 'player')}`,
    rules: describeChanges(changes).join(' · ') || 'The standard rules',
  };
}

/** People's games under one set of rules, with the bots' figures beside them and never added in. */
export function RulesetPage({ id }: { id: string }) {
  const { value, error } = useLoad(() => api.get<Playtests>(`/playtests/${id}`), [id]);
  if (error) return <ErrorPage title="No playtests to show" text={error} />;
  if (!value) return <Page title="Playtests" />;
  const { set, tables } = value;
  const { title, rules } = describeSet(set);
  return (
    <Page title={title}>
      <div class="app-row wrap">
        <div class="playtests-title">
          <h1>{title}</h1>
          <p class="app-soft">{rules}</p>
        </div>
        {['csv', 'json'].map((format) => (
          <a key={format} class="kit-button" href={`/api/playtests/${id}/export?format=${format}`} download>
            <Download size={16} aria-hidden /> Export {format.toUpperCase()}
          </a>
        ))}
      </div>
      <div class="playtests-sets">
        <PeopleFigures tables={tables} set={set} />
        <BotsFigures set={set} />
      </div>
      <h2>The games</h2>
      {tables.map((table) => (
        <Game key={table.id} table={table} />
      ))}
    </Page>
  );
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function whyIncomplete({ over, seats, result }: Playtest): string {
  if (!over) return 'Not finished';
  if (result?.fault) return 'Ended in a fault';
  return seats.some(({ resigned }) => resigned) ? 'Resigned' : 'Stopped unfinished';
}

export function Game({ table }: { table: Playtest }) {
  const minutes = table.minutes < 1 ? 'under a minute' : count(Math.round(table.minutes), 'minute');
  const place = `/${table.over ? 'replay' : 'tables'}/${table.id}`;
  return (
    <article class="app-panel app-stack playtests-game">
      <div class="app-row wrap">
        <h3>{dates.format(new Date(table.played))}</h3>
        {table.branched && <span class="kit-badge">Branch</span>}
        {!table.completed && <span class="kit-badge">{whyIncomplete(table)}</span>}
        <span class="app-soft playtests-title">
          {minutes}, {count(table.decisions, 'decision')}
          {table.result?.ending && `; ${table.result.ending}`}
        </span>
        <a href={place}>{table.over ? 'Replay' : 'Watch'}</a>
      </div>
      {table.result?.fault && <p class="app-problem">{table.result.fault}</p>}
      <p class="app-row wrap">
        {table.seats.map(({ name, bot }, seat) => (
          <span key={seat} class="app-chip app-row">
            <SeatName seat={seat} name={name} />
            {bot && <span class="app-help">{bot} bot</span>}
            {table.result?.scores[seat]}
            {table.result?.winners.includes(seat) && <span class="kit-badge gold">won</span>}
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
      {table.notes_withheld > 0 && (
        <p class="app-help">
          {count(table.notes_withheld, 'note')} withheld until this game ends or has been idle for a day, since notes
          may give secrets away.
        </p>
      )}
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
