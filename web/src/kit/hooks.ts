import { useRef, useState } from 'preact/hooks';
import type { GameEvent } from './board';

/** State that goes back to `empty` with every new position: `useSelection<number[]>(position, [])`. */
export function useSelection<T>(position: string, empty: T): [T, (next: T) => void] {
  const [kept, keep] = useState<{ position: string; value: T } | null>(null);
  // An undo can bring a position back, and must not bring its selection with it.
  if (kept && kept.position !== position) keep(null);
  return [kept?.position === position ? kept.value : empty, (value) => keep({ position, value })];
}

/**
 * The events that came with the latest change: none at first, nor after going back. It is the same list until
 * more come, so it can be an effect's dependency, or give a Die its roll.
 */
export function useNewEvents(events: readonly GameEvent[]): readonly GameEvent[] {
  const last = useRef({ seen: events.length, fresh: [] as readonly GameEvent[] });
  if (events.length !== last.current.seen) {
    last.current = { seen: events.length, fresh: events.slice(last.current.seen) };
  }
  return last.current.fresh;
}
