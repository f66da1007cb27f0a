import type { ComponentChildren } from 'preact';
import { Button, classes, count } from '../../kit';
import { server } from '../api';
import type { Hint } from './hint';
import type { OpenDialog, TableProps } from './props';

/** What needs attention besides the game itself. */
export function Banners({ session, table, open, hint }: TableProps & { open: OpenDialog; hint: Hint }) {
  const vacant = table.seats.filter((player) => player.open).length;
  const follow = async (moves: readonly string[]) => {
    await session.redraft(() => []);
    await session.play(moves);
  };
  return (
    <div class="table-banners" aria-live="polite">
      {table.halted && (
        <Banner bad text="This table has halted: its rules or a bot failed. The server’s log has the cause.">
          {server.value.owner && (
            <a class="kit-button small" href={`/api/tables/${table.id}/record`} download>
              Download the record
            </a>
          )}
        </Banner>
      )}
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

export function Banner({ text, bad, children }: { text: string; bad?: boolean; children?: ComponentChildren }) {
  return (
    <div class={classes('table-banner', bad && 'bad')}>
      <p>{text}</p>
      {children}
    </div>
  );
}
