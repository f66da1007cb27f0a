// Draws Inner Sea's map: node scripts/innersea-map.mjs
//
// The coastlines are Natural Earth's, which are in the public domain. They are projected, clipped and simplified
// here, and cut into areas. The drawing also lists which areas touch, and a test of the game holds the rules to it.
import { readFileSync, writeFileSync } from 'node:fs';
import { geoProjection, geoStream } from 'd3-geo';
import { feature } from 'topojson-client';
import { islands, mainland, openWater, seas, straits, wilderness } from './innersea-areas.mjs';

const frame = { left: -140, top: -130, right: 1440, bottom: 600 };
const shortestBorder = 6;

// Five of the six homelands lie in the east, so the map swells around the Aegean to give their disks room.
const swell = (degrees, centre, breadth) => breadth * Math.tanh((degrees - centre) / breadth);
const project = ([lon, lat]) => [
  18 * (lon + 10) + 13 * (swell(lon, 26, 8) + 8),
  22 * (46.5 - lat) + 10 * (4 - swell(lat, 37.5, 4)),
];

function coastlines({ left, top, right, bottom }, tolerance) {
  const atlas = JSON.parse(readFileSync(new URL(import.meta.resolve('world-atlas/land-50m.json'))));
  const degrees = 180 / Math.PI;
  const projection = geoProjection((lon, lat) => {
    const [x, y] = project([lon * degrees, lat * degrees]);
    return [x, -y];
  })
    .scale(1)
    .translate(project([0, 0]))
    .precision(0)
    .clipExtent([
      [left, top],
      [right, bottom],
    ]);
  const rings = [];
  const nothing = () => {};
  const sink = { polygonStart: nothing, polygonEnd: nothing, lineEnd: nothing };
  geoStream(
    feature(atlas, atlas.objects.land),
    projection.stream({ ...sink, lineStart: () => rings.push([]), point: (x, y) => rings.at(-1).push([x, y]) }),
  );
  return rings.map((ring) => simplified([...ring, ring[0]], tolerance).slice(1)).filter((ring) => extent(ring) > 7);
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const edges = (ring) => ring.map((from, i) => [from, ring[(i + 1) % ring.length]]);
const extent = (ring) => Math.abs(edges(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0)) / 2;

/** Douglas and Peucker's simplification. */
function simplified(line, tolerance) {
  const [a, b] = [line[0], line.at(-1)];
  const offset = (p) =>
    distance(a, b) === 0
      ? distance(a, p)
      : Math.abs((b[0] - a[0]) * (a[1] - p[1]) - (a[0] - p[0]) * (b[1] - a[1])) / distance(a, b);
  const offsets = line.map(offset);
  const far = offsets.indexOf(Math.max(...offsets));
  if (offsets[far] <= tolerance) return [a, b];
  return [...simplified(line.slice(0, far + 1), tolerance), ...simplified(line.slice(far), tolerance).slice(1)];
}

/** Where a horizontal line crosses some rings, from left to right. */
function crossings(rings, y) {
  const crossing = rings.flatMap(edges).filter(([a, b]) => a[1] <= y !== b[1] <= y);
  return crossing.map(([a, b]) => a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])).sort((p, q) => p - q);
}

const encloses = (ring, [x, y]) => crossings([ring], y).filter((at) => at < x).length % 2 === 1;

/** The corners of the cell around a site. Each names the area beyond the edge that starts there. */
function cellOf(site, sites) {
  const { left, top, right, bottom } = frame;
  let cell = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ].map((at) => ({ at, beyond: '' }));
  for (const other of sites.filter((each) => each !== site)) {
    const side = ({ at }) => distance(at, site.at) ** 2 - distance(at, other.at) ** 2;
    cell = edges(cell).flatMap(([a, b]) => {
      const share = side(a) / (side(a) - side(b));
      const at = a.at.map((value, axis) => value + share * (b.at[axis] - value));
      if (side(a) <= 0) return side(b) <= 0 ? [a] : [a, { at, beyond: other.name }];
      return side(b) <= 0 ? [{ at, beyond: a.beyond }] : [];
    });
  }
  return cell;
}

/** Joins an area's cells into one ring, by chaining the edges that face other areas. */
function outlineOf(name, sites) {
  const cells = sites.filter((site) => site.name === name).map((site) => cellOf(site, sites));
  const outer = cells.flatMap(edges).filter(([a]) => a.beyond !== name);
  const ring = [];
  for (let edge = outer.pop(); edge; ) {
    ring.push(edge[0].at);
    const end = edge[1].at;
    const next = outer.findIndex(([a]) => distance(a.at, end) < 1e-6);
    edge = next < 0 ? null : outer.splice(next, 1)[0];
  }
  if (outer.length > 0) throw new Error(`the sites of ${name} do not make one piece`);
  return ring;
}

