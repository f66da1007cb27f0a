import { count } from '../../kit';
import { squareName } from './geometry';
import { anExtra } from './tokens';
import type { Props } from './types';
import type { PieceView, View } from './view.gen';

export function pieceName({ view, seat, players }: Props, owner: number, { value, square }: PieceView): string {
  return `${owner === seat ? 'Your' : `${players[owner]?.name}’s`} ${value} on ${squareName(square, view.board_size)}`;
}

export function aboutPiece({ value, turns_left: turnsLeft, threat }: PieceView, view: View): string {
  if (turnsLeft) return `Safe here, but it must come back within ${count(turnsLeft, 'turn')}.`;
  const threats = { capture: ' It can be attacked.', die: ` It can be attacked only with ${anExtra(view)}.` };
  return `${count(value, 'step')}, strength ${value}.${threat ? threats[threat] : ''}`;
}
