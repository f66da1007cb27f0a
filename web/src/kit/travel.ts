import { useLayoutEffect, useRef } from 'preact/hooks';

interface Point {
  x: number;
  y: number;
}

const flight = { duration: 420, easing: 'cubic-bezier(0.2, 0.7, 0.2, 1)' };

/** Whether the person has asked for less motion. CSS animations stop by themselves. */
export function reducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/**
 * Makes pieces travel. Put the ref on the board, and data-piece="ID" on each piece (HTML that is not inline, or
 * an SVG shape or group). After every drawing of this component, a piece slides from where its ID last was, even
 * under another parent. A new piece with data-from="ID" starts at that piece, such as a deck or a player's panel.
 */
export function useTravel<T extends Element = HTMLDivElement>() {
  const root = useRef<T>(null);
  const last = useRef({ width: 0, places: new Map<string, Point>() });
  useLayoutEffect(() => {
    if (!root.current || reducedMotion()) return;
    const frame = root.current.getBoundingClientRect();
    const pieces = [...root.current.querySelectorAll<HTMLElement | SVGElement>('[data-piece]')];
    const places = new Map(pieces.map((piece) => [piece.dataset.piece ?? '', restingPlace(piece, frame)]));
    const before = last.current;
    last.current = { width: frame.width, places };
    // After a resize or a zoom everything has moved, and nothing has travelled.
    if (before.width !== frame.width) return;
    for (const piece of pieces) {
      const { piece: id = '', from: source = '' } = piece.dataset;
      const from = before.places.get(id) ?? before.places.get(source) ?? places.get(source);
      const to = places.get(id);
      if (from && to && Math.hypot(from.x - to.x, from.y - to.y) > 2) fly(piece, from, to);
    }
  });
  return root;
}

const flights = new WeakMap<Element, Animation>();

/** Where a piece's centre is once it has landed. */
function restingPlace(piece: Element, frame: DOMRect): Point {
  const animation = flights.get(piece);
  const elapsed = animation?.playState === 'running' ? animation.currentTime : null;
  if (animation && elapsed !== null) animation.currentTime = flight.duration - 1;
  const box = piece.getBoundingClientRect();
  if (animation && elapsed !== null) animation.currentTime = elapsed;
  return { x: box.x + box.width / 2 - frame.x, y: box.y + box.height / 2 - frame.y };
}

function fly(piece: Element, from: Point, to: Point) {
  // Inside an SVG a length counts in the drawing's own units.
  const parent = piece.parentNode;
  const scale = (parent instanceof SVGGraphicsElement && parent.getScreenCTM()?.a) || 1;
  const start = `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;
  flights.get(piece)?.cancel();
  flights.set(piece, piece.animate({ translate: [start, '0 0'] }, flight));
}
