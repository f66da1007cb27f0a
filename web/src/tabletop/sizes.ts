// How much room each thing on the table takes, in pixels.

import { sum, upTo } from '../kit';
import { type FittedBoard, fitBoard, hasNames, type Size } from './geometry';
import { iconFor } from './icons';
import { isHeap } from './model';
import type { Needs } from './needs';
import type { Counter, Piece, Table, Zone } from './view.gen';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** Pieces side by side. */
export interface Spread {
  readonly piece: Size;
  readonly unit: number;
  readonly columns: number;
  readonly lines: number;
  readonly step: number;
  readonly lineHeight: number;
  readonly grouped: boolean;
  /** The height of the counters under a piece. */
  readonly pips: number;
  /** The height of each zone under a piece. */
  readonly attached: readonly number[];
}

export type Item = Size &
  (
    | { readonly is: 'spread'; readonly id: string; readonly spread: Spread }
    | { readonly is: 'heap'; readonly id: string; readonly unit: number }
    | { readonly is: 'board'; readonly id: string; readonly fit: FittedBoard; readonly labelled: boolean }
    | { readonly is: 'chip'; readonly id: string }
    | { readonly is: 'counter'; readonly index: number; readonly form: 'large' | 'named' | 'short' }
    | { readonly is: 'name' | 'rest' | 'roll' }
  );

export type Placed = Item & Box;

/** What sizes depend on. */
export interface Measure {
  readonly table: Table;
  readonly needs: Needs;
  readonly touch: boolean;
  /** The width of a card. */
  readonly unit: number;
  /** Any cards may overlap. */
  readonly tight: boolean;
  aspectOf(board: Zone): number | undefined;
}

export const gap = 6;
export const padding = 6;
export const labelHeight = 17;
const pipHeight = 16;
/** The side of a die or a token that lies on another piece. */
export const attachedSide = 20;
/** The unit of rivals' pieces, which show only their names. */
export const miniature = 40;
/** Of more pieces than this, alike ones are drawn as one. */
const mostApart = { card: 5, tile: 5, token: 6, pawn: 6, die: 14 };

export function pieceSize(table: Table, { kind, back }: Piece, unit: number, narrow = false): Size {
  const square = (side: number) => ({ w: Math.round(side), h: Math.round(side) });
  if (unit <= miniature) {
    return kind === 'card' ? { w: narrow ? 29 : 58, h: 40 } : kind === 'tile' ? { w: 58, h: 40 } : square(30);
  }
  if (kind === 'tile') return square(Math.max(58, unit * 0.86));
  if (kind !== 'card') return square(Math.max(36, unit * (kind === 'die' ? 0.56 : 0.44)));
  const { width = 63, height = 88 } = table.backs?.[back ?? ''] ?? {};
  const scale = (unit * 1.18) / Math.sqrt(width * height);
  return { w: Math.round(width * scale), h: Math.round(height * scale) };
}

const textWidth = (text: string, letter: number) => Math.ceil(Math.min(text.length, 22) * letter);

export function zoneItem(measure: Measure, zone: Zone, width: number, least = 1): Item {
  const { table, needs, touch, tight } = measure;
  const { id } = zone;
  if (zone.spaces?.length) {
    const largest = Math.max(hasNames(zone) ? 44 : 32, Math.min(measure.unit * 0.5, 52));
    const fit = fitBoard(needs.shapes, zone, { w: width, h: 9999 }, largest, measure.aspectOf(zone));
    return { is: 'board', id, fit, labelled: true, w: fit.w, h: fit.h + labelHeight };
  }
  const need = needs.of(zone);
  const sample = need.sample ?? needs.usual;
  // What is seldom read takes less room: a zone that has held nothing, and a heap.
  const share = !need.sample && least === 1 ? 0.55 : isHeap(zone) ? 0.74 : 1;
  const unit = Math.min(measure.unit, Math.max(miniature + 10, measure.unit * share));
  const sizes = [sample, ...need.shapes].map((it) => pieceSize(table, it, unit, need.fans));
  const piece = { w: Math.max(...sizes.map(({ w }) => w)), h: Math.max(...sizes.map(({ h }) => h)) };
  const label = Math.min(width, textWidth(zone.label, 7) + 2 * padding + 4);
  const frameHeight = labelHeight + padding + 2;
  if (isHeap(zone))
    return { is: 'heap', id, unit, w: Math.max(piece.w + 2 * padding + 4, label), h: piece.h + frameHeight };

  const grouped = unit <= miniature ? sample.kind !== 'die' || need.pieces > 8 : need.pieces > mostApart[sample.kind];
  const slots = Math.max(grouped ? need.groups : need.pieces, least);
  const whole = piece.w + (unit <= miniature ? 3 : gap + 1);
  const overlaps = (need.fans || tight) && sample.kind === 'card' && unit > miniature;
  const closest = overlaps ? Math.max(touch ? 36 : 28, piece.w * (need.fans ? 0.4 : 0.6)) : whole;
  const room = Math.max(0, width - 2 * padding - piece.w);
  const lines = Math.ceil(slots / (1 + Math.floor(room / closest)));
  const columns = Math.ceil(slots / lines);
  const step = columns > 1 ? Math.min(whole, room / (columns - 1)) : whole;
  const abreast = Math.max(1, Math.floor((Math.min(piece.w, step) - 2) / attachedSide));
  const attached = need.attached.map((most) => most && Math.min(Math.ceil(most / abreast), 3) * attachedSide + 6);
  const pips = need.pips && need.pips * pipHeight + 2;
  const lineHeight = piece.h + pips + sum(attached) + whole - piece.w;
  return {
    is: 'spread',
    id,
    spread: { piece, unit, columns, lines, step, lineHeight, grouped, pips, attached },
    w: Math.max(Math.floor(piece.w + (columns - 1) * step) + 2 * padding, label),
    h: lines * lineHeight - (whole - piece.w) + frameHeight,
  };
}

