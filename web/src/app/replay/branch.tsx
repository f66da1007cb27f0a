import { useState } from 'preact/hooks';
import { Actions, Button, Dialog } from '../../kit';
import { api } from '../api';
import type { Created, NewBranch, Position, Table } from '../api.gen';
import { type SeatPlan, SeatsForm, seating } from '../setup/seats';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { navigate } from '../shell/router';

/** Starts a new table at a position, with this device in the seat that is to move. */
export function BranchDialog({ table, position, onClose }: { table: Table; position: Position; onClose(): void }) {
  const other = table.manual ? 'open' : 'bot:normal';
  const [plans, setPlans] = useState<SeatPlan[]>(
    table.seats.map((_, seat) => ({ kind: seat === position.decider ? 'me' : other })),
  );
  const { submit, error } = useAction();
  const start = async () => {
    const request: NewBranch = { step: position.step, ...seating(plans), settings: { hints: !table.manual } };
    const { id } = await api.post<Created>(`/tables/${table.id}/branch`, request);
    navigate(`/tables/${id}`);
  };
  return (
    <Dialog title={`Play on from move ${position.step}`} onClose={onClose}>
      <form class="app-stack" onSubmit={submit(start)}>
        <p>A new table starts from this position, with fresh luck. The finished game stays as it is.</p>
        <SeatsForm plans={plans} bots={!table.manual} onChange={setPlans} />
        <Problem text={error} />
        <Actions>
          <Button type="submit" kind="primary" autofocus>
            Start the game
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
