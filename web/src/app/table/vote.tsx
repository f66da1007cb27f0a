import { Button, count, listOf } from '../../kit';
import type { Ballot, Table, Vote } from '../api.gen';
import { notifyError } from '../shell/notice';
import type { TableProps } from './props';
import { useReady } from './ready';

/** The next seat of this device that must answer a take-back request. It need not be the seat in view. */
export function voterHere({ vote, yours }: Table): number | undefined {
  return vote?.waiting.find((seat) => yours.includes(seat));
}

/** A take-back request in two sentences: what is asked, and who must answer. */
export function describeVote(table: Table, vote: Vote): { heading: string; text: string } {
  const nameOf = (seat: number) => table.seats[seat]?.name ?? '';
  const shared = table.yours.length > 1;
  const voter = voterHere(table);
  const asker = !shared && table.yours.includes(vote.seat) ? 'You ask' : `${nameOf(vote.seat)} asks`;
  const heading = `${asker} to take back ${count(table.step - vote.step, 'move')}.`;
  if (voter === undefined) return { heading, text: `Waiting for ${listOf(vote.waiting.map(nameOf))} to agree.` };
  return { heading, text: shared ? `${nameOf(voter)}, do you agree?` : 'Do you agree?' };
}

/** Agree and Refuse for someone who must answer, or else Withdraw for the one who asked. */
export function VoteButtons({ session, table, vote }: TableProps & { vote: Vote }) {
  const voter = voterHere(table);
  const ready = useReady(`${vote.id} ${voter}`);
  const cast = (seat: number, agree: boolean) => () =>
    ready && session.actAs(seat, 'vote', { vote: vote.id, agree } satisfies Ballot).catch(notifyError);
  if (voter === undefined) {
    return table.yours.includes(vote.seat) ? (
      <Button aria-disabled={!ready} onClick={cast(vote.seat, false)}>
        Withdraw
      </Button>
    ) : null;
  }
  return (
    <>
      <Button kind="primary" aria-disabled={!ready} onClick={cast(voter, true)}>
        Agree
      </Button>
      <Button aria-disabled={!ready} onClick={cast(voter, false)}>
        Refuse
      </Button>
    </>
  );
}
