import { useEffect, useMemo } from 'preact/hooks';
import { server } from '../api';
import { useLoad } from '../shell/load';
import { ErrorPage, Page } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import { LiveTable } from './live-table';
import type { TableProps } from './props';
import { Session } from './session';

export default function TablePage({ path: [id = ''] }: SectionProps) {
  const session = useMemo(() => new Session(encodeURIComponent(id)), [id]);
  useEffect(() => {
    session.viewAs();
    return () => session.leave();
  }, [session]);
  const table = session.table.value;
  if (session.gone.value) {
    return <ErrorPage title="No such table" text="Its host may have deleted it, or the link was cut short." />;
  }
  if (table?.test && server.value.owner) return <TestTable key={id} session={session} table={table} />;
  if (table) return <LiveTable key={id} session={session} table={table} />;
  return session.offline.value ? (
    <Page title="Connecting" narrow>
      <h1>Connecting…</h1>
      <p>The server does not answer. The table will appear as soon as it does.</p>
    </Page>
  ) : null;
}

/** If the studio's additions do not arrive, the table can still be played. */
function TestTable(props: TableProps) {
  const { value: code, error } = useLoad(() => import('../studio/test-table/test-table'), []);
  if (code) return <code.default {...props} />;
  return error ? <LiveTable {...props} /> : null;
}
