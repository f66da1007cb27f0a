import { Undo2 } from 'lucide-preact';
import { Button, Dialog, SeatMark, SeatName } from '../../kit';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import type { TableProps } from './props';
import { useReady } from './ready';
import { nextOnDevice } from './session';
import { describeVote, VoteButtons, voterHere } from './vote';

/** Stands between two players of one device. Behind it the table is as a spectator sees it. */
export function CoverScreen({ session, table }: TableProps) {
  const seat = session.passedTo.value ?? nextOnDevice(table);
  if (table.seat >= 0 || table.over || seat === undefined) return null;
  if (!table.vote || voterHere(table) === undefined) {
    return <PassDevice key={seat} session={session} table={table} seat={seat} />;
  }
  const { heading, text } = describeVote(table, table.vote);
  return (
    <Dialog title={heading} class="table-cover">
      <p role="status">{text}</p>
      <div class="app-row">
        <VoteButtons session={session} table={table} vote={table.vote} />
      </div>
    </Dialog>
  );
}

function PassDevice({ session, table, seat }: TableProps & { seat: number }) {
  const { vote, last_mover: mover } = table;
  const nameOf = (at: number) => table.seats[at]?.name;
  const others = table.yours.filter((other) => other !== seat);
  // The cover hides passing notices, such as the answer to a take-back request.
  const notice = table.messages.findLast(({ kind, step }) => kind === 'notice' && step === table.step);
  const news = vote ? Object.values(describeVote(table, vote)).join(' ') : notice?.text;
  const ready = useReady(seat);
  const { run, error } = useAction();
  const takeBack = async (asker: number) => {
    await session.actAs(asker, 'takeback', { seq: table.seq });
    if (!session.table.peek()?.vote) session.passTo(asker);
  };
  return (
    <Dialog title={`Pass the device to ${nameOf(seat)}`} class="table-cover">
      <SeatMark seat={seat} size={72} />
      <p class="app-soft">Everyone else, look away: the next screen shows {nameOf(seat)}’s secrets.</p>
      <Button kind="primary" autofocus aria-disabled={!ready} onClick={() => ready && session.viewAs(seat)}>
        I am {nameOf(seat)}
      </Button>
      <Problem text={error} />
      <div class="table-cover-more">
        {news && <p role="status">{news}</p>}
        {vote && <VoteButtons session={session} table={table} vote={vote} />}
        {!vote && mover !== undefined && (
          <Button small aria-disabled={!ready} onClick={() => ready && run(() => takeBack(mover))}>
            <Undo2 size={16} aria-hidden /> Take back {nameOf(mover)}’s move
          </Button>
        )}
      </div>
      <div class="table-cover-more">
        <span class="app-soft">Or pass it to</span>
        {others.map((other) => (
          <Button
            key={other}
            small
            aria-label={`Pass it to ${nameOf(other)}`}
            aria-disabled={!ready}
            onClick={() => ready && session.passTo(other)}
          >
            <SeatName seat={other} name={nameOf(other)} />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
