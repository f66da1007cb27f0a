import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../kit';
import { api } from '../api';
import type { Created, Table } from '../api.gen';
import { notify, notifyError } from '../shell/notice';
import { address, navigate } from '../shell/router';
import { answering } from './questions';

/** The reply to the button and the table's own news both lead here, in either order. */
function goTo(id: string) {
  if (address.peek().pathname === `/tables/${id}`) return;
  navigate(`/tables/${id}`);
  notify('The rematch has begun.');
}

/** Takes this device along when somebody starts a rematch. One who comes back to the old table later may stay. */
export function useFollowRematch({ rematch }: Table) {
  const known = useRef(rematch).current;
  const held = answering.value;
  useEffect(() => {
    if (rematch && !known && !held) goTo(rematch);
  }, [rematch, held]);
}

export function Rematch({ table: { id, rematch, yours } }: { table: Table }) {
  if (yours.length === 0) {
    return rematch ? (
      <a class="kit-button primary" href={`/tables/${rematch}`}>
        Watch the rematch
      </a>
    ) : null;
  }
  // Asking again finds the same table, or makes it anew if it has been deleted.
  const ask = () => api.post<Created>(`/tables/${id}/rematch`).then((next) => goTo(next.id), notifyError);
  return (
    <Button kind="primary" onClick={ask}>
      {rematch ? 'Join the rematch' : 'Rematch'}
    </Button>
  );
}
