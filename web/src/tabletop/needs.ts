// What a table has needed room for so far. Needs only grow, so that zones keep their places as pieces come and go.

import type { Shapes } from './geometry';
import { countOf, faceOf, isSmall, placesIn, playingCard, slotsOf, topZones, within } from './model';
import type { Controls } from './scene';
import type { Counter, Piece, Table, Zone } from './view.gen';

interface ZoneNeeds {
  /** For each piece by itself, and with alike pieces drawn as one. */
  pieces: number;
  groups: number;
  /** The largest kind of piece that has lain there. */
  sample?: Piece;
  /** One piece of each shape that has lain there. */
  shapes: Piece[];
  /** The most counters that one of its cards or tiles has had. */
  pips: number;
  /** A corner of each piece is enough to know it, so they may overlap. */
  fans: boolean;
  /** The viewer has known the face of a piece that lay face down there. */
  peeked: boolean;
  /** For each zone under its pieces, the most dice, tokens and pawns in one, and at least 1 once it is used. */
  attached: number[];
  /** A move has named it, so it shows until it is empty again, even if its place is off the table. */
  named: boolean;
}

const bySize = ['pawn', 'token', 'die', 'tile', 'card'];
/** Of more counters than this, those that have never left 0 for anyone are not shown. */
const mostCounters = { own: 10, rival: 5 };

export class Needs {
  readonly shapes: Shapes = new Map();
  /** A piece like most on the table, for a zone that has held none yet. */
  usual: Piece = { kind: 'card' };
  trayWidth = 0;
  /** Some cards or tiles have a text, which small ones cannot show. */
  hasTexts = false;
  private readonly zones = new Map<string, ZoneNeeds>();
  private readonly usedCounters = new Set<string>();

  of(zone: Zone): ZoneNeeds {
    const needs = this.zones.get(zone.id) ?? {
      pieces: 0,
      groups: 0,
      shapes: [],
      pips: 0,
      fans: true,
      peeked: false,
      attached: [],
      named: false,
    };
    this.zones.set(zone.id, needs);
    return needs;
  }

  /** Takes in a position, and returns a text that changes whenever the layout must. */
  note(table: Table, { named, trayWidth }: Controls): string {
    for (const zone of topZones(table)) {
      const needs = this.of(zone);
      const isNamed = (part: Zone) => named.has(part.id) || placesIn(part).some((place) => named.has(place));
      const parts = zone.place === 'off' ? within(zone) : [];
      needs.named = parts.some(isNamed) || (needs.named && parts.some(countOf));
      needs.pieces = Math.max(needs.pieces, zone.pieces?.length ?? 0);
      needs.groups = Math.max(needs.groups, slotsOf(zone, true).length);
      for (const piece of zone.pieces ?? []) {
        piece.attached?.forEach((it, i) => {
          const used = countOf(it) > 0 || named.has(it.id) ? 1 : 0;
          needs.attached[i] = Math.max(needs.attached[i] ?? 0, used, it.pieces?.filter(isSmall).length ?? 0);
        });
        if (bySize.indexOf(piece.kind) > bySize.indexOf(needs.sample?.kind ?? '')) needs.sample = piece;
        if (!needs.shapes.some(({ kind, back }) => kind === piece.kind && back === piece.back))
          needs.shapes.push(piece);
        if (!isSmall(piece)) {
          needs.pips = Math.max(needs.pips, piece.counters?.filter(({ value }) => value !== 0).length ?? 0);
          this.hasTexts ||= Boolean(faceOf(table, piece.face)?.text);
        }
        needs.peeked ||= Boolean(piece.face && piece.face_down);
        needs.fans &&= piece.kind === 'card' && (!piece.face || Boolean(playingCard(faceOf(table, piece.face))));
      }
    }
    const samples = [...this.zones.values()].flatMap(({ sample }) => sample ?? []);
    this.usual = samples.sort((a, b) => bySize.indexOf(b.kind) - bySize.indexOf(a.kind))[0] ?? this.usual;
    this.trayWidth = Math.max(this.trayWidth, trayWidth);
    const lists = [table.counters, ...(table.players ?? []).map(({ counters }) => counters)];
    lists.forEach((list, n) => {
      for (const { label, value } of list ?? []) if (value !== 0) this.usedCounters.add(`${n > 0} ${label}`);
    });
    return JSON.stringify([
      [...this.zones],
      this.trayWidth,
      this.hasTexts,
      this.usedCounters.size,
      lists.map((it) => it?.map(({ value }) => String(value).length)),
    ]);
  }

  shown(zones: readonly Zone[] = []): Zone[] {
    return zones.filter((zone) => zone.place !== 'off' || this.of(zone).named);
  }

  /** The counters to show, each with its index. */
  counters(list: readonly Counter[] = [], of: 'table' | 'own' | 'rival' = 'table'): [number, Counter][] {
    const few = list.length <= mostCounters[of === 'rival' ? of : 'own'];
    return [...list.entries()].filter(([, { label }]) => few || this.usedCounters.has(`${of !== 'table'} ${label}`));
  }
}
