// Lays out the whole table. It tries a few arrangements at each size of card, and keeps the one whose pieces and
// spaces are largest with the least hidden.

import { seatsAfter, upTo } from '../kit';
import { fitBoard, hasNames, hasRoutes, type Size, smallestCell } from './geometry';
import { type Fold, type Mat, mat, matsInLines } from './mats';
import {
  type Box,
  counterItem,
  flow,
  flowZones,
  type Group,
  type Item,
  type Measure,
  miniature,
  moved,
  type Placed,
  withGap,
  zoneItem,
} from './sizes';
import type { Zone } from './view.gen';

export interface Room extends Size {
  /** The table may not be taller. Otherwise the page scrolls, and the height is a wish. */
  readonly fixed: boolean;
}

export interface Layout {
  readonly arrangement: string;
  readonly height: number;
  readonly shared: readonly Placed[];
  readonly mats: readonly (Mat & Box)[];
  readonly tray?: Box;
  readonly score: number;
}

/** Where the players sit. The side is the share of the width that a column of mats takes. */
interface Seating {
  readonly side: number;
  /** One's own mat lies in that column, beside it, or under it across the whole table. */
  readonly own: 'in' | 'beside' | 'under';
  readonly bonus: number;
}

const seatings: readonly Seating[] = [
  { side: 0, own: 'under', bonus: 0.12 },
  { side: 0.22, own: 'under', bonus: 0.04 },
  { side: 0.32, own: 'under', bonus: 0.03 },
  { side: 0.22, own: 'beside', bonus: 0.02 },
  { side: 0.3, own: 'beside', bonus: 0.01 },
  { side: 0.22, own: 'in', bonus: 0.01 },
  { side: 0.36, own: 'in', bonus: 0 },
  { side: 0.48, own: 'in', bonus: -0.01 },
];

interface Setting extends Omit<Measure, 'unit' | 'tight'> {
  readonly room: Room;
  readonly seat: number | null;
  readonly players: number;
  /** The game has rolled a die that is no piece. */
  readonly rolls: boolean;
}

const units = [136, 124, 112, 102, 94, 86, 78, 70, 64, 58, 50, miniature];
const space = 10;
const narrow = 700;
const foldCost: Record<Fold, number> = { open: 0, chips: 0.22, counters: 0.26, line: 0.4 };

export function layOut(setting: Setting, previous: Layout | undefined): Layout {
  const { room, seat, players } = setting;
  const rivals = seatsAfter(seat, players).filter((other) => other !== seat);
  const suits = ({ side, own }: Seating) => side === 0 || (room.w >= narrow && (rivals.length > 0 || own === 'in'));
  const sizes = [...units.map((unit) => ({ unit, tight: false })), { unit: 58, tight: true }];
  const hasCounters = setting.table.players?.some(({ counters }) => counters?.length);
  const folds = (['open', 'chips', 'counters', 'line'] as const).filter((fold) => fold !== 'counters' || hasCounters);
  const layouts = seatings.filter(suits).flatMap((seating) =>
    folds.flatMap((fold) => {
      const side = Math.round(room.w * seating.side);
      const others = matsInLines({ ...setting, unit: miniature, tight: false }, rivals, fold, side || room.w, side > 0);
      return sizes.map((size) => arrange({ ...setting, ...size }, seating, fold, others));
    }),
  );
  // Players keep their seats unless another arrangement is clearly better.
  const worth = (layout: Layout) =>
    layout.score + (layout.arrangement === previous?.arrangement ? 0.08 : 0) - shrinking(previous, layout);
  return layouts.reduce((best, layout) => (worth(layout) > worth(best) ? layout : best));
}

/** The cost of making the main board smaller than it was. As hands grow, their cards give way first. */
function shrinking(before: Layout | undefined, after: Layout): number {
  const [plenty, weight] = [70, 8];
  const cellOf = (layout: Layout | undefined) => {
    const main = layout?.shared.find((item) => item.is === 'board' && !item.labelled);
    if (main?.is !== 'board') return 0;
    // A board of a few large spaces has room to spare.
    return main.fit.zooms ? main.fit.cell : Math.min(main.fit.cell, plenty);
  };
  return cellOf(after) < cellOf(before) ? weight * (1 - cellOf(after) / cellOf(before)) : 0;
}

