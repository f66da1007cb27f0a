import { upTo } from '../../kit';

/** A home row by file: each piece's value, and 0 for an empty square. */
export type Row = readonly number[];

export const emptyRow = (size: number): Row => Array<number>(size).fill(0);

export const piecesOf = (row: Row) => row.filter((value) => value > 0).sort((a, b) => b - a);

export const sameArmy = (a: readonly number[] | undefined, b: readonly number[]) => a?.join() === b.join();

const filesFromMiddle = (size: number) =>
  upTo(size).map((i) => ((size - 1) >> 1) + ((i + size) % 2 ? 1 : -1) * ((i + 1) >> 1));

/** Each formation gives the files for some number of pieces, the best place first. */
const formations = {
  Centre: (n: number, size: number) => filesFromMiddle(size).slice(0, n),
  Spread: (n: number, size: number) => {
    const files = upTo(n).map((i) => Math.floor(((i + 0.5) * size) / n));
    return filesFromMiddle(size).filter((file) => files.includes(file));
  },
};

const fromFileA = (n: number) => upTo(n);
const fromLastFile = (n: number, size: number) => upTo(n).map((i) => size - 1 - i);

/** The formations on offer, named as the player sees the board. */
export const formationsFor = (turned: boolean) => ({
  ...formations,
  Left: turned ? fromLastFile : fromFileA,
  Right: turned ? fromFileA : fromLastFile,
});

/** Lays an army out. Its weakest pieces are its slowest, so they get the places nearest to its middle. */
export function arrange(values: readonly number[], size: number, files = formations.Centre): Row {
  const weakestFirst = [...values].sort((a, b) => a - b);
  const places = files(values.length, size);
  return upTo(size).map((file) => weakestFirst[places.indexOf(file)] ?? 0);
}

const withValue = (row: Row, file: number | undefined, value: number) =>
  row.map((old, i) => (i === file ? value : old));

/** Adds a piece on the free square nearest to the middle, and moves no other. */
export const added = (row: Row, value: number) =>
  withValue(
    row,
    filesFromMiddle(row.length).find((file) => !row[file]),
    value,
  );

/** Removes the outermost piece of a value. */
export const removed = (row: Row, value: number) =>
  withValue(
    row,
    filesFromMiddle(row.length)
      .filter((file) => row[file] === value)
      .pop(),
    0,
  );

export const swapped = (row: Row, a: number, b: number) => withValue(withValue(row, a, row[b] ?? 0), b, row[a] ?? 0);
