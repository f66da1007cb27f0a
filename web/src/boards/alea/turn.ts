import { type BoardProps, type GameEvent, type LegalMove, useNewEvents, useSelection } from '../../kit';
import type { Detail, View } from './view.gen';

export type Props = BoardProps<View, Detail>;
export type Move = LegalMove<Detail>;

/** The board's props, with the dice that have been picked and the moves that they match. */
export interface Turn extends Props {
  /** Places in the roll. */
  readonly picked: readonly number[];
  readonly fresh: readonly GameEvent[];
  pick(places: readonly number[]): void;
  /** Picks dice that show these faces. */
  pickFaces(faces: readonly number[]): void;
  movesOf(action: Detail['action']): Move[];
  /** The move that uses exactly the picked dice. */
  matching(action: Detail['action']): Move | undefined;
  /** Whether no building takes any of the roll. */
  readonly stuck: boolean;
  /** The move to the Latrina. If it is a free choice, one die must be picked first. */
  dropping(): Move | undefined;
  taking(action: Detail['action'], piece: number): Move | undefined;
  nameOf(seat: number): string;
}

export function useTurn(props: Props): Turn {
  const { view, moves, events, players } = props;
  // Picked dice stay picked while a chip is drafted, so the key is the roll and not the position.
  const [kept, pick] = useSelection<readonly number[]>(`${events.length} ${view.roll}`, []);
  const picked = moves.length > 0 ? kept : [];
  const faces = view.roll.filter((_, place) => picked.includes(place)).join();
  const movesOf = (action: Detail['action']) => moves.filter(({ detail }) => detail?.action === action);
  const [drop] = movesOf('latrina');
  const stuck = drop !== undefined && moves.every((move) => move === drop || move.detail?.action === 'chip');
  return {
    ...props,
    stuck,
    dropping: () => (stuck || picked.length === 1 ? drop : undefined),
    picked,
    fresh: useNewEvents(events),
    pick,
    pickFaces: (wanted) => pick(placesOf(wanted, view.roll)),
    movesOf,
    matching: (action) => movesOf(action).find(({ detail }) => (detail?.dice ?? []).join() === faces),
    taking: (action, piece) => movesOf(action).find(({ detail }) => detail?.piece === piece),
    nameOf: (seat) => players[seat]?.name ?? '',
  };
}

/** Finds a different die for each of some faces. */
export function placesOf(faces: readonly number[], dice: readonly number[]): number[] {
  const places: number[] = [];
  for (const face of faces) places.push(dice.findIndex((die, place) => die === face && !places.includes(place)));
  return places;
}

/** An event holds a handful of dice as one number, with four bits for the count of each face. */
export function unpackDice(packed: number): number[] {
  return [1, 2, 3, 4, 5, 6].flatMap((face) => Array<number>((packed >> (4 * (face - 1))) & 15).fill(face));
}
