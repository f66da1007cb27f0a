import type { BoardProps, LegalMove } from '../../kit';
import type { Detail, Fraction, TokenView, View } from './view.gen';

export type Props = BoardProps<View, Detail>;
export type Move = LegalMove<Detail>;
export type TokenKind = TokenView['kind'];

export const withAction = (moves: readonly Move[], action: Detail['action']) =>
  moves.filter((move) => move.detail?.action === action);

export const percent = ({ faces, of }: Fraction) => `${Math.round((100 * faces) / of)}%`;
