import { classes, SeatMark, seatClass } from '../kit';
import { hue } from './card';
import type { Geometry } from './geometry';
import { faceOf, slotsOf } from './model';
import { PieceView, Pips } from './piece';
import { px, useScene } from './scene';
import type { Zone } from './view.gen';
import { Spot } from './zone';

/** In cells: the badge in the middle of a route, and the distance between routes that join the same two spaces. */
const [badge, lane] = [0.42, 0.44];

/** A longer route is not cut into as many parts as its length. */
const mostParts = 12;

/** From this size of badge, in pixels, a line has room for words. */
const roomy = 25;

/** Where a route is drawn: its middle and its length in pixels, and its angle in radians. */
interface Line {
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly angle: number;
}

interface RoutesProps {
  board: Zone;
  geometry: Geometry;
  cell: number;
  seat?: number;
}

/** The routes of a map. Those between the same two spaces lie side by side. */
export function Routes({ board, geometry: { centres, space }, cell, seat }: RoutesProps) {
  const bundles = new Map<string, Zone[]>();
  const endsOf = ({ ends = [] }: Zone) => ends.toSorted((a, b) => a - b);
  for (const route of board.spaces?.slice(centres.length) ?? []) {
    const key = endsOf(route).join();
    bundles.set(key, [...(bundles.get(key) ?? []), route]);
  }
  return [...bundles.values()].flatMap((bundle) =>
    bundle.map((route, n) => {
      const [a, b] = endsOf(route)
        .flatMap((end) => centres[end] ?? [])
        .sort((p, q) => p.x - q.x); // so that words on the line are never upside down
      if (!a || !b) return null;
      const [angle, distance] = [Math.atan2(b.y - a.y, b.x - a.x), Math.hypot(b.x - a.x, b.y - a.y)];
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const aside = (n - (bundle.length - 1) / 2) * lane;
      // It runs from the edge of one space to the edge of the other.
      const edge = 0.9 * Math.min(space.w / 2 / Math.abs(cos), space.h / 2 / Math.abs(sin), distance / 3);
      const [x, y] = [(a.x + b.x) / 2 - sin * aside, (a.y + b.y) / 2 + cos * aside];
      const line = { x: x * cell, y: y * cell, length: (distance - 2 * edge) * cell, angle };
      return <Route key={route.id} route={route} line={line} side={Math.round(badge * cell)} seat={seat} />;
    }),
  );
}

/** The button is the badge, and the line is part of it. A route takes the colour of whoever owns its last piece. */
function Route({ route, line, side, seat }: { route: Zone; line: Line; side: number; seat?: number }) {
  const { table, recent } = useScene();
  const top = slotsOf(route, true).at(-1);
  const owner = top?.piece.owner;
  const { length = 0 } = route;
  const face = faceOf(table, route.face);
  // With room, the line spells out its other columns, so that its colour is not told by colour alone.
  const words = face?.fields?.flatMap(({ place, label, value }) => (place ? [] : value === '✓' ? label : value));
  const count = route.pieces?.length ?? 0;
  return (
    <Spot
      zone={route}
      showing={top?.places.length ?? 0}
      class={classes('tt-route', owner !== undefined && 'claimed', seatClass(owner), recent.has(route.id) && 'recent')}
      style={{
        ...px({ left: line.x - side / 2, top: line.y - side / 2, width: side, height: side, '--side': side }),
        ...hue(face?.colour),
      }}
    >
      <span
        class="tt-line"
        style={{
          ...px({ width: line.length }),
          rotate: `${line.angle}rad`,
          '--parts': length > 0 && length <= mostParts ? length : 1,
        }}
      >
        {!top && side >= roomy && words?.[0] && <b aria-hidden="true">{words.join(', ')}</b>}
      </span>
      <span class="tt-length" aria-hidden="true" data-places={top?.places.join(' ')}>
        {!top && length > 0 && length}
        {top && owner === undefined && <PieceView piece={top.piece} size={{ w: side, h: side }} seat={seat} />}
        {owner !== undefined && (
          <span class="tt-piece">
            <SeatMark seat={owner} size={side} text={count} />
          </span>
        )}
      </span>
      <Pips counters={route.counters} />
    </Spot>
  );
}