function arrange(setting: Setting & Measure, seating: Seating, fold: Fold, others: ReturnType<typeof matsInLines>) {
  const { room, seat, needs, unit, tight, touch } = setting;
  const side = Math.round(room.w * seating.side);
  const width = room.w - withGap(side, space);
  const sideX = room.w - side;
  const [ownX, ownWidth] = seating.own === 'in' ? [sideX, side] : [0, seating.own === 'beside' ? width : room.w];

  const own = seat === null ? undefined : mat(setting, seat, 'own', ownWidth);
  const trayLines = Math.min(Math.ceil(needs.trayWidth / (ownWidth - 10)), room.fixed ? 3 : 6);
  const trayHeight = seat === null ? 0 : trayLines * (touch ? 56 : 48);
  const front = trayHeight + withGap(own?.h ?? 0);
  const [above, below] = [side ? 0 : withGap(others.h), seating.own === 'in' ? 0 : front];
  const middle = shared(setting, { w: width, h: room.h - above - below });
  const needed = Math.max(above + middle.h + below, side ? others.h + (seating.own === 'beside' ? 0 : front) : 0);
  const height = Math.max(needed, room.fixed ? room.h : Math.min(room.h, needed + 60));

  const mats = others.mats.map((it) => ({ ...it, x: it.x + (side ? sideX : 0) }));
  if (own) mats.push({ ...own, x: ownX, y: height - own.h });
  const overflow = Math.max(0, needed - room.h);
  const pieces =
    Math.min(unit / 100, 1) + unit / 1500 + (needs.hasTexts && !room.fixed && unit >= 78 && !tight ? 0.2 : 0);
  // Once the page must be scrolled, a little more of that costs little.
  const scrolling = room.fixed && overflow > 0 ? 2 + overflow / 100 : Math.min(overflow / 450, 0.3 + overflow / 1200);
  // A player chooses while looking at the shared zones: from the tray before scrolling, and from their own mat after.
  const unseen = room.fixed || side ? 0 : Math.max(above + trayHeight, front) + middle.h - room.h;
  const blind = unseen > 0 ? Math.min(0.1 + unseen / 200, needs.hasTexts ? 0.35 : 0.8) : 0;
  const folding =
    foldCost[fold] * (!room.fixed && others.mats.length <= 3 ? 2 : 1) + hiding(setting, fold, others.mats);
  return {
    arrangement: `${seating.side} ${seating.own} ${fold}`,
    height,
    shared: moved(middle, 0, above + (height - above - below - middle.h) / 2),
    mats,
    tray: trayHeight > 0 ? { x: ownX, y: height - front, w: ownWidth, h: trayHeight } : undefined,
    score:
      pieces +
      middle.quality +
      seating.bonus -
      folding -
      (tight ? 0.3 : 0) -
      (unit === miniature ? 0.15 : 0) -
      scrolling -
      blind,
  };
}

/** The further cost of a fold that hides what choices rest on: faces known in private, or on a phone bids and coins. */
function hiding({ table, needs, room }: Setting, fold: Fold, rivals: readonly Mat[]): number {
  const hidesFaces = ({ seat }: Mat) => table.players?.[seat]?.zones?.some((zone) => needs.of(zone).peeked);
  const hidesCounters = ({ seat, items }: Mat) =>
    items.filter(({ is }) => is === 'counter').length < needs.counters(table.players?.[seat]?.counters, 'rival').length;
  return (
    (fold !== 'open' && rivals.some(hidesFaces) ? 0.8 : 0) + (!room.fixed && rivals.some(hidesCounters) ? 0.25 : 0)
  );
}

/** The board that takes what room is left: the one with most spaces, and a track only if there is no other. */
function mainBoard(zones: readonly Zone[]): Zone | undefined {
  const rank = ({ spaces = [], kind }: Zone) => spaces.length + (kind === 'track' ? 0 : 10_000);
  const boards = zones.filter(({ spaces, place = 'middle' }) => spaces?.length && place === 'middle');
  return boards.sort((a, b) => rank(b) - rank(a))[0];
}

