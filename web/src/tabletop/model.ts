// Ways to read a table's description.

import { capital, count } from '../kit';
import type { Counter, Face, Piece, Table, Zone } from './view.gen';

/** One piece, or several alike that are drawn as one. */
export interface Slot {
  readonly piece: Piece;
  readonly places: string[];
}

export const placeOf = (zone: Zone, index: number) => `${zone.id}:${index}`;
export const placesIn = (zone: Zone) => (zone.pieces ?? []).map((_, index) => placeOf(zone, index));
export const countOf = (zone: Zone) => zone.count ?? zone.pieces?.length ?? 0;
export const isHeap = (zone: Zone) => zone.kind === 'pile' || zone.kind === 'stack';
export const isSmall = ({ kind }: Piece) => kind !== 'card' && kind !== 'tile';
export const attachedIn = (zone: Zone) => (zone.pieces ?? []).flatMap((piece) => piece.attached ?? []);

/** A zone with its spaces, and with all that is attached to its pieces. */
export function within(zone: Zone): Zone[] {
  return [zone, ...[...(zone.spaces ?? []), ...attachedIn(zone)].flatMap(within)];
}

export function topZones(table: Table): Zone[] {
  return [...(table.zones ?? []), ...(table.players ?? []).flatMap((player) => player.zones ?? [])];
}

export function faceOf(table: Table, key: string | undefined): Face | undefined {
  if (key === undefined) return undefined;
  return table.faces && Object.hasOwn(table.faces, key) ? table.faces[key] : { name: key };
}

export function slotsOf(zone: Zone, grouped: boolean): Slot[] {
  const several = grouped && countOf(zone) > 1;
  const slots = new Map<string, Slot>();
  zone.pieces?.forEach((piece, index) => {
    const place = placeOf(zone, index);
    // Which face-down piece is which matters, and so does what is attached.
    const alone = !several || piece.face_down || piece.attached?.some(countOf);
    const key = alone ? place : JSON.stringify([piece.face, piece.back, piece.side, piece.owner, piece.counters]);
    if (!slots.get(key)?.places.push(place)) slots.set(key, { piece, places: [place] });
  });
  return [...slots.values()];
}

/** A stack of alike dice, tokens or pawns, of which it does not matter which is taken. */
export function isSupply(zone: Zone): boolean {
  return (
    zone.kind === 'stack' &&
    countOf(zone) > 1 &&
    Boolean(zone.pieces?.every(isSmall)) &&
    slotsOf(zone, true).length === 1
  );
}

/** The rank and suit of a card from the usual pack, which is drawn as such where it is small. */
export function playingCard(face: Face | undefined): { rank: string; suit: string } | undefined {
  const match = face?.name.match(/^(10|[2-9]|ace|jack|queen|king) of (clubs|diamonds|hearts|spades)$/i);
  if (!match?.[1] || !match[2] || face?.text) return undefined;
  return { rank: match[1] === '10' ? '10' : match[1].charAt(0).toUpperCase(), suit: match[2].toLowerCase() };
}

/** A text without the marks for emphasis and icons that a printed card understands. */
export const plain = (text: string) => text.replace(/\*{1,2}([^*]+)\*{1,2}|\{([^{}]+)\}/g, '$1$2');

export const describeCounter = ({ label, value, flag }: Counter) =>
  `${capital(label)}: ${flag ? ['no', 'yes'][value] : value}`;

/** Names some alike pieces for a screen reader. */
export function describePiece(table: Table, names: readonly string[], piece: Piece, copies = 1): string {
  const face = faceOf(table, piece.face);
  const hidden = count(copies, `hidden ${piece.kind}`, piece.kind === 'die' ? 'hidden dice' : undefined);
  return [
    face ? `${copies > 1 ? `${copies} × ` : ''}${face.name}${piece.side ? ` showing ${piece.side}` : ''}` : hidden,
    piece.owner !== undefined && `${names[piece.owner]}’s`,
    piece.face_down && 'face down',
    piece.mark,
    ...(playingCard(face) ? [] : (face?.fields ?? [])).map(({ label, value, place }) => place && `${label} ${value}`),
    ...(piece.counters ?? []).map(describeCounter),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeZone(table: Table, names: readonly string[], zone: Zone): string {
  const mostNamed = 4;
  const slots = slotsOf(zone, true);
  const listed = !isHeap(zone) && slots.length <= mostNamed;
  const pieces = (zone.spaces ?? [zone]).reduce((total, part) => total + countOf(part), 0);
  const contents =
    listed && !zone.spaces
      ? slots.map(({ piece, places }) => describePiece(table, names, piece, places.length)).join('; ')
      : count(pieces, 'piece');
  return [
    `${capital(zone.label)}: ${contents || 'empty'}`,
    ...(zone.counters ?? []).filter(({ value }) => value !== 0).map(describeCounter),
  ].join('. ');
}
