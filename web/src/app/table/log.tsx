import { useMemo, useState } from 'preact/hooks';
import { Button, classes, type GameEvent, SeatMark, useNewEvents } from '../../kit';
import type { Message } from '../api.gen';
import { Pane } from './tabs';

/** A long game has thousands of lines, and drawing them all at every move would slow the board. */
const linesAtOnce = 150;
const recentLines = 3;

/** The game told in sentences, with the table's notices and notes at the moves they belong to. */
export function Log({ events, messages }: { events: readonly GameEvent[]; messages: readonly Message[] }) {
  const [limit, setLimit] = useState(linesAtOnce);
  const lines = useMemo(() => {
    const told = events.filter(({ text }) => text).map(({ step, seat, text }) => ({ step, seat, text, aside: false }));
    const asides = messages
      .filter(({ kind }) => kind !== 'chat')
      .map(({ step, kind, name, text }) => ({
        step,
        seat: -1,
        text: kind === 'note' ? `${name} notes: “${text}”` : text,
        aside: true,
      }));
    return [...told, ...asides].sort((a, b) => a.step - b.step);
  }, [events, messages]);
  const first = Math.max(0, lines.length - limit);
  return (
    <Pane label="What has happened" followEnd>
      {lines.length === 0 && <p class="app-soft">Each move will be told here.</p>}
      {first > 0 && (
        <Button small onClick={() => setLimit(Number.POSITIVE_INFINITY)}>
          Show the earlier moves
        </Button>
      )}
      <ol class="table-lines">
        {lines.slice(first).map(({ seat, text, aside }, i) => (
          <li key={first + i} class={classes(aside && 'aside', first + i >= lines.length - recentLines && 'recent')}>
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
