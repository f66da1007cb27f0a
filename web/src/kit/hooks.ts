import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps, GameEvent } from './board';
import { reducedMotion } from './travel';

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

/**
 * For a board that is taller than a phone: when a decision comes, brings the last section with something to pick into
 * sight. It leaves alone someone who has scrolled past the board, to read or to chat.
 */
export function useChoiceInSight(
  root: RefObject<Element | null>,
  { position, moves }: Pick<BoardProps, 'position' | 'moves'>,
) {
  useEffect(() => {
    if (!root.current || root.current.getBoundingClientRect().bottom < innerHeight / 2) return;
    const pieces = [...root.current.querySelectorAll('[data-pick="open"]')];
    pieces
      .at(-1)
      ?.closest('section')
      ?.scrollIntoView({ block: 'nearest', behavior: reducedMotion() ? 'auto' : 'smooth' });
  }, [position, moves.length > 0]);
}
