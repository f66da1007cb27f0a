import { upTo } from '../../kit';
import { size } from './geometry';

/** A home row by file: each piece's value, and 0 for an empty square. */
export type Row = readonly number[];

export const emptyRow: Row = Array<number>(size).fill(0);

export const piecesOf = (row: Row) => row.filter((value) => value > 0).sort((a, b) => b - a);

export const sameArmy = (a: readonly number[] | undefined, b: readonly number[]) => a?.join() === b.join();

const filesFromMiddle = emptyRow.map((_, i) => (i % 2 ? size / 2 + (i - 1) / 2 : size / 2 - 1 - i / 2));
const fromMiddle = (a: number, b: number) => filesFromMiddle.indexOf(a) - filesFromMiddle.indexOf(b);

/** Each formation gives the files for some number of pieces, the best place first. */
const formations = {
  Centre: (n: number) => filesFromMiddle.slice(0, n),
  Spread: (n: number) => Array.from({ length: n }, (_, i) => Math.floor(((i + 0.5) * size) / n)).sort(fromMiddle),
};

const fromFileA = upTo;
const fromFileT = (n: number) => upTo(n).map((i) => size - 1 - i);

/** The formations on offer, named as the player sees the board. */
export const formationsFor = (turned: boolean) => ({
  ...formations,
  Left: turned ? fromFileT : fromFileA,
  Right: turned ? fromFileA : fromFileT,
});

/** Lays an army out. Its weakest pieces are its slowest, so they get the places nearest to its heart. */
export function arrange(values: readonly number[], files = formations.Centre): Row {
  const weakestFirst = [...values].sort((a, b) => a - b);
  const places = files(values.length);
  return emptyRow.map((_, file) => weakestFirst[places.indexOf(file)] ?? 0);
}

const withValue = (row: Row, file: number | undefined, value: number) =>
  row.map((old, i) => (i === file ? value : old));

/** Adds a piece on the free square nearest to the middle, and moves no other. */
export const added = (row: Row, value: number) =>
  withValue(
    row,
    filesFromMiddle.find((file) => !row[file]),
    value,
  );

/** Removes the outermost piece of a value. */
export const removed = (row: Row, value: number) =>
  withValue(row, filesFromMiddle.filter((file) => row[file] === value).pop(), 0);

export const swapped = (row: Row, a: number, b: number) => withValue(withValue(row, a, row[b] ?? 0), b, row[a] ?? 0);