function shared(setting: Setting & Measure, room: Size): Group & { quality: number } {
  const main = mainBoard(setting.needs.shown(setting.table.zones));
  const spots = !main ? (['middle'] as const) : room.w < 560 ? (['bottom'] as const) : (['right', 'bottom'] as const);
  const worth = ({ h, quality }: Size & { quality: number }) => quality - Math.max(0, h - room.h) / 100;
  return spots.map((spot) => sharedWith(setting, room, main, spot)).reduce((a, b) => (worth(b) > worth(a) ? b : a));
}

/** Lays out the shared zones, with those that have no place of their own at one spot. */
function sharedWith(setting: Setting & Measure, room: Size, main: Zone | undefined, spot: string) {
  const { table, needs, players } = setting;
  const turned: Record<string, string> = room.w < 560 ? { left: 'top', right: 'bottom' } : {};
  const spotOf = ({ place = 'middle' }: Zone) => (/middle|off/.test(place) ? spot : (turned[place] ?? place));
  const zones = needs.shown(table.zones).filter((zone) => zone !== main);
  // Among few zones, a row that has had a card keeps room for one from each player.
  const least = (zone: Zone) =>
    zones.length <= 3 && !main && needs.of(zone).sample?.kind === 'card' ? Math.min(players, 4) : 1;
  const zonesAt = (place: string, width: number, before: readonly Item[] = []) => {
    const here = zones.filter((zone) => spotOf(zone) === place);
    const item = (w: number, i: number) => {
      const zone = here[i - before.length];
      return zone ? zoneItem(setting, zone, w, least(zone)) : (before[i] as Item);
    };
    return flowZones(item, before.length + here.length, width, space);
  };
  const counters = table.counters ?? [];
  const large = !main && counters.length <= 4 && (zones.length === 0 || (room.h > 250 && zones.length <= 4));
  const figures: Item[] = [
    ...needs.counters(counters).map(([i, counter]) => counterItem(counter, i, large ? 'large' : 'named')),
    ...upTo(setting.rolls ? 1 : 0).map(() => ({ is: 'roll' as const, w: large ? 110 : 92, h: large ? 48 : 26 })),
  ];
  const column = Math.round(room.w * (main ? 0.36 : 0.28));
  const atSide = spot === 'right';
  const left = zonesAt('left', column);
  const right = zonesAt('right', column, atSide ? figures : []);
  const top = zonesAt('top', room.w, atSide ? [] : figures);
  const bottom = zonesAt('bottom', room.w);
  const strips = withGap(top.h, space) + withGap(bottom.h, space);
  const free = { w: room.w - withGap(left.w, space) - withGap(right.w, space), h: room.h - strips };
  const board = main && boardItem(setting, main, free);
  const centre = board ? flow([board.item], free.w, true) : zonesAt('middle', free.w);
  const h = Math.max(left.h, centre.h, right.h);
  const y = withGap(top.h, space);
  const x = (free.w - centre.w) / 2;
  return {
    w: room.w,
    h: h + strips,
    quality: board?.quality ?? 0,
    items: [
      ...moved(top, (room.w - top.w) / 2, 0),
      ...moved(left, x, y + (h - left.h) / 2),
      ...moved(centre, x + withGap(left.w, space), y + (h - centre.h) / 2),
      ...moved(right, room.w - x - right.w, y + (h - right.h) / 2),
      ...moved(bottom, (room.w - bottom.w) / 2, y + h + space),
    ],
  };
}

function boardItem({ needs, room, aspectOf }: Setting, board: Zone, free: Size): { item: Item; quality: number } {
  const [ample, leastHeight] = [hasNames(board) ? 62 : 56, 160];
  // Where the page scrolls, a board is not squeezed to spare it, and boxes of words take no more than they need.
  const largest = !room.fixed && hasNames(board) ? ample : board.kind === 'track' ? 76 : 104;
  const unsqueezed = hasRoutes(board) ? Math.min(free.w * 1.6, room.h) : Math.min(free.w * 1.2, room.h * 0.8);
  const within = { w: free.w, h: Math.max(free.h, room.fixed ? leastHeight : unsqueezed) };
  const fit = fitBoard(needs.shapes, board, within, largest, aspectOf(board));
  const cramped = fit.cell < smallestCell(board) ? 0.4 : 0;
  return {
    item: { is: 'board', id: board.id, fit, labelled: false, w: fit.w, h: fit.h },
    quality: (hasRoutes(board) ? 2.6 : 1.6) * Math.min(fit.cell / ample, 1) + fit.cell / 400 - cramped,
  };
}
