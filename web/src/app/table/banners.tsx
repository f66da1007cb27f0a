import type { ComponentChildren } from 'preact';
import { Button, classes, count, listOf } from '../../kit';
import { api, server } from '../api';
import type { Ballot, Table, Vote } from '../api.gen';
import { notifyError } from '../shell/notice';
import type { Hint } from './hint';
import type { Open, TableProps } from './live-table';

/** What needs attention besides the game itself. */
export function Banners({ session, table, open, hint }: TableProps & { open: Open; hint: Hint }) {
  const vacant = table.seats.filter((player) => player.open).length;
  const follow = async (moves: readonly string[]) => {
    await session.redraft(() => []);
    await session.play(moves);
  };
  return (
    <div class="table-banners" aria-live="polite">
      {session.offline.value && <Banner bad text="The connection is lost. Trying again… Every move so far is safe." />}
      {table.halted && (
        <Banner bad text="This table has halted: its rules or a bot failed. The server’s log has the cause.">
          {server.value.owner && (
            <a class="kit-button small" href={`/api/tables/${table.id}/record`} download>
              Download the record
            </a>
          )}
        </Banner>
      )}
      {table.vote && <VoteBanner table={table} vote={table.vote} />}
      {hint === 'thinking' && <Banner text="A bot is looking at your position…" />}
      {hint && hint !== 'thinking' && (
        <Banner text={`Hint: ${hint.label}`}>
          <Button small onClick={() => follow(hint.moves)}>
            Play it
          </Button>
        </Banner>
      )}
      {table.invitation && (
        <Banner text={`${count(vacant, 'seat is', 'seats are')} open.`}>
          <Button small onClick={() => open('invite')}>
            Invite
          </Button>
        </Banner>
      )}
    </div>
  );
}

function Banner({ text, bad, children }: { text: string; bad?: boolean; children?: ComponentChildren }) {
  return (
    <div class={classes('table-banner', bad && 'bad')}>
      <p>{text}</p>
      {children}
    </div>
  );
}

function VoteBanner({ table, vote }: { table: Table; vote: Vote }) {
  const nameOf = (seat: number) => table.seats[seat]?.name ?? '';
  const voter = vote.waiting.find((seat) => table.yours.includes(seat));
  // On a shared device the voter need not be the seat in view.
  const cast = (seat: number, agree: boolean) => () =>
    api.post(`/tables/${table.id}/vote?seat=${seat}`, { vote: vote.id, agree } satisfies Ballot).catch(notifyError);
  const request = `${nameOf(vote.seat)} asks to take back ${count(table.step - vote.step, 'move')}.`;
  if (voter !== undefined) {
    return (
      <Banner text={`${request} ${table.yours.length > 1 ? `${nameOf(voter)}, do` : 'Do'} you agree?`}>
        <Button small kind="primary" onClick={cast(voter, true)}>
          Agree
        </Button>
        <Button small onClick={cast(voter, false)}>
          Refuse
        </Button>
      </Banner>
    );
  }
  return (
    <Banner text={`${request} Waiting for ${listOf(vote.waiting.map(nameOf))} to agree.`}>
      {table.yours.includes(vote.seat) && (
        <Button small onClick={cast(vote.seat, false)}>
          Withdraw
        </Button>
      )}
    </Banner>
  );
}
