import type { BoardProps, LegalMove } from '../../kit';
import type { Printed } from './face';
import type { Detail, View } from './view.gen';

export type Props = BoardProps<View, Detail>;
export type Move = LegalMove<Detail>;

/** What every part of the board needs. */
export interface Scene extends Props {
  face(card: number): Printed;
  name(seat: number): string;
  /** What makes a piece pickable, given which moves it stands for. */
  offer(piece: string, fits: (detail: Detail) => boolean): { onPick?: () => void; selected?: true };
}

export function standsForNoPiece({ detail }: Move): boolean {
  const { card, things, seat, play, discard } = detail ?? {};
  return [card, things, seat, play, discard].every((piece) => piece === undefined);
}
