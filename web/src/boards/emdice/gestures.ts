import { type BoardProps, type LegalMove, useSelection } from '../../kit';
import type { Detail, View } from './view.gen';

export type Props = BoardProps<View, Detail>;
export type Move = LegalMove<Detail> & { readonly detail: Detail };

/** Turns a touch on a piece into a legal move, and holds what has been picked so far. */
export interface Gestures {
  /** Whether amounts and dice are chosen one by one, and not the obvious way. */
  readonly detailed: boolean;
  /** The moves that fit a test, leaving out those that take less than they could, unless the choice is detailed. */
  find(test: (detail: Detail) => boolean): Move[];
  all(test: (detail: Detail) => boolean): Move[];
  /** The moves laid out as buttons, because a piece stood for several. */
  readonly offered: readonly Move[];
  offer(moves: readonly Move[]): void;
  /** The handler for a piece that stands for these moves, if there are any. */
  onPick(moves: readonly Move[]): (() => void) | undefined;
  make(move: Move): void;
  /** The places in the tray of the dice that are ticked, and their faces. */
  readonly ticked: readonly number[];
  readonly faces: readonly string[];
  tick(places: readonly number[]): void;
}

export function useGestures(
  { view, moves, seat, position, draft, play, playThen }: Props,
  detailed: boolean,
): Gestures {
  const [offered, offer] = useSelection<readonly Move[]>(`${position} ${detailed}`, []);
  const [ticked, tick] = useSelection<readonly number[]>(`${position} ${detailed}`, []);
  const dice = view.players[seat ?? 0]?.dice ?? [];
  const faces = dice.filter((_, place) => ticked.includes(place));
  const legal = moves.filter((move): move is Move => move.detail !== undefined);
  const all = (test: (detail: Detail) => boolean) => legal.filter((move) => test(move.detail));

  const make = ({ move, detail }: Move) => {
    if (detailed && detail.use) return draft.add(move);
    if (detailed) return play(move);
    const rest = detail.use ? [detail.use] : [];
    const reroll = detail.reroll && [detail.reroll, ...common(faces, without(dice, detail.dice))].join(' ');
    if (!reroll) play(move, ...rest);
    else if (detail.draws) playThen([move, ...rest], reroll);
    else play(move, ...rest, reroll);
  };
  const onPick = (options: readonly Move[]) => {
    const [first] = options;
    if (!first) return undefined;
    return () => (options.length === 1 ? make(first) : offer(options));
  };
  const find = (test: (detail: Detail) => boolean) => all((detail) => test(detail) && (detailed || !detail.finer));
  return { detailed, find, all, offered, offer, onPick, make, ticked, faces, tick };
}

/** The dice that are left once some are taken away. */
export function without(dice: readonly string[], taken: readonly string[]): string[] {
  const left = [...dice];
  for (const face of taken) {
    if (left.includes(face)) left.splice(left.indexOf(face), 1);
  }
  return left;
}

function common(a: readonly string[], b: readonly string[]): string[] {
  return without(a, without(a, b));
}

/** What comes of triggering the end. */
export const endingOf = (view: View) => (view.finish_round ? 'makes this the last round' : 'ends the game');

export const picksDice = ({ action }: Detail) => action === 'use' || action === 'dissent' || action === 'reroll';
