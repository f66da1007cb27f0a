import type { Signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Actions, Button, Dialog, stored } from '../../kit';
import { boardIsShowing } from '../../kit/showing';
import { titleAt } from '../api';
import type { Table, TableRules } from '../api.gen';
import { Primer } from '../rules/rulebook';
import type { EndAnswers } from './answers';
import { CoverScreen } from './cover-screen';
import { FinalScore } from './final-score';
import { InviteDialog } from './invite';
import type { DialogName, OpenDialog, TableProps } from './props';
import { TableDialog } from './table-dialog';

/** The primers that this browser has shown. A game's name alone stands for all of that game's. */
const primersSeen = stored<string[]>('primed', []);
/** The tables whose invitation has opened by itself in this browser. */
const invitationsSeen = stored<string[]>('invited', []);
const mostRemembered = 200;
/** Long enough to see the last move land before the score covers it. */
const scoreDelay = 1200;

function remember(list: Signal<string[]>, item: string) {
  if (!list.peek().includes(item)) list.value = [...list.peek(), item].slice(-mostRemembered);
}

/** Tells a game's primers apart, since other rules may be won in another way. */
function primerKey(game: string, lines: readonly string[]): string {
  const hash = [...lines.join()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
  return `${game} ${hash}`;
}

/** The dialog that is open. The primer, the invitation and the final score open by themselves, once each. */
export function useDialog(table: Table, rules: TableRules | undefined): [DialogName | null, OpenDialog] {
  const { id, game, over, host, invitation, yours } = table;
  // A test table shows a fault in its script.
  const scored = over && !(table.test && table.result?.fault);
  const [dialog, open] = useState<DialogName | null>(() => {
    if (scored) return 'score';
    return host && invitation && !invitationsSeen.peek().includes(id) ? 'invite' : null;
  });
  useEffect(() => {
    if (dialog === 'invite') remember(invitationsSeen, id);
  }, [dialog]);
  if (dialog === 'invite' && !invitation) open(null);

  const scoreSeen = useRef(false);
  if (dialog === 'score') scoreSeen.current = true;
  const scoreDue = scored && !scoreSeen.current && !boardIsShowing.value;
  useEffect(() => {
    if (!scoreDue) return;
    const timer = setTimeout(() => open('score'), scoreDelay);
    return () => clearTimeout(timer);
  }, [scoreDue]);

  const primer = rules?.details.primer ?? [];
  const seen = [game, primerKey(game, primer)].some((key) => primersSeen.value.includes(key));
  const newcomer = !over && !table.halted && !table.test && yours.length > 0 && primer.length > 0 && !seen;
  return [dialog ?? (newcomer ? 'primer' : null), open];
}

interface DialogsProps extends TableProps {
  rules: TableRules | undefined;
  answers: EndAnswers;
  dialog: DialogName | null;
  open: OpenDialog;
}

export function Dialogs({ session, table, rules, answers, dialog, open }: DialogsProps) {
  const close = () => open(null);
  if (dialog === 'primer') return <PrimerDialog table={table} lines={rules?.details.primer ?? []} />;
  if (dialog === 'invite' && table.invitation) return <InviteDialog path={table.invitation} onClose={close} />;
  if (dialog === 'score') return <FinalScore table={table} answers={answers} onClose={close} />;
  if (dialog === 'table') return <TableDialog session={session} table={table} onClose={close} />;
  return <CoverScreen session={session} table={table} />;
}

function PrimerDialog({ table, lines }: { table: Table; lines: readonly string[] }) {
  const close = () => remember(primersSeen, primerKey(table.game, lines));
  return (
    <Dialog title={`How to win ${titleAt(table)}`} onClose={close}>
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
