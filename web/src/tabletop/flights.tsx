import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { upTo } from '../kit';
import { reducedMotion } from '../kit/travel';
import type { Journey } from './changes';
import { PieceView } from './piece';
import { useScene } from './scene';
import { type Box, pieceSize } from './sizes';
import type { Piece, Zone } from './view.gen';

const [duration, stagger, mostFlights, mostOfOne] = [420, 70, 12, 3];

interface Flight {
  readonly piece: Piece;
  readonly from: Box;
  readonly to: Box;
  readonly delay: number;
}

/** Where everything is drawn, by its place, its zone's id or its seat. */
function survey(root: HTMLElement) {
  const origin = root.getBoundingClientRect();
  const found = new Map<string, Box & { element: HTMLElement }>();
  for (const element of root.querySelectorAll<HTMLElement>(
    ':is([data-places], [data-zone], [data-seat]):not(dialog *)',
  )) {
    const { x, y, width: w, height: h } = element.getBoundingClientRect();
    const { places, zone, seat } = element.dataset;
    for (const key of places?.split(' ') ?? [zone ?? `seat ${seat}`]) {
      found.set(key, { x: x - origin.x, y: y - origin.y, w, h, element });
    }
  }
  return found;
}

interface FlightsProps {
  root: RefObject<HTMLElement | null>;
  journeys: readonly Journey[];
  /** Changes when things have moved for another reason. */
  layout: unknown;
}

/** Flies a copy of each piece that moved, from where it lay to where it lies. */
export function Flights({ root, journeys, layout }: FlightsProps) {
  const { table } = useScene();
  const [flights, setFlights] = useState<readonly Flight[]>([]);
  const last = useRef({ journeys, places: new Map() as ReturnType<typeof survey> });
  useLayoutEffect(() => {
    if (!root.current || reducedMotion()) return;
    const before = last.current;
    const places = survey(root.current);
    last.current = { journeys, places };
    if (before.journeys === journeys) return;
    const find = (among: typeof places, zone: Zone, place = '') => {
      const seat = table.players?.findIndex(({ zones }) => zones?.some(({ id }) => id === zone.id));
      return among.get(place) ?? among.get(zone.id) ?? among.get(`seat ${seat}`);
    };
    const started: Flight[] = [];
    for (const journey of journeys.slice(-mostFlights)) {
      const [from, to] = [find(before.places, journey.from, journey.left), find(places, journey.to, journey.reached)];
      if (!from || !to) continue;
      for (const _ of upTo(Math.min(journey.count, mostOfOne))) {
        started.push({ piece: journey.piece, from, to, delay: started.length * stagger });
      }
      if (journey.reached && to.element.dataset.places === journey.reached) {
        to.element.animate({ opacity: [0, 0] }, duration + (started.length - 1) * stagger);
      }
    }
    setFlights(started);
  }, [journeys, layout, table]);
  return (
    <div class="tt-flights" aria-hidden="true">
      {flights.map((flight, n) => (
        <Flying key={n} flight={flight} />
      ))}
    </div>
  );
}

function Flying({ flight }: { flight: Flight }) {
  const { table } = useScene();
  const { piece, from, to, delay } = flight;
  const element = useRef<HTMLSpanElement>(null);
  const full = pieceSize(table, piece, 110);
  const scaleAt = ({ w, h }: Box) => Math.min(w / full.w, h / full.h, 1.3);
  const scale = Math.max(scaleAt(from), scaleAt(to));
  const size = { w: Math.round(full.w * scale), h: Math.round(full.h * scale) };
  useLayoutEffect(() => {
    const at = (box: Box) => ({
      translate: `${box.x + (box.w - size.w) / 2}px ${box.y + (box.h - size.h) / 2}px`,
      scale: scaleAt(box) / scale,
      visibility: 'visible',
    });
    const easing = 'cubic-bezier(0.3, 0.1, 0.2, 1)';
    const animation = element.current?.animate([at(from), at(to)], { duration, delay, easing, fill: 'backwards' });
    return () => animation?.cancel();
  }, [flight]);
  return (
    <span ref={element} class="tt-flying">
      <PieceView piece={piece} size={size} />
    </span>
  );
}
