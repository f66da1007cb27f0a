import './rules.css';
import { api, shortVersion } from '../api';
import type { Rulebook as Rendered, Table, TableRules } from '../api.gen';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { humanize } from '../shell/text';
import { Pane } from '../table/tabs';

/** The rules that a table plays by, once they have come. */
export function useRules(table: string): TableRules | undefined {
  return useLoad(() => api.get<TableRules>(`/tables/${table}/rules`), [table]).value;
}

export function Primer({ lines }: { lines: readonly string[] }) {
  return (
    <ol class="rules-primer">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}

const longestValue = 60;

/** Options that differ from the defaults, in words. A document is too long to quote. */
export function describeChanges(changes: Record<string, string>): string[] {
  return Object.entries(changes).map(
    ([key, value]) => `${humanize(key.replaceAll('.', ' '))}: ${value.length > longestValue ? 'its own' : value}`,
  );
}

/** The rulebook of a game or of a table, given by its route. */
export function Rulebook({ of }: { of: string }) {
  const { value, error } = useLoad(() => api.get<Rendered>(`${of}/rulebook`), [of]);
  return (
    <>
      <Problem text={error} />
      <RulebookText html={value?.html ?? ''} />
    </>
  );
}

/** Markdown as the server renders it, with raw HTML left out. */
export function RulebookText({ html }: { html: string }) {
  // A wide table scrolls sideways, which the keyboard must be able to do too.
  const focusable = html.replaceAll('<table>', '<table tabindex="0">');
  return <div class="rules-text" dangerouslySetInnerHTML={{ __html: focusable }} />;
}

/** The rulebook beside a game, under what is special to this table. */
export function RulesPane({ table, rules }: { table: Table; rules: TableRules | undefined }) {
  const changes = describeChanges(rules?.changes ?? {});
  return (
    <Pane label="Rulebook" class="app-stack rules-pane">
      <a href={`/rules/${table.game}${table.prototype_version ? `/${table.id}` : ''}`} target="_blank" rel="noopener">
        Open the rulebook in a new tab
      </a>
      {rules?.details.why_manual && <p>{rules.details.why_manual}</p>}
      {changes.length > 0 && (
        <div class="rules-text">
          <h2>Changed at this table</h2>
          <ul>
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
        </div>
      )}
      {rules && rules.details.primer.length > 0 && (
        <div class="rules-text">
          <h2>How to win</h2>
          <Primer lines={rules.details.primer} />
        </div>
      )}
      <Rulebook of={`/tables/${table.id}`} />
      {table.prototype_version && (
        <p class="app-help">This table plays version {shortVersion(table.prototype_version)}.</p>
      )}
    </Pane>
  );
}
