// Where a board's spaces lie. Lengths are in cells, from the top left.

import { upTo } from '../kit';
import { type Point, spreadLoosely, spreadOut } from './map-layout';
import type { Zone } from './view.gen';

export interface Size {
  readonly w: number;
  readonly h: number;
}

export interface Geometry extends Size {
  /** The centre of each space but the routes. */
  readonly centres: readonly Point[];
  readonly space: Size;
}

export interface FittedBoard extends Size {
  readonly geometry: Geometry;
  /** In pixels. */
  readonly cell: number;
  /** Its spaces are small, so it has a strip of buttons to zoom in. */
  readonly zooms: boolean;
}

export const hasNames = (board: Zone) => board.kind === 'map' || Boolean(board.spaces?.[0]?.face);
export const hasRoutes = (board: Zone) => Boolean(board.spaces?.at(-1)?.ends);

function around(centres: readonly Point[], space: Size, margin: number): Geometry {
  const [left, top] = [Math.min(...centres.map(({ x }) => x)), Math.min(...centres.map(({ y }) => y))];
  const moved = centres.map(({ x, y }) => ({ x: x - left + space.w / 2 + margin, y: y - top + space.h / 2 + margin }));
  return {
    centres: moved,
    space,
    w: Math.max(...moved.map(({ x }) => x)) + space.w / 2 + margin,
    h: Math.max(...moved.map(({ y }) => y)) + space.h / 2 + margin,
  };
}

/** The ways in which a board can be drawn, of which the table takes the one that suits its room. */
function shapesOf(board: Zone, pictureAspect: number | undefined): Geometry[] {
  const spaces = board.spaces?.filter(({ ends }) => !ends) ?? [];
  const all = upTo(spaces.length);
  const columns = board.columns || spaces.length;
  const rowOf = (i: number) => Math.floor(i / columns);
  if (board.kind === 'grid') {
    return [
      around(
        all.map((i) => ({ x: i % columns, y: -rowOf(i) })),
        { w: 1, h: 1 },
        0,
      ),
    ];
  }
  if (board.kind === 'hexes') {
    const centres = all.map((i) => ({ x: (i % columns) + (rowOf(i) % 2) / 2, y: -rowOf(i) * 0.866 }));
    return [around(centres, { w: 0.96, h: 0.86 }, 0.2)];
  }
  // Among routes a space is little more than its name, and the gaps have the room.
  const [space, gap] = hasRoutes(board) ? [{ w: 1.6, h: 0.64 }, 0.9] : [{ w: hasNames(board) ? 1.6 : 1, h: 1 }, 0.22];
  const links = spaces.map((it) => [...(it.links ?? [])]);
  for (const { ends: [a, b] = [] } of board.spaces ?? []) {
    if (a === undefined || b === undefined) continue;
    links[a]?.push(b);
    links[b]?.push(a);
  }
  const linked = links.some((it) => it.length > 0);
  const given =
    spaces.every(({ at }) => at) && spaces.map(({ at = [] }) => ({ x: (at[0] ?? 0) / 100, y: (at[1] ?? 0) / 100 }));
  const points = given || (linked && spreadLoosely(links));
  if (points) {
    const pictured = Boolean(given && board.picture);
    const aspects = pictured ? [pictureAspect ?? 1.5] : [0.6, 0.75, 0.87, 1, 1.25, 1.5, 2, 2.6, 3.2];
    return aspects.map((aspect) => placed(points, space, gap, aspect, pictured));
  }
  const spaced = (points: readonly Point[], gap: number) =>
    around(
      points.map(({ x, y }) => ({ x: x * (space.w + gap), y: y * (space.h + gap) })),
      space,
      0.12,
    );
  if (linked) return spreadOut(links).map((it) => spaced(it, gap + 0.08));
  const lines = [...new Set(upTo(40).map((n) => Math.ceil(spaces.length / (n + 1))))];
  if (!board.loop || spaces.length < 4) {
    const place = board.kind === 'map' ? inRows : winding;
    return lines.map((across) =>
      spaced(
        all.map((i) => place(i, across)),
        0.14,
      ),
    );
  }
  const half = Math.ceil(spaces.length / 2);
  return upTo(Math.min(half - 1, 40)).map((n) =>
    spaced(
      all.map((i) => onRing(i, half - n - 1, n + 1)),
      0.14,
    ),
  );
}

const inRows = (i: number, across: number): Point => ({ x: i % across, y: Math.floor(i / across) });

function winding(i: number, across: number): Point {
  const { x, y } = inRows(i, across);
  return { x: y % 2 ? across - 1 - x : x, y };
}

/** Goes clockwise round a rectangle whose sides take so many steps. */
function onRing(i: number, across: number, down: number): Point {
  if (i <= across + down) return { x: Math.min(i, across), y: Math.max(0, i - across) };
  const back = onRing(i - across - down, across, down);
  return { x: across - back.x, y: down - back.y };
}

/** Keeps the spaces' positions, on a board just large enough that no two spaces touch. */
function placed(shares: readonly Point[], space: Size, gap: number, aspect: number, pictured: boolean): Geometry {
  const largest = 40;
  const points = shares.map(({ x, y }) => ({ x: x * aspect, y }));
  let scale = pictured ? 4 : 1;
  points.forEach((a, i) => {
    for (const b of points.slice(0, i)) {
      scale = Math.max(
        scale,
        Math.min((space.w + gap) / Math.abs(a.x - b.x), (space.h + gap) / Math.abs(a.y - b.y), largest),
      );
    }
  });
  const [w, h] = [aspect * scale, scale];
  const inside = (at: number, size: number, whole: number) => Math.min(Math.max(at, size / 2), whole - size / 2);
  const centres = points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  if (!pictured) return around(centres, space, 0.22);
  return { w, h, space, centres: centres.map(({ x, y }) => ({ x: inside(x, space.w, w), y: inside(y, space.h, h) })) };
}

/** A board's shapes stay the same all game, so each table works them out once. */
export type Shapes = Map<string, Geometry[]>;

/** The frame round a board, and the strip above one that zooms, in pixels. */
export const [frame, zoomStrip] = [6, 30];

/** Under this size of cell a board is hard to read or to tap. */
export const smallestCell = (board: Zone) => (hasNames(board) ? 36 : board.kind === 'hexes' ? 32 : 26);

/** Fits a whole board in a room, in the shape that gives it the largest cells, up to a size, and then the least height. */
export function fitBoard(shapes: Shapes, board: Zone, room: Size, largest: number, aspect?: number): FittedBoard {
  const key = `${board.id} ${board.spaces?.length} ${aspect}`;
  const known = shapes.get(key) ?? shapesOf(board, aspect);
  shapes.set(key, known);
  const bestFit = (zooms: boolean) => {
    const edges = { w: 2 * frame, h: 2 * frame + (zooms ? zoomStrip : 0) };
    const fits = known.map((geometry) => {
      const most = Math.min((room.w - edges.w) / geometry.w, (room.h - edges.h) / geometry.h, largest);
      const cell = Math.max(Math.floor(most), 1);
      return {
        geometry,
        cell,
        zooms,
        w: Math.ceil(geometry.w * cell) + edges.w,
        h: Math.ceil(geometry.h * cell) + edges.h,
      };
    });
    return fits.reduce((best, it) => (it.cell > best.cell || (it.cell === best.cell && it.h < best.h) ? it : best));
  };
  const plain = bestFit(false);
  return hasRoutes(board) || plain.cell < smallestCell(board) ? bestFit(true) : plain;
}
