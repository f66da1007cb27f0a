/** The numbers from 0 to just below n. */
export function upTo(n: number): number[] {
  return Array.from({ length: Math.max(n, 0) }, (_, i) => i);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

/** The list without the item if it has it, and otherwise with it at the end. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
