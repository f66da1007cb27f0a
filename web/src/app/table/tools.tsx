import { FastForward, Lightbulb, Play, Settings, Undo2 } from 'lucide-preact';
import { server } from '../api';
import { paces } from '../setup/table-settings';
import { notifyError } from '../shell/notice';
import type { OpenDialog, TableProps } from './props';
import { hasSecrets } from './session';
import { Tool } from './tool';

export function Tools({ session, table, open, askHint }: TableProps & { open: OpenDialog; askHint(): void }) {
  const playing = table.seat >= 0 && !table.over && !table.halted;
  const hurried = table.settings.pace_ms <= paces.Fast;
  const act = (route: string, body: unknown) => () => session.act(route, body).catch(notifyError);
  // Without secrets, a shared device turns to the next player at once, so the move to take back is not that player's.
  const shared = table.yours.length > 1 && !hasSecrets(table);
  const asker = shared ? table.last_mover : table.takeback && table.seat;
  const takeBack = (seat: number) => session.actAs(seat, 'takeback', { seq: table.seq }).catch(notifyError);
  const otherPace = hurried ? Math.max(server.value.pace_ms, paces.Normal) : paces.Fast;
  return (
    <>
      {playing && table.settings.hints && !table.manual && (
        <Tool icon={Lightbulb} label="Hint" disabled={table.moves.length === 0} onClick={askHint} />
      )}
      {playing && (
        <Tool
          icon={Undo2}
          label="Take back"
          disabled={asker === undefined || Boolean(table.vote)}
          onClick={() => asker !== undefined && takeBack(asker)}
        />
      )}
      {playing && table.seats.some((player) => player.bot) && (
        <Tool
          icon={hurried ? Play : FastForward}
          label={hurried ? 'Slower bots' : 'Faster bots'}
          onClick={act('settings', { pace_ms: otherPace })}
        />
      )}
      <Tool icon={Settings} label="Table" onClick={() => open('table')} />
    </>
  );
}
