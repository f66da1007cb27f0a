import { api } from '../api';
import type { Table } from '../api.gen';
import { useLoad, usePolling } from '../shell/load';

const pollTime = 2000;

/** The id of the table that follows this one, once there is one, for someone who played here. */
export function useRematch({ id, yours, version, rematch }: Table): string | undefined {
  const played = yours.length > 0;
  // Naming a viewpoint lets the server leave out the log, which this page already has.
  const path = `/tables/${id}?seat=${yours[0]}&since=${version}`;
  const next = useLoad(async () => (played ? (rematch ?? (await api.get<Table>(path)).rematch) : undefined), [id]);
  usePolling(next, played && !next.value && pollTime);
  return next.value;
}
