import { navigate } from '../shell/router';

/** A document with the name that a report calls it by. A built-in one needs no content. */
export interface NamedDocument {
  readonly name: string;
  readonly content?: string;
}

export interface Comparison {
  readonly option: string;
  readonly base: NamedDocument;
  readonly against: NamedDocument;
}

/** Opens the Lab's form, filled in to compare two documents such as decks. */
export function compareInLab(game: string, option: string, base: NamedDocument, against: NamedDocument) {
  navigate(`/lab/new/${game}`);
  history.replaceState({ comparison: { option, base, against } satisfies Comparison }, '');
}

export function presetComparison(): Comparison | undefined {
  return history.state?.comparison;
}
