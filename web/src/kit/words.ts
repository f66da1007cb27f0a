/** "1 card", "3 cards", or with a plural of its own: count(2, 'die', 'dice'). */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

const conjunction = new Intl.ListFormat('en-GB');

/** "Ada, Bo and Cy". */
export function listOf(items: readonly string[]): string {
  return conjunction.format(items);
}

/** The text with its first letter in upper case. */
export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
