import { useState } from 'preact/hooks';
import { Button, listOf } from '../../kit';
import { api, titleAt } from '../api';
import type { TableCard } from '../api.gen';
import { Cover } from '../board/cover';
import { useLoad, usePolling } from '../shell/load';
import { ago } from '../shell/text';

const refreshTime = 15_000;
const shownAtFirst = 6;

/** This device's tables, kept fresh while the page is in sight. The games are worth showing even if this fails. */
export function useMyTables(): readonly TableCard[] | undefined {
  const tables = useLoad(() => api.get<TableCard[]>('/tables'), []);
  usePolling(tables, refreshTime);
  return tables.value ?? (tables.error ? [] : undefined);
}

export function MyTables({ title, tables }: { title: string; tables: readonly TableCard[] }) {
  const [all, showAll] = useState(false);
  if (tables.length === 0) return null;
  return (
    <section class="app-stack" aria-label={title}>
      <div class="app-row">
        <h2 class="app-grow">{title}</h2>
        {!all && tables.length > shownAtFirst && (
          <Button small onClick={() => showAll(true)}>
            Show all {tables.length}
          </Button>
        )}
      </div>
      <div class="home-tables">
        {(all ? tables : tables.slice(0, shownAtFirst)).map((table) => (
          <a key={table.id} class="home-table" href={`/${table.uploaded ? 'replay' : 'tables'}/${table.id}`}>
            <Cover game={table.game} />
            <span class="app-grow">
              <b>{titleAt(table)}</b>
              <span class="app-help">{listOf(table.seats.map(({ name }) => name))}</span>
              <span class="app-help">{ago(table.updated)}</span>
            </span>
            <span class={table.your_turn ? 'kit-badge gold' : 'kit-badge'}>{describeStatus(table)}</span>
          </a>
        ))}
      </div>
    </section>
  );
}

function describeStatus({ halted, uploaded, over, your_turn, winners, yours }: TableCard): string {
  if (halted) return 'Halted';
  if (uploaded) return 'Record';
  if (!over) return your_turn ? 'Your turn' : 'Waiting';
  return yours.length === 1 && winners.length === 1 && yours[0] === winners[0] ? 'You won' : 'Finished';
}
