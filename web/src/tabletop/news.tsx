// What a player must not miss, though the table has moved on: a piece shown only to them, and what the rules announce.

import './news.css';
import { X } from 'lucide-preact';
import { createPortal } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type BoardProps, Button, type GameEvent, useNewEvents } from '../kit';
import { hasNumbers, zoneNumbered } from './changes';
import type { Layout } from './layout';
import { topZones } from './model';
import { AboutFace } from './piece';
import { useScene } from './scene';
import type { Back, Face, View, Zone } from './view.gen';

interface Item {
  readonly text: string;
  /** The lines that led up to an announcement. */
  readonly before?: readonly string[];
  readonly face?: Face;
  readonly back?: Back;
}

const [mostItems, mostBefore] = [4, 4];

interface NewsProps {
  board: BoardProps<View>;
  layout: Layout | undefined;
}

/** Whether a face lies in a row that is drawn with its pieces, and not folded away. */
function isInSight(face: string | undefined, zone: Zone | undefined, layout: Layout | undefined): boolean {
  if (!face || !layout || zone?.kind !== 'row' || !zone.pieces?.some((it) => it.face === face)) return false;
  const drawn = [...layout.shared, ...layout.mats.flatMap(({ items }) => items)];
  return drawn.some((item) => item.is === 'spread' && item.id === zone.id);
}

function itemsOf({ board: { view, seat }, layout }: NewsProps, events: readonly GameEvent[]): Item[] {
  const table = view.tabletop;
  if (!hasNumbers(table) || seat === null) return [];
  return events.flatMap((event, at): Item[] => {
    const { kind, args } = event;
    if (kind === 'announce') {
      const since = events.slice(0, at).findLastIndex((it) => it.kind === 'announce') + 1;
      const lines = events.slice(since, at).flatMap(({ text }) => text || []);
      return [{ text: event.text, before: lines.slice(-mostBefore) }];
    }
    if (kind !== 'show' || !args[4] || event.seat === seat) return [];
    const [key, face] = Object.entries(table.faces ?? {}).find(([, { number }]) => number === args[0]) ?? [];
    if (isInSight(key, zoneNumbered(table, args[1]), layout)) return [];
    const piece = topZones(table)
      .flatMap(({ pieces = [] }) => pieces)
      .find((it) => key && it.face === key);
    // By hand, the next event has the line, with who did it.
    return [{ text: event.text || (events[at + 1]?.text ?? ''), face, back: table.backs?.[piece?.back ?? ''] }];
  });
}

/** It stays until it is closed, or the player has moved again. Each seat needs its own. */
export function News({ board, layout }: NewsProps) {
  const scene = useScene();
  const fresh = useNewEvents(board.events);
  const [items, setItems] = useState<readonly Item[]>([]);
  const wasDeciding = useRef(false);
  useEffect(() => {
    const kept = wasDeciding.current || fresh.length === 0 ? [] : items;
    const next = [...kept, ...itemsOf({ board, layout }, fresh)].slice(-mostItems);
    if (next.length + items.length > 0) setItems(next);
    wasDeciding.current = board.decider === board.seat;
  }, [fresh]);
  if (items.length === 0) return null;
  const shown = items.findLast(({ face }) => face);
  return createPortal(
    <aside class="tt-news" aria-label="Just now">
      <div>
        {items.map(({ text, before }, i) => (
          <div key={i}>
            {i === items.length - 1 &&
              before?.map((line, n) => (
                <p key={n} class="tt-soft">
                  {line}
                </p>
              ))}
            <p>
              <strong>{text}</strong>
            </p>
          </div>
        ))}
        {shown?.face && <AboutFace face={shown.face} back={shown.back} scene={scene} />}
      </div>
      <Button kind="quiet" aria-label="Close" onClick={() => setItems([])}>
        <X size={18} aria-hidden />
      </Button>
    </aside>,
    document.body,
  );
}
