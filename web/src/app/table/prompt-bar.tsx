import { useEffect, useState } from 'preact/hooks';
import { type BoardProps, Button, classes, listOf, SeatMark } from '../../kit';
import type { BoardPrompt } from '../../kit/prompt';
import { boardIsShowing } from '../../kit/showing';
import { describesTable, withNames } from '../../tabletop/describes';
import type { Table } from '../api.gen';
import { notifyError } from '../shell/notice';
import type { EndAnswers } from './answers';
import { describeResult } from './final-score';
import type { OpenDialog, TableProps } from './props';
import { AfterGame, Rematch } from './rematch';
import type { Session } from './session';
import { describeVote, VoteButtons, voterHere } from './vote';

interface PromptBarProps extends TableProps {
  board: BoardProps;
  answers: EndAnswers;
  open: OpenDialog;
  /** The board's own words for what to do now. */
  boardPrompt: BoardPrompt | null;
  /** Receives the place for the board's buttons. */
  slot(element: HTMLElement | null): void;
}

/** The one line that says whose turn it is and what to do. It stays in sight, so what is urgent goes here too. */
export function PromptBar({ session, table, board, answers, open, boardPrompt, slot }: PromptBarProps) {
  const drafting = board.draft.moves.length > 0;
  const acting = !table.over && (drafting || board.moves.length > 0);
  const mine = acting && (!table.manual || table.decider === table.seat);
  const gamePrompt =
    board.moves.length > 0 ? (session.drafted.value?.preview ?? table).prompt : 'Confirm your move, or undo it.';
  const said = [(boardPrompt?.appends || !boardPrompt?.text) && gamePrompt, boardPrompt?.text]
    .filter(Boolean)
    .join(' ');
  const trouble = useTrouble(session);
  // Someone who has agreed to a take-back may play on while others think about it.
  const asked = voterHere(table) !== undefined;
  const vote = table.vote && (asked || table.yours.includes(table.vote.seat) || !acting) ? table.vote : undefined;
  const urgent = trouble ?? (vote && describeVote(table, vote));
  const told = useResultTold(table.over);
  const winner = told ? table.result?.winners[0] : undefined;
  const marked = vote?.seat ?? (table.over ? winner : mine ? table.seat : table.awaited[0]);
  const run = (action: () => Promise<unknown>) => action().catch(notifyError);
  return (
    <div
      class={classes('table-prompt', (vote ? asked : mine) && 'mine', trouble && 'bad')}
      data-state={table.over ? 'over' : acting ? 'acting' : 'waiting'}
    >
      <p class="table-say" role="status">
        {marked !== undefined && <SeatMark seat={marked} size={22} />}
        {urgent ? (
          <span>
            <strong>{urgent.heading}</strong> {urgent.text}
          </span>
        ) : (
          <span>
            <strong>
              {mine ? addressPlayer(table, boardPrompt?.answering ? 'call' : 'turn') : describeWait(table, told)}
            </strong>{' '}
            {acting && (describesTable(board.view) ? withNames(said, board.players) : said)}
            {!acting && !table.over && !boardIsShowing.value && <Latest events={board.events} />}
          </span>
        )}
      </p>
      {table.clock_ms ? <Clock key={table.seq} left={table.clock_ms} /> : null}
      {vote && (
        <div class="table-buttons">
          <VoteButtons session={session} table={table} vote={vote} />
        </div>
      )}
      <div class="table-buttons" hidden={Boolean(vote)} ref={slot} />
      {drafting && !vote && (
        <div class="table-buttons drafting">
          <Button onClick={board.draft.undo}>Undo</Button>
          <Button kind="primary" onClick={() => board.play()}>
            Confirm
          </Button>
        </div>
      )}
      {table.halted && (
        <div class="table-buttons">
          <Rematch table={table} answers={answers} run={run} />
        </div>
      )}
      {table.over && (
        <div class="table-buttons">
          <Button onClick={() => open('score')}>Final score</Button>
          <AfterGame table={table} answers={answers} run={run} />
        </div>
      )}
    </div>
  );
}

/** The result waits until the board has shown how it came about, and then stays. */
function useResultTold(over: boolean): boolean {
  const [told, setTold] = useState(over);
  const showing = boardIsShowing.value;
  // A board says that it is showing only once it has been drawn, so this looks again afterwards.
  useEffect(() => setTold((before) => over && (before || !boardIsShowing.peek())), [over, showing]);
  return over && told;
}

/** An answer that takes longer than this is worth a word. */
const slowAnswer = 2500;

/** What is wrong with the connection, if anything. */
function useTrouble(session: Session) {
  const waiting = session.unanswered.value;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!waiting) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), slowAnswer);
    return () => clearTimeout(timer);
  }, [waiting, session.round.value]);
  if (session.offline.value)
    return { heading: 'The connection is lost.', text: 'Trying again… Every move so far is safe.' };
  return waiting && slow ? { heading: 'Waiting for the server…', text: 'It has not answered yet.' } : undefined;
}

/** On a phone the log is out of sight, so this is how someone who waits follows the game. */
function Latest({ events }: Pick<BoardProps, 'events'>) {
  return (
    <span class="table-latest" aria-hidden="true">
      {events.findLast(({ text }) => text)?.text}
    </span>
  );
}

function addressPlayer({ yours, seats, seat }: Table, what: 'turn' | 'call'): string {
  return yours.length > 1 ? `${seats[seat]?.name}, your ${what}.` : `Your ${what}.`;
}

function describeWait(table: Table, resultTold: boolean): string {
  if (table.over) return resultTold ? describeResult(table) : 'The last moves are being shown…';
  if (table.halted) return 'Play has stopped.';
  const awaited = table.awaited.flatMap((seat) => table.seats[seat] ?? []);
  const [first] = awaited;
  if (!first) return 'Waiting for the table.';
  if (awaited.every((player) => player.open)) return 'Waiting for someone to take the open seat.';
  if (table.manual) return `Over to ${first.name}.`;
  if (awaited.length === 1 && first.bot) return `${first.name} is playing…`;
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
