import type { BoardProps, LegalMove } from '../../kit';
import type { Printed } from './face';
import type { Detail, View } from './view.gen';

export type Props = BoardProps<View, Detail>;
export type Move = LegalMove<Detail>;

/** The board's props, with what the view's numbers stand for. */
export interface Named extends Props {
  face(card: number): Printed;
  name(seat: number): string;
}

export function named(props: Props): Named {
  const faces = new Map(props.view.faces.map((face) => [face.id, face]));
  return {
    ...props,
    face: (card) => faces.get(card) ?? { name: '', type: 'Thing' },
    name: (seat) => props.players[seat]?.name ?? '',
  };
}

/** What every part of the board needs. */
export interface Scene extends Named {
  /** What makes a piece pickable, given which moves it stands for. */
  offer(piece: string, fits: (detail: Detail) => boolean): { onPick?: () => void; selected?: true };
}

export function standsForNoPiece({ detail }: Move): boolean {
  const { card, things, seat, play, discard, offered } = detail ?? {};
  return [card, things, seat, play, discard, offered].every((piece) => piece === undefined);
}
