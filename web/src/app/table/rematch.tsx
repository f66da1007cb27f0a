import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../kit';
import { api } from '../api';
import type { Created, Table } from '../api.gen';
import { notify } from '../shell/notice';
import { address, navigate } from '../shell/router';
import type { EndAnswers } from './answers';

/** Both the reply to the button and the table's update call this, in either order. */
function goTo(id: string) {
  if (address.peek().pathname === `/tables/${id}`) return;
  navigate(`/tables/${id}`);
  notify('The rematch has begun.');
}

/** Takes this device along when somebody starts a rematch. One who comes back to the old table later may stay. */
export function useFollowRematch({ rematch }: Table, { unfinished: held }: EndAnswers) {
  const known = useRef(rematch).current;
  useEffect(() => {
    if (rematch && !known && !held) goTo(rematch);
  }, [rematch, held]);
}

interface AfterGameProps {
  table: Table;
  answers: EndAnswers;
  /** Runs what a button asks for, and shows its error. */
  run(action: () => Promise<unknown>): void;
}

/** Review and Rematch. Both leave the table, so they first send any answers that were typed. */
export function AfterGame({ table, answers, run }: AfterGameProps) {
  const path = `/replay/${table.id}`;
  const sendFirst = (event: MouseEvent) => {
    if (!answers.unsent) return;
    event.preventDefault();
    run(() => answers.sendAll().then(() => navigate(path)));
  };
  return (
    <>
      <a class="kit-button" href={path} onClick={sendFirst}>
        Review
      </a>
      <Rematch table={table} answers={answers} run={run} />
    </>
  );
}

export function Rematch({ table: { id, rematch, yours }, answers, run }: AfterGameProps) {
  if (yours.length === 0) {
    return rematch ? (
      <a class="kit-button primary" href={`/tables/${rematch}`}>
        Watch the rematch
      </a>
    ) : null;
  }
  // Asking again finds the same table, or makes it anew if it has been deleted.
  const ask = async () => {
    await answers.sendAll();
    goTo((await api.post<Created>(`/tables/${id}/rematch`)).id);
  };
  return (
    <Button kind="primary" onClick={() => run(ask)}>
      {rematch ? 'Join the rematch' : 'Rematch'}
    </Button>
  );
}
