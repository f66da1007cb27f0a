// Where things are in the drawing. Squares are numbered from a1, twenty to a rank on a board of any size,
// and the four shield slots follow.

const perRank = 20;
export const cell = 30;
export const slots = [400, 401, 402, 403];

/** A board as one viewer sees it. */
export interface Layout {
  /** Squares along a side. */
  readonly size: number;
  /** Rank 1 is at the top, and not at the foot. */
  readonly turned: boolean;
}

export const layoutFor = (view: { board_size: number }, seat: number | null): Layout => ({
  size: view.board_size,
  turned: seat === 1,
});

/** The whole drawing, frame and slots included. */
export const frameOf = (size: number) => ({ x: -46, y: -19, width: size * cell + 92, height: size * cell + 38 });

export interface Point {
  x: number;
  y: number;
}

export const isSlot = (square: number) => square >= perRank * perRank;
export const fileLetter = (file: number) => String.fromCharCode(97 + file);
export const squareAt = (file: number, rank: number) => rank * perRank + file;
export const homeSquare = (seat: number, file: number, size: number) => squareAt(file, seat === 0 ? 0 : size - 1);

/** The two ranks that have a slot beside them. */
export const slotRanks = (size: number) => [(size >> 1) - 1, size - (size >> 1)] as const;

function place(square: number, size: number) {
  if (!isSlot(square)) return { file: square % perRank, rank: Math.floor(square / perRank) };
  const slot = square - perRank * perRank;
  return { file: slot < 2 ? -1.22 : size + 0.22, rank: slotRanks(size)[slot % 2 ? 1 : 0] };
}

export function squareName(square: number, size: number): string {
  const { file, rank } = place(square, size);
  if (isSlot(square)) return `the ${file < 0 ? 'west' : 'east'} slot by rank ${rank + 1}`;
  return `${fileLetter(file)}${rank + 1}`;
}

export function centre(square: number, { size, turned }: Layout): Point {
  const { file, rank } = place(square, size);
  const side = size * cell;
  const [x, y] = [(file + 0.5) * cell, side - (rank + 0.5) * cell];
  return turned ? { x: side - x, y: side - y } : { x, y };
}

export function translate(square: number, layout: Layout): string {
  const { x, y } = centre(square, layout);
  return `translate(${x}px, ${y}px)`;
}

/** One SVG path that fills some squares. */
export function area(squares: Iterable<number>, layout: Layout): string {
  const corners = [...new Set(squares)].map((square) => centre(square, layout));
  return corners.map(({ x, y }) => `M${x - cell / 2} ${y - cell / 2}h${cell}v${cell}h${-cell}z`).join('');
}

/** One SVG path through the centres of some squares. */
export function line(squares: readonly number[], layout: Layout): string {
  const points = squares.map((square) => centre(square, layout));
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}
