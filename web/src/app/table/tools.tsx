import { FastForward, Lightbulb, Play, Settings, Undo2 } from 'lucide-preact';
import { server } from '../api';
import { paces } from '../setup/customs';
import { notifyError } from '../shell/notice';
import type { Open, TableProps } from './live-table';
import { Tool } from './tool';

export function Tools({ session, table, open, askHint }: TableProps & { open: Open; askHint(): void }) {
  const playing = table.seat >= 0 && !table.over && !table.halted;
  const hurried = table.settings.pace_ms <= paces.Fast;
  const act = (route: string, body: unknown) => () => session.act(route, body).catch(notifyError);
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
          disabled={!table.takeback || Boolean(table.vote)}
          onClick={act('takeback', { seq: table.seq })}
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
