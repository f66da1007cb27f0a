import { useEffect, useRef, useState } from 'preact/hooks';
import { Actions, Button, Dialog, SeatMark, stored } from '../../kit';
import { titleOf } from '../api';
import type { Table, TableRules } from '../api.gen';
import { Primer } from '../rules/rulebook';
import { FinalScore } from './final-score';
import { InviteDialog } from './invite';
import type { Open, TableProps } from './live-table';
import { nextOnDevice } from './session';
import { TableDialog } from './table-dialog';

export type DialogName = 'primer' | 'invite' | 'score' | 'table';

/** The games whose primer this browser has shown. */
const primed = stored<string[]>('primed', []);
/** Long enough to see the last move land before the score covers it. */
const lastLook = 1200;

/** The dialog that is open. The primer, the invitation and the final score open by themselves. */
export function useDialog(table: Table, rules: TableRules | undefined): [DialogName | null, Open] {
  const { game, over, host, invitation, yours, step } = table;
  const [dialog, open] = useState<DialogName | null>(
    over ? 'score' : host && invitation && step === 0 ? 'invite' : null,
  );
  const wasOver = useRef(over).current;
  useEffect(() => {
    if (!over || wasOver) return;
    const timer = setTimeout(() => open('score'), lastLook);
    return () => clearTimeout(timer);
  }, [over]);
  if (dialog === 'invite' && !invitation) open(null);
  const newcomer =
    !over && !table.halted && yours.length > 0 && rules?.details.primer.length && !primed.value.includes(game);
  return [dialog ?? (newcomer ? 'primer' : null), open];
}

interface DialogsProps extends TableProps {
  rules: TableRules | undefined;
  dialog: DialogName | null;
  open: Open;
}

export function Dialogs({ session, table, rules, dialog, open }: DialogsProps) {
  const close = () => open(null);
  if (dialog === 'primer') return <PrimerDialog game={table.game} lines={rules?.details.primer ?? []} />;
  if (dialog === 'invite' && table.invitation) return <InviteDialog path={table.invitation} onClose={close} />;
  if (dialog === 'score') return <FinalScore session={session} table={table} onClose={close} />;
  if (dialog === 'table') return <TableDialog session={session} table={table} onClose={close} />;
  const next = table.seat < 0 ? nextOnDevice(table) : undefined;
  return next === undefined ? null : <CoverScreen key={next} session={session} table={table} seat={next} />;
}

function PrimerDialog({ game, lines }: { game: string; lines: readonly string[] }) {
  const close = () => {
    primed.value = [...primed.value, game];
  };
  return (
    <Dialog title={`How to win ${titleOf(game)}`} onClose={close}>
      <Primer lines={lines} />
      <p class="app-help">What you can pick glows. Point at a piece, or press and hold it, to learn what it does.</p>
      <Actions>
        <Button kind="primary" autofocus onClick={close}>
          Play
        </Button>
      </Actions>
    </Dialog>
  );
}

/** Stands between two players of one device. Behind it the table is as a spectator sees it. */
function CoverScreen({ session, table, seat }: TableProps & { seat: number }) {
  const name = table.seats[seat]?.name;
  return (
    <Dialog title={`Pass the device to ${name}`} class="table-cover">
      <SeatMark seat={seat} size={72} />
      <p class="app-soft">Everyone else, look away: the next screen shows {name}’s secrets.</p>
      <Button kind="primary" autofocus onClick={() => session.look(seat)}>
        I am {name}
      </Button>
    </Dialog>
  );
}
