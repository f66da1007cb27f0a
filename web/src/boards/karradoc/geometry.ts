// Where things are in the drawing. Squares are numbered from a1 along each rank to t20, and the four
// shield slots follow.

export const size = 20;
export const cell = 30;
export const side = size * cell;
export const slots = [400, 401, 402, 403];

/** The whole drawing, frame and slots included. */
export const frame = { x: -46, y: -19, width: side + 92, height: side + 38 };

export interface Point {
  x: number;
  y: number;
}

export const isSlot = (square: number) => square >= size * size;
export const fileLetter = (file: number) => String.fromCharCode(97 + file);
export const homeSquare = (seat: number, file: number) => (seat === 0 ? 0 : size - 1) * size + file;

function place(square: number) {
  if (!isSlot(square)) return { file: square % size, rank: Math.floor(square / size) };
  const slot = square - size * size;
  return { file: slot < 2 ? -1.22 : size + 0.22, rank: 9 + (slot % 2) };
}

export function squareName(square: number): string {
  const { file, rank } = place(square);
  if (isSlot(square)) return `the ${file < 0 ? 'west' : 'east'} slot by rank ${rank + 1}`;
  return `${fileLetter(file)}${rank + 1}`;
}

/** The centre of a square, with rank 1 at the foot, or at the top when the board is turned round. */
export function centre(square: number, turned: boolean): Point {
  const { file, rank } = place(square);
  const [x, y] = [(file + 0.5) * cell, side - (rank + 0.5) * cell];
  return turned ? { x: side - x, y: side - y } : { x, y };
}

export function translate(square: number, turned: boolean): string {
  const { x, y } = centre(square, turned);
  return `translate(${x}px, ${y}px)`;
}

/** One SVG path that fills some squares. */
export function area(squares: Iterable<number>, turned: boolean): string {
  const corners = [...new Set(squares)].map((square) => centre(square, turned));
  return corners.map(({ x, y }) => `M${x - cell / 2} ${y - cell / 2}h${cell}v${cell}h${-cell}z`).join('');
}

/** One SVG path through the centres of some squares. */
export function line(squares: readonly number[], turned: boolean): string {
  const points = squares.map((square) => centre(square, turned));
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}
