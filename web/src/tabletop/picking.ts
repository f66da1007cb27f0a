// Maps taps onto the legal moves: one move part by part, or a list by selecting and confirming.

import { useMemo } from 'preact/hooks';
import { type BoardProps, capital, type LegalMove, upTo, useSelection } from '../kit';
import { placeOf, topZones, within } from './model';
import type { Controls, Handle } from './scene';
import type { Detail, Part, Picking, Table, View } from './view.gen';

export type Props = BoardProps<View, Detail>;

interface Offer {
  readonly move: string;
  readonly parts: readonly Part[];
}

/** A part that has been picked, with the place that was tapped. */
interface Pick {
  readonly part: Part;
  readonly place?: string;
  /** It was the only way on, so it was picked for the player. */
  readonly forced?: boolean;
}

export interface Decision {
  readonly controls: Controls;
  /** The parts of the move so far, and what may come next. */
  readonly picks: readonly Pick[];
  readonly options: readonly Part[];
  /** What is left of each move that goes on from here with a number. */
  readonly numbers: readonly (readonly Part[])[];
  take(...parts: Part[]): void;
  /** Undoes the player's latest pick, if they have made one. */
  readonly back?: () => void;
  /** Set when the parts so far are a move, which could also go on. */
  readonly finish?: () => void;
  readonly list?: { readonly count: number; readonly confirm?: () => void; readonly undo?: () => void };
}

const keyOf = ({ kind, ids, number, label }: Part) => `${kind} ${ids?.[0] ?? number ?? label}`;
const isSame = (a: Part | undefined, b: Part) => a?.kind === b.kind && keyOf(a) === keyOf(b);
const isWritten = ({ kind }: Part) => kind === 'word' || kind === 'number';

function offerOf({ move, label, detail }: LegalMove<Detail>, picking: Picking | undefined): Offer {
  const parts = detail?.parts ?? [];
  return { move, parts: parts.length > 0 || (picking && detail) ? parts : [{ kind: 'word', label }] };
}

/** The distinct parts that some moves have at one step. */
function partsAt(offers: readonly Offer[], step: number): Part[] {
  return [...new Map(offers.flatMap(({ parts }) => (parts[step] ? [[keyOf(parts[step]), parts[step]]] : []))).values()];
}

function byId(parts: readonly Part[]): Map<string, Part> {
  return new Map(parts.flatMap((part) => (part.ids ?? []).map((id) => [id, part])));
}

/**
 * Whether a list can be selected on the page and sent whole. Otherwise the server tries out each item: one that is
 * hidden is left to chance, and among namesakes a move's text depends on which are left.
 */
function isPlainList(table: Table, offers: readonly Offer[]): boolean {
  const zones = topZones(table).flatMap(within);
  const faces = new Map(zones.flatMap((zone) => zone.pieces?.map((it, i) => [placeOf(zone, i), it] as const) ?? []));
  const looks = offers.map(({ parts: [part, more] }) => {
    const piece = more ? undefined : faces.get(part?.ids?.[0] ?? '');
    return piece?.face && !piece.face_down ? `${piece.face} ${piece.side}` : undefined;
  });
  return !looks.includes(undefined) && new Set(looks).size === looks.length;
}

function trayWidth(offers: readonly Offer[]): number {
  const widths = upTo(Math.max(0, ...offers.map(({ parts }) => parts.length))).map((step) => {
    const parts = partsAt(offers, step).filter(isWritten);
    const words = parts.filter(({ kind }) => kind === 'word');
    const steppers = words.length < parts.length ? 330 : 0;
    return words.reduce((width, { label }) => width + Math.max(96, 44 + 8 * label.length), steppers);
  });
  return Math.max(0, ...widths);
}

