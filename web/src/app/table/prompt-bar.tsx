import { useEffect, useState } from 'preact/hooks';
import { type BoardProps, Button, classes, listOf, SeatMark } from '../../kit';
import type { Refinement } from '../../kit/prompt';
import type { Table } from '../api.gen';
import { AfterGame, verdict } from './final-score';
import type { Open, TableProps } from './live-table';
import { Rematch } from './rematch';

interface PromptBarProps extends TableProps {
  board: BoardProps;
  open: Open;
  /** The board's own words for what to do now. */
  refinement: Refinement | null;
  /** Receives the place for the board's buttons. */
  slot(element: HTMLElement | null): void;
}

/** The one line that says whose turn it is and what to do. */
export function PromptBar({ session, table, board, open, refinement, slot }: PromptBarProps) {
  const drafting = board.draft.moves.length > 0;
  const acting = !table.over && (drafting || board.moves.length > 0);
  const mine = acting && (!table.manual || table.decider === table.seat);
  const own =
    board.moves.length > 0 ? (session.drafted.value?.preview ?? table).prompt : 'Confirm your move, or undo it.';
  const marked = table.over ? table.result?.winners[0] : mine ? table.seat : table.awaited[0];
  return (
    <div
      class={classes('table-prompt', mine && 'mine')}
      data-state={table.over ? 'over' : acting ? 'acting' : 'waiting'}
    >
      <p class="table-say" role="status">
        {marked !== undefined && <SeatMark seat={marked} size={22} />}
        <span>
          <strong>{mine ? summons(table, refinement?.answering ? 'call' : 'turn') : standing(table)}</strong>{' '}
          {acting && (refinement?.text || own)}
          {!acting && !table.over && <Latest events={board.events} />}
        </span>
      </p>
      {table.clock_ms ? <Clock key={table.seq} left={table.clock_ms} /> : null}
      <div class="table-buttons" ref={slot} />
      {drafting && (
        <div class="table-buttons drafting">
          <Button onClick={board.draft.undo}>Undo</Button>
          <Button kind="primary" onClick={() => board.play()}>
            Confirm
          </Button>
        </div>
      )}
      {table.halted && (
        <div class="table-buttons">
          <Rematch table={table} />
        </div>
      )}
      {table.over && (
        <div class="table-buttons">
          <Button onClick={() => open('score')}>Final score</Button>
          <AfterGame table={table} />
        </div>
      )}
    </div>
  );
}

/** On a phone the log is out of sight, so this is how someone who waits follows the game. */
function Latest({ events }: Pick<BoardProps, 'events'>) {
  return (
    <span class="table-latest" aria-hidden="true">
      {events.findLast(({ text }) => text)?.text}
    </span>
  );
}

function summons({ yours, seats, seat }: Table, what: 'turn' | 'call'): string {
  return yours.length > 1 ? `${seats[seat]?.name}, your ${what}.` : `Your ${what}.`;
}

function standing(table: Table): string {
  if (table.over) return verdict(table);
  if (table.halted) return 'Play has stopped.';
  const awaited = table.awaited.flatMap((seat) => table.seats[seat] ?? []);
  const [first] = awaited;
  if (!first) return 'Waiting for the table.';
  if (awaited.every((player) => player.open)) return 'Waiting for someone to take the open seat.';
  if (table.manual) return `Over to ${first.name}.`;
  if (awaited.length === 1 && first.bot && !table.vote) return `${first.name} is playing…`;
  const handedIn = table.sealed.length ? 'Your choice is in. ' : '';
  return `${handedIn}Waiting for ${listOf(awaited.map((player) => player.name))}.`;
}

function Clock({ left }: { left: number }) {
  const [seconds, setSeconds] = useState(Math.ceil(left / 1000));
  useEffect(() => {
    const end = performance.now() + left;
    const tick = () => setSeconds(Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [left]);
  const pad = (n: number) => String(n).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return (
    <span class={classes('table-clock', seconds <= 10 && 'short')} role="timer" aria-label="Time left for this move">
      {start}:{pad(seconds % 60)}
    </span>
  );
}
