// Lays out what lies in front of each player.

import { sum, upTo } from '../kit';
import type { Size } from './geometry';
import {
  type Box,
  chipItem,
  counterItem,
  flow,
  flowZones,
  gap,
  type Item,
  type Measure,
  miniature,
  moved,
  type Placed,
  withGap,
  zoneItem,
} from './sizes';
import type { Zone } from './view.gen';

/** How much of a rival shows: small pieces, a chip for each zone, only the counters, or one line. */
export type Fold = 'open' | 'chips' | 'counters' | 'line';

export interface Mat extends Size {
  readonly seat: number;
  readonly items: readonly Placed[];
}

const [inset, topInset, tight] = [6, 7, 4];

/** The name and the counters stand above the zones, or in a column of this width beside them. */
const headColumns = [0, 140, 280];

export function mat(measure: Measure, seat: number, fold: Fold | 'own', width: number, heads = headColumns): Mat {
  const { table, needs, touch } = measure;
  const player = table.players?.[seat];
  const inner = width - 2 * inset;
  const zones = needs.shown(player?.zones);
  const counters = needs
    .counters(player?.counters, fold === 'own' ? fold : 'rival')
    .map(([i, counter]) => counterItem(counter, i, fold === 'own' ? 'named' : 'short'));
  const name = (w: number): Item => ({ is: 'name', w: Math.min(w, inner), h: touch ? 32 : 28 });
  const done = (items: Placed[], h: number) => ({ seat, items, w: width, h: h + topInset + inset });

  const rest: Item[] = zones.length + counters.length > 0 ? [{ is: 'rest', w: 34, h: touch ? 32 : 28 }] : [];
  if (fold === 'counters') {
    const all = flow([name(Math.max(inner - rest.length * 38, 116)), ...rest, ...counters], inner, false, tight);
    return done(moved(all, inset, topInset), all.h);
  }
  if (fold === 'line') {
    let free = inner - rest.length * 38;
    const fitting: Item[] = [];
    for (const counter of counters.slice(0, 3)) {
      if (free - counter.w < 116) break;
      fitting.push(counter);
      free -= counter.w + tight;
    }
    const line = flow([name(free), ...fitting, ...rest], inner, false, tight);
    return done(moved(line, inset, topInset), line.h);
  }

  const own = fold === 'own';
  const few = counters.reduce((total, { w }) => total + w + tight, 0);
  const small = { ...measure, unit: miniature };
  // On a phone, the cards that one holds need the room more than those that one has played.
  const holdsCards = zones.some((zone) => zone.kind === 'hand' && needs.of(zone).sample?.kind === 'card');
  const played = width < 420 && touch && holdsCards ? { ...measure, unit: Math.min(measure.unit, 58) } : measure;
  const zoneAt = (room: number, i: number) => {
    const zone = zones[i] as Zone;
    if (own) return zoneItem(zone.kind === 'row' ? played : measure, zone, room);
    // On a phone, a zone that has held nothing is not worth a box.
    const worthRoom = zone.spaces ? zone.spaces.length <= 30 : !touch || needs.of(zone).sample;
    return fold === 'open' && worthRoom ? zoneItem(small, zone, room) : chipItem(zone, touch);
  };
  // Zones go beside the name if that leaves them ample room, or all that they need.
  const enough = Math.min(220, sum(zones.map((_, i) => zoneAt(inner, i).w + gap)));
  const columns = new Set(heads.map((column) => (zones.length > 0 && inner - column >= enough ? column : 0)));
  const tries = [...columns].map((column) => {
    const headWidth = column || inner;
    const plate = name(headWidth - few >= 116 ? headWidth - few : Math.min(headWidth, column ? 140 : 170));
    const head = flow([plate, ...counters], headWidth, false, tight);
    const room = inner - withGap(column);
    const body = flowZones(zoneAt, zones.length, room, own ? gap : tight);
    const [x, y] = [inset + withGap(column) + (room - body.w) / 2, column ? 0 : head.h + tight];
    const h = body.h > 0 ? Math.max(head.h, y + body.h) : head.h;
    return done([...moved(head, inset, topInset), ...moved(body, x, topInset + y)], h);
  });
  return tries.reduce((best, it) => (it.h < best.h ? it : best));
}

/** Seats rivals in as few lines as suit them. In a column they start at the top, and otherwise are centred. */
export function matsInLines(measure: Measure, seats: readonly number[], fold: Fold, width: number, column: boolean) {
  const hasZones = fold === 'open' || fold === 'chips';
  const [narrowest, widest] = [hasZones ? 112 : 150, column ? width : 440];
  const tries = upTo(seats.length)
    .map((n) => ({ across: n + 1, w: Math.floor(Math.min((width + gap) / (n + 1) - gap, widest)) }))
    .filter(({ across, w }) => across === 1 || (w >= narrowest && !(column && w < 180)))
    // All have their names in the same place.
    .flatMap((it) =>
      headColumns.filter((head) => head === 0 || (hasZones && it.w > head + 180)).map((head) => ({ ...it, head })),
    )
    .map(({ across, w, head }) => {
      const mats: (Mat & Box)[] = [];
      let y = 0;
      for (let first = 0; first < seats.length; first += across) {
        const line = seats.slice(first, first + across).map((seat) => mat(measure, seat, fold, w, [head]));
        const h = Math.max(...line.map((it) => it.h));
        const x = Math.round((width + gap - line.length * (w + gap)) / 2);
        mats.push(...line.map((it, i) => ({ ...it, h, x: x + i * (w + gap), y })));
        y += h + gap;
      }
      return { mats, h: y - gap };
    });
  return tries.reduce((best, it) => (it.h < best.h ? it : best), tries[0] ?? { mats: [], h: 0 });
}
