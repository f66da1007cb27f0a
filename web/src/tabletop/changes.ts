// Reads the latest events: which pieces went where, and which dice were rolled.

import { type GameEvent, sum } from '../kit';
import { countOf, placeOf, placesIn, topZones, within } from './model';
import type { Piece, Table, Zone } from './view.gen';

/** Pieces that went from one zone to another. */
export interface Journey {
  readonly piece: Piece;
  readonly count: number;
  readonly from: Zone;
  readonly to: Zone;
  /** The places of a single piece, where they are known. */
  readonly left?: string;
  readonly reached?: string;
}

export interface Changes {
  readonly journeys: readonly Journey[];
  readonly rolls: ReadonlyMap<string, number>;
  /** Rows that were emptied just after a piece joined them, such as a trick, with what lay there for that moment. */
  readonly fleeting: ReadonlyMap<string, Piece[]>;
}

export function zoneNumbered(table: Table, number: number | undefined): Zone | undefined {
  for (const zone of topZones(table)) {
    if (zone.number === undefined || number === undefined) continue;
    const found = number === zone.number ? zone : zone.spaces?.[number - zone.number - 1];
    if (found) return found;
  }
  return undefined;
}

export const hasNumbers = (table: Table) => topZones(table).some(({ number }) => number !== undefined);

export function changesOf(before: Table, after: Table, events: readonly GameEvent[]): Changes {
  const journeys: Journey[] = [];
  const rolls = new Map<string, number>();
  const joined = new Map<string, Piece[]>();
  const fleeting = new Map<string, Piece[]>();
  const faces = Object.entries({ ...before.faces, ...after.faces });
  for (const { kind, args, step } of events) {
    if (kind === 'die') {
      const zone = zoneNumbered(after, args[1]);
      // Which die of a hand was rolled is not told.
      const places = zone ? placesIn(zone).filter((_, i) => zone.kind === 'hand' || i === args[3]) : [];
      for (const place of places) rolls.set(place, step);
    }
    const [from, to] = [zoneNumbered(before, args[1]), zoneNumbered(after, args[2])];
    if (kind !== 'move' || !from || !to) continue;
    const face = faces.find(([, { number }]) => number === args[0])?.[0];
    const [left, reached] = [from, to].map(({ pieces = [] }) => pieces.findLastIndex((it) => face && it.face === face));
    const known = to.pieces?.[reached ?? -1] ?? from.pieces?.[left ?? -1];
    const like = known ?? from.pieces?.at(-1) ?? to.pieces?.at(-1);
    if (!like) continue;
    const piece = known ?? { kind: like.kind, back: like.back, face };
    const place = (zone: Zone, index = -1) => (index < 0 ? undefined : placeOf(zone, index));
    journeys.push({ piece, count: args[3] ?? 1, from, to, left: place(from, left), reached: place(to, reached) });
    const passing = joined.get(from.id);
    if (passing && countOf(zoneNumbered(after, args[1]) ?? from) === 0) fleeting.set(from.id, passing);
    if (to.kind === 'row' && face) {
      joined.set(to.id, [...(joined.get(to.id) ?? zoneNumbered(before, args[2])?.pieces ?? []), piece]);
    }
  }
  const step = events.at(-1)?.step;
  for (const zone of step === undefined ? [] : topZones(after).flatMap(within)) {
    zone.pieces?.forEach(({ kind, mark }, i) => {
      if (kind === 'die' && mark) rolls.set(placeOf(zone, i), step ?? 0);
    });
  }
  return { journeys, rolls, fleeting };
}

/** The table with some shared rows as they were for a moment. */
export function withFleeting(before: Table, after: Table, fleeting: Changes['fleeting']): Table {
  const zones = after.zones?.map((zone) => ({ ...zone, pieces: fleeting.get(zone.id) ?? zone.pieces }));
  return { ...after, zones, faces: { ...before.faces, ...after.faces }, backs: { ...before.backs, ...after.backs } };
}

/** The latest roll of dice that are no pieces, or of a handful by hand. */
export interface Roll {
  readonly step: number;
  readonly seat: number;
  readonly text: string;
  readonly dice: number;
  readonly total: number;
}

export function lastRollOf(events: readonly GameEvent[]): Roll | undefined {
  const at = events.findLastIndex(({ kind, args }) => kind === 'roll' || (kind === 'dice' && args[2]));
  const last = events[at];
  if (!last) return undefined;
  if (last.kind === 'dice') return { ...last, total: last.args[0] ?? 0, dice: last.args[1] ?? 1 };
  // Rolls that follow each other are one handful.
  const isApart = ({ kind, seat, step }: GameEvent) => kind !== 'roll' || seat !== last.seat || step !== last.step;
  const handful = events.slice(events.slice(0, at).findLastIndex(isApart) + 1, at + 1);
  return { ...last, dice: handful.length, total: sum(handful.map(({ args }) => args[0] ?? 0)) };
}
