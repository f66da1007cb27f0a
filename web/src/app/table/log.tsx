import { useMemo, useState } from 'preact/hooks';
import { Button, classes, type GameEvent, SeatMark, useNewEvents } from '../../kit';
import { api } from '../api';
import type { LogPage, Message } from '../api.gen';
import { notifyError } from '../shell/notice';
import { Pane } from './tabs';

/** A long game has thousands of lines, and drawing them all at every move would slow the board. */
const linesAtOnce = 150;
const recentLines = 3;

/** Whose log is shown. Of a very long one the server sends only the steps from `start` on. */
interface LogSource {
  table: string;
  seat: number;
  start: number | undefined;
}

/** The lines before those that the server sent, fetched a page at a time. */
function useEarlierLines({ table, seat, start = 0 }: LogSource) {
  const source = `${table} ${seat} ${start}`;
  const [fetched, setFetched] = useState<LogPage & { source: string }>();
  const none = useMemo<LogPage>(() => ({ log: [], log_start: start }), [start]);
  const held = fetched?.source === source ? fetched : none;
  const fetchMore = () =>
    api.get<LogPage>(`/tables/${table}/log?seat=${seat}&before=${held.log_start}`).then((page) => {
      setFetched({ source, log: [...page.log, ...held.log], log_start: page.log_start });
    }, notifyError);
  return { earlier: held.log, firstStep: held.log_start, fetchMore };
}

interface LogProps {
  events: readonly GameEvent[];
  messages: readonly Message[];
  source: LogSource;
}

/** The game told in sentences, with the table's notices and notes at the moves they belong to. */
export function Log({ events, messages, source }: LogProps) {
  const [limit, setLimit] = useState(linesAtOnce);
  const { earlier, firstStep, fetchMore } = useEarlierLines(source);
  const lines = useMemo(() => {
    const told = [...earlier, ...events]
      .filter(({ text }) => text)
      .map(({ step, seat, text }) => ({ step, seat, text, aside: false }));
    const asides = messages
      .filter(({ kind, step }) => kind !== 'chat' && step >= firstStep)
      .map(({ step, kind, name, text }) => ({
        step,
        seat: -1,
        text: kind === 'note' ? `${name} notes: “${text}”` : text,
        aside: true,
      }));
    return [...told, ...asides].sort((a, b) => a.step - b.step);
  }, [earlier, firstStep, events, messages]);
  // Keys count from the first line that the server sent, so a line keeps its own when earlier ones come.
  const earlierCount = lines.findIndex(({ step }) => step >= (source.start ?? 0));
  const first = Math.max(0, lines.length - limit);
  const showEarlier = () => {
    setLimit(Number.POSITIVE_INFINITY);
    if (first === 0) void fetchMore();
  };
  return (
    <Pane label="What has happened" followEnd>
      {lines.length === 0 && firstStep === 0 && <p class="app-soft">Each move will be told here.</p>}
      {(first > 0 || firstStep > 0) && (
        <Button small onClick={showEarlier}>
          Show the earlier moves
        </Button>
      )}
      <ol class="table-lines">
        {lines.slice(first).map(({ seat, text, aside }, i) => (
          <li
            key={first + i - earlierCount}
            class={classes(aside && 'aside', first + i >= lines.length - recentLines && 'recent')}
          >
            {seat >= 0 && <SeatMark seat={seat} size={12} />}
            {text}
          </li>
        ))}
      </ol>
    </Pane>
  );
}

const mostSpoken = 12;

/** Reads new lines out to a screen reader, whichever tab is open. */
export function Announcer({ events }: { events: readonly GameEvent[] }) {
  const fresh = useNewEvents(events).filter(({ text }) => text);
  return (
    <div class="sr-only" role="log" aria-label="Latest moves">
      {fresh.slice(-mostSpoken).map(({ text }, i) => (
        <p key={`${events.length} ${i}`}>{text}</p>
      ))}
    </div>
  );
}
