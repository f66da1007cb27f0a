import { useEffect, useMemo, useState } from 'preact/hooks';
import type { BoardProps } from '../../kit';
import { PromptContext, type Refinement } from '../../kit/prompt';
import { gameNamed, titleOf } from '../api';
import type { Table } from '../api.gen';
import { BoardHost, playersOf, seatOrNull } from '../board/board-host';
import { useRules } from '../rules/rulebook';
import { useTitle } from '../shell/page';
import { Banners } from './banners';
import { type DialogName, Dialogs, useDialog } from './dialogs';
import { useHint } from './hint';
import { PromptBar } from './prompt-bar';
import { useFollowRematch } from './rematch';
import type { Session } from './session';
import { Side, type TabName } from './side';
import { Stage } from './stage';
import { Tools } from './tools';

/** What most parts of a live table are given. */
export interface TableProps {
  session: Session;
  table: Table;
}

export type Open = (dialog: DialogName | null) => void;

export function LiveTable({ session, table }: TableProps) {
  const rules = useRules(table.id);
  const [dialog, open] = useDialog(table, rules);
  const [tab, setTab] = useState<TabName>('Log');
  const [refinement, say] = useState<Refinement | null>(null);
  const [buttons, setButtons] = useState<HTMLElement | null>(null);
  const line = useMemo(() => ({ buttons, say }), [buttons]);
  const board = useBoard(session, table);
  const { hint, ask } = useHint(session);
  // On a shared device, nothing that was drawn or half typed for one seat may stay for the next.
  const eyes = gameNamed(table.game)?.secrets ? table.seat : 'all';
  useTurnSignal(table);
  useFollowRematch(table);
  useSingleClicks(session);
  return (
    <Stage
      game={table.game}
      badge={table.yours.length === 0 ? 'Watching' : undefined}
      position={board.position}
      busy={session.busy.value}
      tools={<Tools session={session} table={table} open={open} askHint={ask} />}
    >
      <PromptBar session={session} table={table} open={open} board={board} refinement={refinement} slot={setButtons} />
      <Banners session={session} table={table} open={open} hint={hint} />
      <SkipToMoves show={() => setTab('Moves')} />
      <PromptContext.Provider value={line}>
        <BoardHost key={eyes} game={table.game} board={board} />
      </PromptContext.Provider>
      <Side key={eyes} session={session} table={table} board={board} rules={rules} tab={tab} setTab={setTab} />
      <Dialogs session={session} table={table} rules={rules} dialog={dialog} open={open} />
    </Stage>
  );
}

function useBoard(session: Session, table: Table): BoardProps {
  const drafted = session.drafted.value;
  const preview = drafted?.preview;
  const events = useMemo(() => (preview ? [...table.log, ...preview.log] : table.log), [table.log, preview]);
  // A draft whose last move needs luck can only be confirmed or undone.
  const complete = drafted && drafted.preview.applied < drafted.moves.length;
  return {
    view: (preview ?? table).view,
    moves: complete ? [] : (preview ?? table).moves,
    seat: seatOrNull(table.seat),
    decider: seatOrNull((preview ?? table).decider),
    winners: table.result?.winners ?? [],
    players: playersOf(table.seats),
    events,
    position: [table.id, session.round.value, ...(drafted?.moves ?? [])].join(),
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

/** Shows in the browser's tab that the table is waiting for this device. */
function useTurnSignal({ game, awaited, yours, vote, over }: Table) {
  const mine = !over && (vote?.waiting ?? awaited).some((seat) => yours.includes(seat));
  useTitle(mine ? `Your turn · ${titleOf(game)}` : titleOf(game));
  useEffect(() => {
    if (!mine) return;
    const icon = document.querySelector('link[rel="icon"]');
    icon?.setAttribute('href', '/icon-turn.svg');
    return () => icon?.setAttribute('href', '/icon.svg');
  }, [mine]);
}

/** The server can answer between the halves of a double click, and the second half must not play again. */
function useSingleClicks(session: Session) {
  useEffect(() => {
    let playsBefore = session.plays;
    const swallow = (event: MouseEvent) => {
      if (event.detail === 2 && session.plays !== playsBefore) event.stopPropagation();
      playsBefore = session.plays;
    };
    addEventListener('click', swallow, true);
    return () => removeEventListener('click', swallow, true);
  }, [session]);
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