export function useDecision({ view: { tabletop: table }, moves, position, play, draft }: Props): Decision {
  const { picking } = table;
  const { offers, done, plain, named, width, alone } = useMemo(() => {
    const all = moves.map((move) => offerOf(move, picking));
    const offers = all.filter(({ parts }) => parts.length > 0);
    return {
      offers,
      done: all.find(({ parts }) => parts.length === 0)?.move ?? 'done',
      plain: picking !== undefined && draft.moves.length === 0 && isPlainList(table, offers),
      named: new Set(offers.flatMap(({ parts }) => parts.flatMap(({ ids }) => ids ?? []))),
      width: trayWidth(offers),
      alone: new Set(offers.flatMap(({ parts: [part, more] }) => (part && !more ? keyOf(part) : []))),
    };
  }, [moves, table]);
  const [picked, setPicks] = useSelection<readonly Pick[]>(position, []);
  const [selection, select] = useSelection<readonly (Pick & { move: string })[]>(position, []);

  const continuing = (from: readonly Pick[]) =>
    from.reduce((left, { part }, i) => left.filter(({ parts }) => isSame(parts[i], part)), offers);
  const send = (move: string) => (picking ? draft.add(move) : play(move));
  // A word that only joins two parts, as "to" does, is no choice. The last part is always the player's.
  const withForced = (from: readonly Pick[]): readonly Pick[] => {
    const left = continuing(from);
    const [only, other] = partsAt(left, from.length);
    const goesOn = left.every(({ parts }) => parts.length > from.length + 1);
    return only?.kind === 'word' && !other && goesOn ? withForced([...from, { part: only, forced: true }]) : from;
  };
  const picks = withForced(picked);
  const latest = picks.findLastIndex(({ forced }) => !forced);
  const advance = (to: readonly Pick[]) => {
    const [first, other] = continuing(to);
    if (first && !other && first.parts.length === to.length) send(first.move);
    else setPicks(to);
  };
  const open = continuing(picks);
  const options = partsAt(open, picks.length);
  const [next, first] = [byId(options), byId(picks.length > 0 ? partsAt(offers, 0) : [])];
  const whole = picks.length > 0 && open.find(({ parts }) => parts.length === picks.length);
  const count = (picking?.count ?? 0) + selection.length;
  const taken = new Set([...(picking?.picked ?? []), ...[...picks, ...selection].map(({ place }) => place)]);

  function handle(places: readonly string[]): Handle | undefined {
    const chosen = places.filter((place) => taken.has(place)).length;
    const place = places.find((it) => next.has(it) && (!taken.has(it) || next.get(it)?.kind === 'zone'));
    const part = next.get(place ?? '');
    if (part && plain) {
      const move = offers.find(({ parts }) => parts[0] === part)?.move ?? '';
      if (count < (picking?.most ?? 0)) return { chosen, onPick: () => select([...selection, { part, place, move }]) };
    } else if (part) {
      const quiet = part.kind === 'zone' && part.ids?.[0] !== place;
      return {
        chosen,
        quiet,
        label: quiet ? undefined : capital(part.label),
        onPick: () => advance([...picks, { part, place }]),
      };
    }
    const isHere = (pick: Pick) => places.includes(pick.place ?? '');
    if (picks.some(isHere)) return { chosen, onPick: () => setPicks(picks.slice(0, picks.findIndex(isHere))) };
    if (chosen > 0) return { chosen, onPick: plain ? () => select(selection.filter((it) => !isHere(it))) : draft.undo };
    // Another piece to start with replaces the first, unless the tap alone would make a move.
    const other = first.get(places[0] ?? '');
    const restart = other && [{ part: other, place: places[0] }];
    if (!restart || alone.has(keyOf(other))) return undefined;
    return { quiet: true, onPick: () => setPicks(restart) };
  }

  function player(seat: number): Handle | undefined {
    const isThem = ({ kind, number = 0 }: Part) => kind === 'player' && number === seat;
    const part = options.find(isThem);
    if (part) return { onPick: () => advance([...picks, { part }]) };
    const step = picks.findIndex((pick) => isThem(pick.part));
    return step < 0 ? undefined : { chosen: 1, onPick: () => setPicks(picks.slice(0, step)) };
  }

  function confirm({ most, steps_left: steps }: Picking) {
    const ends = steps ? steps - selection.length : count < most ? 1 : 0;
    play(...selection.map(({ move }) => move), ...upTo(ends).map(() => done));
  }

  const onlyInTray = options.length > 0 && options.every(isWritten);
  return {
    controls: { piece: handle, zone: (id) => handle([id]), player, named, trayWidth: width, onlyInTray },
    picks,
    options,
    numbers: open.map(({ parts }) => parts.slice(picks.length)).filter(([part]) => part?.kind === 'number'),
    take: (...parts) => advance([...picks, ...parts.map((part) => ({ part }))]),
    back: latest < 0 ? undefined : () => setPicks(picks.slice(0, latest)),
    finish: whole ? () => send(whole.move) : undefined,
    list:
      picking && moves.length > 0
        ? {
            count,
            confirm: count >= picking.least && latest < 0 ? () => confirm(picking) : undefined,
            undo: draft.moves.length > 0 ? draft.undo : undefined,
          }
        : undefined,
  };
}