/** Bends straight borders, alike for the areas on both sides. */
function meandering(ring, sway) {
  const points = edges(ring).flatMap(([a, b]) => {
    const steps = Math.ceil(distance(a, b) / 6);
    return Array.from({ length: steps }, (_, i) => a.map((value, axis) => value + (i / steps) * (b[axis] - value)));
  });
  const wave = (u, v) => sway * (Math.sin(u / 11 + v / 29) + 0.5 * Math.sin(u / 4.7 - v / 7.3));
  return points.map(([x, y]) => [x + wave(y, x), y + wave(x + 40, y)]);
}

function divide(areas, unowned, sway) {
  const named = Object.entries({ ...areas, '': unowned });
  const sites = named.flatMap(([name, places]) => places.map((place) => ({ name, at: project(place) })));
  return Object.keys(areas).map((name) => ({
    name,
    at: project(areas[name][0]),
    rings: [meandering(outlineOf(name, sites), sway)],
  }));
}

/** Paints the areas on a grid as the board does, and measures each border there. */
function neighbours(areas, shores) {
  const width = frame.right - frame.left;
  const borders = new Map();
  let above = [];
  for (let y = frame.top + 0.5; y < frame.bottom; y++) {
    const covered = (rings) => {
      const row = new Array(width).fill(false);
      const xs = crossings(rings, y).map((x) => Math.round(x - frame.left));
      for (let i = 0; i < xs.length; i += 2) row.fill(true, Math.max(xs[i], 0), Math.max(xs[i + 1], 0));
      return row;
    };
    const dry = covered(shores.all);
    const within = { sea: dry.map((is) => !is), mainland: covered(shores.continent), island: dry };
    const row = new Array(width).fill('');
    for (const { name, kind, rings } of areas) {
      for (const [x, inside] of covered(rings).entries()) if (inside && within[kind][x]) row[x] = name;
    }
    for (const [x, name] of row.entries()) {
      for (const other of [row[x - 1], above[x]].filter((each) => name && each && each !== name)) {
        for (const key of [`${name}|${other}`, `${other}|${name}`]) borders.set(key, (borders.get(key) ?? 0) + 1);
      }
    }
    above = row;
  }
  const joined = (a, b) =>
    borders.get(`${a}|${b}`) >= shortestBorder ||
    straits.some(({ between }) => a !== b && between.includes(a) && between.includes(b));
  return (name) => areas.map((area) => area.name).filter((other) => joined(name, other));
}

function pathOf(rings) {
  const step = (from, to) => to.map((value, axis) => (Math.round(value * 10) - Math.round(from[axis] * 10)) / 10);
  const moves = (ring) => ring.slice(1).flatMap((to, i) => step(ring[i], to));
  const text = rings.map((ring) => `M${step([0, 0], ring[0]).join(' ')}l${moves(ring).join(' ')}z`).join('');
  return text.replaceAll(' -', '-').replaceAll(/\b0\./g, '.');
}

const all = coastlines(frame, 0.45);
const under = (places) => all.filter((ring) => places.some((place) => encloses(ring, project(place))));
const euboea = [23.8, 38.55];
const continent = [...under(Object.values(mainland).map(([first]) => first)), ...under([euboea])];
const lakes = all.filter((ring) => continent.some((shore) => shore !== ring && encloses(shore, ring[0])));
const shores = { all, continent: [...new Set([...continent, ...lakes])] };
const areas = [
  ...divide(seas, openWater, 0.8).map((area) => ({ ...area, kind: 'sea' })),
  ...divide(mainland, wilderness, 2).map((area) => ({ ...area, kind: 'mainland' })),
  ...Object.entries(islands).map(([name, places]) => ({
    name,
    at: project(places[0]),
    rings: under(places),
    kind: 'island',
  })),
];
const touching = neighbours(areas, shores);
const drawing = {
  credit: 'Made by scripts/innersea-map.mjs, with coastlines from Natural Earth.',
  frame,
  continent: pathOf(shores.continent),
  islands: pathOf(all.filter((ring) => !shores.continent.includes(ring))),
  straits: straits.filter(({ across }) => across).map(({ across }) => across.flatMap(project).map(Math.round)),
  areas: areas.map(({ name, kind, at, rings }) => ({
    name,
    kind,
    x: Math.round(at[0]),
    y: Math.round(at[1]),
    touches: touching(name),
    outline: pathOf(rings),
  })),
};
const cover = {
  box: '560 105 368 230',
  coast: pathOf(coastlines({ left: 540, top: 90, right: 950, bottom: 350 }, 0.9)),
};
for (const [name, content] of Object.entries({ map: drawing, cover })) {
  const file = new URL(`../src/boards/innersea/${name}.gen.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(content, null, 1)}\n`);
}
