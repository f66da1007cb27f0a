import { count } from '../../kit';
import { squareName } from './geometry';
import type { Props } from './types';
import type { PieceView } from './view.gen';

export function pieceName({ seat, players }: Props, owner: number, { value, square }: PieceView): string {
  return `${owner === seat ? 'Your' : `${players[owner]?.name}’s`} ${value} on ${squareName(square)}`;
}

const threats = { capture: ' It can be attacked.', die: ' It can be attacked only with a Die.' };

export function aboutPiece({ value, turns_left: turnsLeft, threat }: PieceView): string {
  if (turnsLeft) return `Safe here, but it must come back within ${count(turnsLeft, 'turn')}.`;
  return `${count(value, 'step')}, strength ${value}.${threat ? threats[threat] : ''}`;
}
