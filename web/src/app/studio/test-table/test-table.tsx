import './test-table.css';
import { Eye, EyeOff, Pencil, RotateCcw } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { type BoardProps, Button, stored } from '../../../kit';
import { api } from '../../api';
import { usualBot } from '../../setup/seats';
import { useLoad } from '../../shell/load';
import { notifyError, Problem } from '../../shell/notice';
import { navigate } from '../../shell/router';
import { LiveTable } from '../../table/live-table';
import type { TableExtras, TableProps } from '../../table/props';
import { Tool } from '../../table/tool';
import { lastPageOf, restartTestTable } from '../actions';
import { scriptFile } from '../draft';
import { itemPage, itemRoute } from '../paths';
import type { Inspection, Work } from '../studio.gen';

const showAll = stored('studio-show-all', false);

/** A table with what its designer needs: everything shown, any seat, and the line of the script that waits. */
export default function TestTable({ session, table }: TableProps) {
  const route = `/tables/${table.id}/test`;
  const { value: inspection, error } = useLoad(() => api.get<Inspection>(route), [table.seq]);
  const { item, number } = inspection ?? {};
  const work = useLoad(async () => (item ? api.get<Work>(`${itemRoute(item)}?at=${number}`) : undefined), [item]).value;
  const script = work?.texts[scriptFile];
  const shown = useRef<BoardProps>(null);

  const adapt = (board: BoardProps): BoardProps => {
    if (!showAll.value || !inspection || board.draft.moves.length > 0) return board;
    // The moves must be those of the view, so the last position stays until the next has come.
    if (inspection.seq !== table.seq) return shown.current ? { ...shown.current, moves: [] } : board;
    shown.current = { ...board, view: inspection.view };
    return shown.current;
  };
  const give = async (seat: number, to: string) => {
    await api.post(`${route}/seat`, { seat, to });
    session.viewAs();
  };
  const seatTools = (seat: number) => {
    const { name, bot } = table.seats[seat] ?? {};
    if (table.over || !(bot || (table.yours.includes(seat) && !table.manual))) return null;
    const [text, label, to] = bot
      ? ['Take', `Take ${name}’s seat`, 'me']
      : ['To a bot', `Give ${name}’s seat to a bot`, usualBot(Boolean(table.prototype_version))];
    return (
      <Button small aria-label={label} onClick={() => give(seat, to).catch(notifyError)}>
        {text}
      </Button>
    );
  };
  const toggle = () => {
    showAll.value = !showAll.value;
  };

  const extras: TableExtras = {
    badge: number ? `Test of version ${number}` : 'Test',
    adapt,
    seatTools,
    tools: (
      <span class="studio-table-tools">
        <Tool icon={Pencil} label="Edit" disabled={!item} onClick={() => item && navigate(lastPageOf(item))} />
        <Tool
          icon={showAll.value ? EyeOff : Eye}
          label={showAll.value ? 'Hide secrets' : 'Show all'}
          onClick={toggle}
        />
        <Tool
          icon={RotateCcw}
          label="Again"
          disabled={!item}
          onClick={() => item && restartTestTable(item, table).catch(notifyError)}
        />
      </span>
    ),
    script:
      inspection && script !== undefined ? (
        <ScriptTab
          script={script}
          inspection={inspection}
          editor={`${itemPage(inspection.item)}/script?table=${table.id}`}
        />
      ) : (
        error && <Problem text={error} />
      ),
  };
  return <LiveTable session={session} table={table} extras={extras} />;
}

function ScriptTab(props: { script: string; inspection: Inspection; editor: string }) {
  const { value: code, error } = useLoad(() => import('./waiting'), []);
  return code ? <code.Waiting {...props} /> : <Problem text={error && 'This part of the page did not arrive.'} />;
}
