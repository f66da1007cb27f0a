// Draws a map that has only links. The same links always give the same drawing.

import { upTo } from '../kit';

export interface Point {
  readonly x: number;
  readonly y: number;
}

type Links = readonly (readonly number[])[];

/** A larger map is laid out in rows, since the work grows with the square of its spaces. */
const mostSpread = 150;

/** A map of up to this many spaces has room to lie as its links would have it. */
const mostLoose = 24;

/** Returns where the spaces of a small map lie, from 0 to 1 each way, or nothing if it is large or in several parts. */
export function spreadLoosely(links: Links): Point[] | undefined {
  if (links.length > mostLoose || stepsFrom(links, 0).size < links.length) return undefined;
  const points = byStress(distances(links));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  // A map that is nearly a line is better wound into rows.
  if (Math.max(...ys) - Math.min(...ys) < 1) return undefined;
  return scaled(xs, 2).map((x, i) => ({ x, y: scaled(ys, 2)[i] ?? 0 }));
}

function scaled(values: number[], cells: number): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => ((value - low) / (high - low || 1)) * (cells - 1));
}

function stepsFrom(links: Links, from: number): Map<number, number> {
  const steps = new Map([[from, 0]]);
  for (const [space, n] of steps) {
    for (const next of links[space] ?? []) if (!steps.has(next)) steps.set(next, n + 1);
  }
  return steps;
}

/** Returns several drawings, from tall to wide, with every space on a whole column and row of its own. */
export function spreadOut(links: Links): Point[][] {
  const aspects = [0.4, 0.7, 1.1, 1.7];
  const points = links.length <= mostSpread ? byStress(distances(links)) : undefined;
  return aspects.map((aspect) => {
    const columns = Math.max(2, Math.round(Math.sqrt(links.length * 1.35 * aspect)));
    if (!points) return links.map((_, i) => ({ x: i % columns, y: Math.floor(i / columns) }));
    const turned = aspect < 0.6 ? points.map(({ x, y }) => ({ x: y, y: x })) : points;
    return snap(turned, links, columns, Math.ceil((links.length * 1.25) / columns));
  });
}

/** The number of links between each two spaces. Those that are not joined count as a little further than any. */
function distances(links: Links): number[][] {
  const found = links.map((_, from) => stepsFrom(links, from));
  const apart = Math.max(...found.map((steps) => Math.max(...steps.values()))) / 2 + 1;
  return found.map((steps) => links.map((_, to) => steps.get(to) ?? apart));
}

/** Stress majorization: moves each space to where its distances to all others are truest. */
function byStress(far: number[][]): Point[] {
  const rounds = 60;
  const farthest = (from: number[] = []) => from.indexOf(Math.max(...from));
  const a = farthest(far[0]);
  const b = farthest(far[a]);
  const c = farthest(far.map((row) => Math.min(row[a] ?? 0, row[b] ?? 0)));
  const points = far.map((row, i) => ({ x: (row[a] ?? 0) - (row[b] ?? 0), y: (row[c] ?? 0) + Math.sin(i) / 2 }));
  for (let round = 0; round < rounds && points.length > 1; round++) {
    points.forEach((point, i) => {
      let [x, y, weights] = [0, 0, 0];
      points.forEach((other, j) => {
        const wanted = far[i]?.[j];
        if (!wanted) return;
        const [weight, stretch] = [wanted ** -2, wanted / (Math.hypot(point.x - other.x, point.y - other.y) || 1)];
        x += weight * (other.x + stretch * (point.x - other.x));
        y += weight * (other.y + stretch * (point.y - other.y));
        weights += weight;
      });
      [point.x, point.y] = [x / weights, y / weights];
    });
  }
  return points;
}

/** Gives each space the nearest free cell, and then swaps cells for as long as that shortens the links. */
function snap(points: readonly Point[], links: Links, columns: number, rows: number): Point[] {
  const [xs, ys] = [
    scaled(
      points.map(({ x }) => x),
      columns,
    ),
    scaled(
      points.map(({ y }) => y),
      rows,
    ),
  ];
  const cells = upTo(columns * rows).map((i) => ({ x: i % columns, y: Math.floor(i / columns) }));
  const away = (cell: Point, i: number) => (cell.x - (xs[i] ?? 0)) ** 2 + (cell.y - (ys[i] ?? 0)) ** 2;
  const at: Point[] = [];
  for (const i of points.keys()) {
    const free = cells.filter((cell) => !at.includes(cell));
    at.push(free.reduce((best, cell) => (away(cell, i) < away(best, i) ? cell : best)));
  }
  const cost = (i: number) => {
    const from = at[i];
    if (!from) return 0;
    const lengths = (links[i] ?? []).map((j) => {
      const [dx, dy] = [Math.abs(from.x - (at[j]?.x ?? 0)), Math.abs(from.y - (at[j]?.y ?? 0))];
      // A long link along a row, a column or a diagonal would run under other spaces.
      return dx * dx + dy * dy + (Math.max(dx, dy) > 1 && (dx === 0 || dy === 0 || dx === dy) ? 8 : 0);
    });
    return lengths.reduce((total, length) => total + length, away(from, i));
  };
  for (let round = 0, improved = true; improved && round < 6; round++) {
    improved = false;
    for (const i of at.keys()) {
      for (const cell of cells) {
        const [own, j] = [at[i] as Point, at.indexOf(cell)];
        if (cell === own || Math.abs(cell.x - own.x) > 2 || Math.abs(cell.y - own.y) > 2) continue;
        const before = cost(i) + cost(j);
        const put = (mine: Point, theirs: Point) => {
          at[i] = mine;
          if (j >= 0) at[j] = theirs;
        };
        put(cell, own);
        if (cost(i) + cost(j) < before) improved = true;
        else put(own, cell);
      }
    }
  }
  return at;
}
