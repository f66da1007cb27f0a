import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../kit';
import { type BoardPrompt, PromptContext } from '../../kit/prompt';
import { describesTable, withNames } from '../../tabletop/describes';
import { titleAt } from '../api';
import type { Table } from '../api.gen';
import { BoardHost, playersOf, seatOrNull } from '../board/board-host';
import { useRules } from '../rules/rulebook';
import { useTitle } from '../shell/page';
import { useEndAnswers } from './answers';
import { Banners } from './banners';
import { Dialogs, useDialog } from './dialogs';
import { useHint } from './hint';
import { TableLayout } from './layout';
import { PromptBar } from './prompt-bar';
import type { TableExtras, TableProps } from './props';
import { useFollowRematch } from './rematch';
import { hasSecrets, type Session } from './session';
import { Side, type TabName } from './side';
import { useSteadyBoard } from './steady-board';
import { Tools } from './tools';

export function LiveTable({ session, table, extras }: TableProps & { extras?: TableExtras }) {
  const rules = useRules(table.id);
  const [dialog, open] = useDialog(table, rules);
  const [tab, setTab] = useState<TabName>('Log');
  const [boardPrompt, setPrompt] = useState<BoardPrompt | null>(null);
  const [buttons, setButtons] = useState<HTMLElement | null>(null);
  const line = useMemo(() => ({ buttons, setPrompt }), [buttons]);
  const ownBoard = useBoard(session, table);
  const board = extras?.adapt(ownBoard) ?? ownBoard;
  const answers = useEndAnswers(table);
  const { hint, ask } = useHint(session);
  // On a shared device, nothing that was drawn or half typed for one seat may stay for the next.
  const viewpoint = hasSecrets(table) ? table.seat : 'all';
  const showsFault = Boolean(extras?.script && table.result?.fault);
  useEffect(() => {
    if (showsFault) setTab('Script');
  }, [showsFault]);
  useTurnInTab(table);
  useFollowRematch(table, answers);
  useSteadyBoard(session.round.value);
  return (
    <TableLayout
      title={titleAt(table)}
      badge={extras?.badge ?? (table.yours.length === 0 ? 'Watching' : undefined)}
      position={board.position}
      busy={session.busy.value}
      tools={
        <>
          {extras?.tools}
          <Tools session={session} table={table} open={open} askHint={ask} />
        </>
      }
    >
      <PromptBar
        session={session}
        table={table}
        open={open}
        board={board}
        answers={answers}
        boardPrompt={boardPrompt}
        slot={setButtons}
      />
      <Banners session={session} table={table} open={open} hint={hint} />
      <SkipToMoves show={() => setTab('Moves')} />
      <PromptContext.Provider value={line}>
        <BoardHost key={viewpoint} game={table.game} board={board} />
      </PromptContext.Provider>
      <Side
        key={viewpoint}
        session={session}
        table={table}
        board={board}
        rules={rules}
        tab={tab}
        setTab={setTab}
        extras={extras}
      />
      <Dialogs session={session} table={table} rules={rules} answers={answers} dialog={dialog} open={open} />
    </TableLayout>
  );
}

function useBoard(session: Session, table: Table): BoardProps {
  const drafted = session.drafted.value;
  const preview = drafted?.preview;
  const events = useMemo(() => (preview ? [...table.log, ...preview.log] : table.log), [table.log, preview]);
  const takenBack = useTakenBack(table);
  // A draft whose last move needs luck can only be confirmed or undone.
  const complete = drafted && drafted.preview.applied < drafted.moves.length;
  const { view, moves: offered } = preview ?? table;
  const players = playersOf(table.seats);
  const moves = useMemo(
    () =>
      describesTable(view) ? offered.map((move) => ({ ...move, label: withNames(move.label, players) })) : offered,
    [offered, table.seats],
  );
  return {
    view,
    moves: complete ? [] : moves,
    seat: seatOrNull(table.seat),
    decider: seatOrNull((preview ?? table).decider),
    winners: table.result?.winners ?? [],
    players,
    events,
    position: [table.id, session.round.value, ...(drafted?.moves ?? [])].join(),
    takenBack,
    files: `/api/tables/${table.id}`,
    draft: {
      moves: drafted?.moves ?? [],
      add: (...more) => session.redraft((moves) => [...moves, ...more]),
      replace: (moves) => session.redraft(() => moves),
      undo: () => session.redraft((moves) => moves.slice(0, -1)),
    },
    play: (...moves) => session.play(moves),
    playThen: (moves, next) => session.play(moves, next),
  };
}

/** Whether the game's latest change went backwards. */
function useTakenBack({ step }: Table): boolean {
  const last = useRef({ step, back: false });
  if (step !== last.current.step) last.current = { step, back: step < last.current.step };
  return last.current.back;
}

/** Shows in the browser's tab that the table is waiting for this device. */
function useTurnInTab({ game, title, awaited, yours, vote, over }: Table) {
  const mine = !over && (vote?.waiting ?? awaited).some((seat) => yours.includes(seat));
  useTitle(`${mine ? 'Your turn · ' : ''}${titleAt({ game, title })}`);
  useEffect(() => {
    if (!mine) return;
    const icon = document.querySelector('link[rel="icon"]');
    icon?.setAttribute('href', '/icon-turn.svg');
    return () => icon?.setAttribute('href', '/icon.svg');
  }, [mine]);
}

function SkipToMoves({ show }: { show(): void }) {
  const skip = () => {
    show();
    document.getElementById('tab-Moves')?.focus();
  };
  return (
    <button type="button" class="kit-button table-skip" onClick={skip}>
      Skip the board, and play from a list
    </button>
  );
}