export function chipItem(zone: Zone, touch: boolean): Item {
  return { is: 'chip', id: zone.id, w: textWidth(zone.label, 6.4) + 38, h: touch ? 30 : 26 };
}

export function counterItem(counter: Counter, index: number, form: 'large' | 'named' | 'short'): Item {
  const digits = String(counter.value).length;
  const label = textWidth(counter.label, 6.5) + (digits > 1 ? 12 : 4);
  if (counter.flag) return { is: 'counter', index, form: 'named', w: label + 38, h: 26 };
  if (form === 'large') return { is: 'counter', index, form, w: Math.max(label, 40, 15 * digits) + 58, h: 48 };
  // Only a counter of one word is known by its icon alone.
  const short = form === 'short' && iconFor(counter.icon, counter.label) && (counter.icon || !/\s/.test(counter.label));
  const w = (short ? 50 : label + 54) + 11 * Math.max(0, digits - 2);
  return { is: 'counter', index, form: short ? 'short' : 'named', w, h: 26 };
}

export interface Group extends Size {
  readonly items: readonly Placed[];
}

/** Sets items in lines, as words are set. Each line is centred, or starts at the left. */
export function flow(items: readonly Item[], width: number, centred: boolean, space = gap): Group {
  const lines: Item[][] = [];
  const lengthOf = (line: readonly Item[]) => line.reduce((total, { w }) => total + w + space, -space);
  for (const item of items) {
    const line = lines.at(-1);
    if (line && lengthOf([...line, item]) <= width) line.push(item);
    else lines.push([item]);
  }
  const w = Math.max(0, ...lines.map(lengthOf));
  const placed: Placed[] = [];
  let y = 0;
  for (const line of lines) {
    const h = Math.max(...line.map((item) => item.h));
    let x = centred ? (w - lengthOf(line)) / 2 : 0;
    for (const item of line) {
      placed.push({ ...item, x, y: y + (h - item.h) / 2 });
      x += item.w + space;
    }
    y += h + space;
  }
  return { items: placed, w, h: Math.max(0, y - space) };
}

/** Sets zones in lines. If they need several, the widest tries to share one with the others. */
export function flowZones(items: (width: number, index: number) => Item, count: number, width: number, space: number) {
  const whole = upTo(count).map((i) => items(width, i));
  const widest = whole.findIndex(({ w }) => w === Math.max(...whole.map((it) => it.w)));
  const left = width - sum(whole.map(({ w }, i) => (i === widest ? 0 : w + space)));
  // Only many zones, or several on a phone, are worth taking out of their declared order.
  const tries = count > (width < 420 ? 3 : 5) ? [whole, whole.toSorted((a, b) => b.w - a.w)] : [whole];
  if (count > 1 && left >= 120) tries.push(whole.with(widest, items(left, widest)));
  return tries.map((it) => flow(it, width, true, space)).reduce((best, it) => (it.h < best.h - 8 ? it : best));
}

export function moved({ items }: Group, x: number, y: number): Placed[] {
  return items.map((item) => ({ ...item, x: Math.round(item.x + x), y: Math.round(item.y + y) }));
}

/** The room that something takes with the gap after it, if it takes any. */
export const withGap = (length: number, space = gap) => (length > 0 ? length + space : 0);
