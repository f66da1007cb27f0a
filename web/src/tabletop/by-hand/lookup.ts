import { countOf, faceOf, isSmall, placeOf, slotsOf, topZones, within } from '../model';
import type { ByHand, Piece, Table, Zone } from '../view.gen';

/** What a player has in hand: one piece, or a whole zone to deal from. */
export interface Held {
  readonly zone: Zone;
  /** What requests call it. Others' moves leave that as it is, unless they take the piece. */
  readonly handle: string;
  readonly piece?: Piece;
  readonly place?: string;
}

/** One position of a table, indexed by the places that the page draws and the handles that requests use. */
export class Lookup {
  readonly zones: ReadonlyMap<string, Zone>;
  private readonly byPlace = new Map<string, Held>();
  private readonly byHandle = new Map<string, Held>();

  readonly table: Table;
  readonly hand: ByHand;

  private readonly names: readonly string[];

  constructor(table: Table, hand: ByHand, names: readonly string[]) {
    this.names = names;
    this.table = table;
    this.hand = hand;
    const zones = topZones(table).flatMap(within);
    this.zones = new Map(zones.map((zone) => [zone.id, zone]));
    for (const zone of zones) {
      this.byHandle.set(this.handleOf(zone), { zone, handle: this.handleOf(zone) });
      zone.pieces?.forEach((piece, index) => {
        const place = placeOf(zone, index);
        const handle = hand.handles[place];
        if (!handle) return;
        this.byPlace.set(place, { zone, handle, piece, place });
        if (!this.byHandle.has(handle)) this.byHandle.set(handle, { zone, handle, piece, place });
      });
    }
  }

  handleOf(zone: Zone): string {
    return this.hand.handles[zone.id] ?? zone.id;
  }

  find(handle: string | undefined): Held | undefined {
    return this.byHandle.get(handle ?? '');
  }

  at(place: string | undefined): Held | undefined {
    return this.byPlace.get(place ?? '');
  }

  isDisplay({ id }: Zone): boolean {
    return Boolean(this.hand.displays?.includes(id));
  }

  /** The only zones to which a piece may go, if it is confined. */
  homesOf(handle: string): readonly string[] | undefined {
    const { confined = {} } = this.hand;
    return Object.hasOwn(confined, handle) ? confined[handle] : undefined;
  }

  canGo({ zone, piece, handle }: Held, to: Zone): boolean {
    // A pawn that joins another on a space stands beside it, and not on it.
    const host = this.at(to.id.slice(0, to.id.lastIndexOf('.')))?.piece;
    if (host && isSmall(host) && host.kind === (piece ?? zone.pieces?.at(-1))?.kind && countOf(to) === 0) return false;
    if (!piece && this.isDisplay(zone)) return false;
    return this.homesOf(handle)?.includes(to.id) ?? !(to.spaces || this.isDisplay(to));
  }

  nameOf({ zone, piece }: Held): string {
    if (piece) return faceOf(this.table, piece.face)?.name ?? `the hidden ${piece.kind}`;
    const owner = this.names[this.table.players?.findIndex(({ zones }) => zones?.includes(zone)) ?? -1];
    return `${owner ? `${owner}’s` : 'the'} ${zone.label}`;
  }

  /** Where a die, a token or a pawn goes that is put on a card or a tile of a row. */
  zoneOn(place: string | undefined, held: Held): Zone | undefined {
    const [host, piece] = [this.at(place), held.piece ?? held.zone.pieces?.at(-1)];
    const fits = host?.piece && host.zone.kind === 'row' && !isSmall(host.piece) && piece && isSmall(piece);
    return fits ? host.piece?.attached?.find((zone) => zone !== held.zone && this.canGo(held, zone)) : undefined;
  }

  /** How many can be moved at once with what is held. */
  mostOf({ zone, place }: Held): number {
    if (!place) return countOf(zone);
    const alike = slotsOf(zone, true).find(({ places }) => places.includes(place));
    return (this.hand.handfuls && alike?.places.length) || 1;
  }

  /** A player's zones, less the one for a private look. */
  zonesOf(seat: number): Zone[] {
    return (this.table.players?.[seat]?.zones ?? []).filter(
      ({ id }) => id !== this.hand.looking && !id.startsWith('('),
    );
  }

  /** The zone of a player's that suits a pile's pieces: one named after them, one that has some, or one of their kind. */
  zoneFor(pile: Zone, seat: number): Zone | undefined {
    const top = pile.pieces?.at(-1);
    const zones = this.zonesOf(seat).filter((zone) => zone.kind === 'hand' || zone.kind === 'row');
    const stem = (name: string) => name.toLowerCase().replace(/s?(\.\d)?$/, '');
    const isNamedAfter = (zone: Zone, back: string | undefined) => back !== undefined && stem(zone.id) === stem(back);
    const free = zones.filter((zone) => !Object.keys(this.table.backs ?? {}).some((back) => isNamedAfter(zone, back)));
    // A card is drawn in secret, even if some like it have been played.
    const suits = ({ kind }: Zone) => kind === (top && isSmall(top) ? 'row' : 'hand');
    return (
      zones.find((zone) => suits(zone) && isNamedAfter(zone, top?.back)) ??
      zones.find((zone) => suits(zone) && zone.pieces?.some(({ back }) => back === top?.back)) ??
      free.find(suits) ??
      zones.find(suits) ??
      zones[0]
    );
  }

  /** The requests that bring back to a pile all the pieces of its kind, as far as their backs tell. */
  gathering(pile: Zone): string[] {
    const { holds = {} } = this.hand;
    const belongs = ({ back = '' }: Piece) => holds[pile.id]?.includes(back);
    const around = this.table.players?.find(({ zones }) => zones?.includes(pile))?.zones ?? topZones(this.table);
    return around
      .flatMap((zone) => zone.spaces ?? (Object.hasOwn(holds, zone.id) ? [] : zone))
      .flatMap((zone) => {
        const { pieces = [] } = zone;
        if (pieces.length > 0 && pieces.every(belongs)) return `move all from ${zone.id} to ${pile.id}`;
        const named = pieces.flatMap((piece, i) => (belongs(piece) && this.at(placeOf(zone, i))) || []);
        return named.map(({ handle }) => `move ${handle} to ${pile.id}`);
      });
  }

  /** The piles from which a player would draw. */
  pilesOf(seat: number): Zone[] {
    return [...this.zonesOf(seat), ...(this.table.zones ?? [])].filter(({ kind }) => kind === 'pile');
  }
}

/** How a piece arrives, as the end of a request. */
export type Arrival = '' | ' face down' | ' on top' | ' at the bottom';

/** The request that takes some or all of what is held to another zone. */
export function moveRequest({ piece, handle }: Held, many: number | 'all', to: string, arrival: Arrival): string {
  const pieces = many === 1 ? `move ${handle}` : `move ${many} like ${handle}`;
  const ofZone = `${many === 'all' ? 'move all' : `deal ${many}`} from ${handle}`;
  return `${piece ? pieces : ofZone} to ${to}${arrival}`;
}
