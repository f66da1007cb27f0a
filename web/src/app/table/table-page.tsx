import { useEffect, useMemo } from 'preact/hooks';
import { DeadEnd, Page } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import { LiveTable } from './live-table';
import { Session } from './session';

export default function TablePage({ path: [id = ''] }: SectionProps) {
  const session = useMemo(() => new Session(encodeURIComponent(id)), [id]);
  useEffect(() => {
    session.look();
    return () => session.leave();
  }, [session]);
  const table = session.table.value;
  if (session.gone.value) {
    return <DeadEnd title="No such table" text="Its host may have deleted it, or the link was cut short." />;
  }
  if (table) return <LiveTable key={id} session={session} table={table} />;
  return session.offline.value ? (
    <Page title="Connecting" narrow>
      <h1>Connecting…</h1>
      <p>The server does not answer. The table will appear as soon as it does.</p>
    </Page>
  ) : null;
}
