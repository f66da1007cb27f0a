// A deck holds its phrases as text. This finds the pattern behind one, so that menus can show and change it.
// Whether a phrase is right is for the server to say.

import { range } from '../shell/text';
import type { Card, Deck, Phrase, Problem, Workshop } from './decks.gen';

export interface Context {
  readonly deck: Deck;
  readonly workshop: Workshop;
  readonly problems: readonly Problem[];
}

/** A phrase of the vocabulary, with the text in each of its blanks. */
export interface Reading {
  readonly phrase: Phrase;
  readonly fillings: readonly string[];
}

const blank = /\{(\w+)\}/g;

export function blanksOf({ pattern }: Phrase): string[] {
  return [...pattern.matchAll(blank)].map(([, name = '']) => name);
}

/** A phrase inside another of its section must be of a lower rank. */
export function phrasesOf(section: string, { workshop }: Context, belowRank = Infinity): readonly Phrase[] {
  const phrases = workshop.vocabulary.find(({ name }) => name === section)?.phrases ?? [];
  return phrases.filter(({ rank = 0 }) => rank < belowRank);
}

/** What may fill a blank that has no phrases. A cause or a stat is any word, and has no list. */
export function wordsFor(name: string, { deck: { cards, titles = [] } }: Context): string[] | undefined {
  const groupsOf = (some: readonly Card[]) => [
    ...some.flatMap(({ kinds = [] }) => kinds),
    ...some.map((it) => it.name),
  ];
  switch (name) {
    case 'number':
      return range(1, 99).map(String);
    case 'change':
      return [...range(1, 99), ...range(1, 99).map((n) => -n)].map(String);
    case 'kind':
      return [...new Set(['Thing', ...groupsOf(cards.filter(({ type }) => type === 'Thing'))])];
    case 'cards':
      return [...new Set(['card', 'Action', 'Thing', 'the named card', ...groupsOf(cards)])];
    case 'card':
      return cards.filter(({ type }) => type === 'Action').map((card) => card.name);
    case 'title':
      return titles.map((title) => title.name);
  }
  return undefined;
}

const number = /^(\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten)$/i;
const wordShapes: Record<string, RegExp> = {
  number,
  change: /^[-+−]?\w+$/,
  cause: /^\S*$/,
  stat: /^(?!(card|counter|play|turn|thing|action)s?$)[^\s\d]*$/i,
};
const synonyms = new Map(Object.entries({ their: 'your', they: 'you', has: 'have', are: 'is' }));

function stem(word: string): string {
  const lower = word.toLowerCase().replace('’', "'");
  return (synonyms.get(lower) ?? lower).replace(/s$/, '');
}

/** A phrase past the server's limit is left as text. */
const longestPhrase = 300;

/** Reads the phrases within one text. Unless it is lenient, a kind or a name must be one of the deck's. */
class Reader {
  private readonly readings = new Map<string, Reading | undefined>();

  constructor(
    private readonly context: Context,
    private readonly lenient: boolean,
  ) {}

  /** Where several patterns fit, the one with the most words of its own is meant. */
  read(section: string, words: readonly string[], belowRank = Infinity): Reading | undefined {
    const key = `${section}:${belowRank}:${words.join(' ')}`;
    if (this.readings.has(key)) return this.readings.get(key);
    const ownLetters = ({ pattern }: Phrase) => pattern.replace(blank, '').length;
    let reading: Reading | undefined;
    for (const phrase of phrasesOf(section, this.context, belowRank).toSorted(
      (a, b) => ownLetters(b) - ownLetters(a),
    )) {
      const fillings = this.match(phrase.pattern.split(' '), words, (name) =>
        name === section ? phrase.rank : undefined,
      );
      reading = fillings && { phrase, fillings };
      if (reading) break;
    }
    this.readings.set(key, reading);
    return reading;
  }

  private match(
    [first, ...rest]: readonly string[],
    words: readonly string[],
    rankIn: (blank: string) => number | undefined,
  ): string[] | undefined {
    if (first === undefined) return words.length === 0 ? [] : undefined;
    if (words.length <= rest.length) return undefined;
    const name = first.match(/^\{(\w+)\}$/)?.[1];
    if (!name) return stem(words[0] ?? '') === stem(first) ? this.match(rest, words.slice(1), rankIn) : undefined;
    for (let length = 1; length <= (wordShapes[name] ? 1 : words.length); length++) {
      const later = this.match(rest, words.slice(length), rankIn);
      const filling = words.slice(0, length);
      if (later && this.fills(name, filling, rankIn(name))) return [filling.join(' '), ...later];
    }
    return undefined;
  }

  private fills(name: string, words: readonly string[], belowRank?: number): boolean {
    if (phrasesOf(name, this.context).length > 0) return this.read(name, words, belowRank) !== undefined;
    const text = words.join(' ');
    const shape = wordShapes[name];
    if (shape) return shape.test(text);
    const singular = (word: string) => word.toLowerCase().replace(/^an? |(ies|y|es|e|s)$/g, '');
    return this.lenient || (wordsFor(name, this.context) ?? []).some((word) => singular(word) === singular(text));
  }
}

export function readPhrase(section: string, text: string, context: Context): Reading | undefined {
  if (text.length > longestPhrase) return undefined;
  // A word that is being typed may be empty, and still holds its place.
  const words = text.split(' ');
  return new Reader(context, false).read(section, words) ?? new Reader(context, true).read(section, words);
}

export function writePhrase({ phrase, fillings }: Reading): string {
  const left = [...fillings];
  return phrase.pattern
    .replace(blank, () => left.shift() ?? '')
    .replace(/\b(1 (?:other |extra |more |fewer )?(?:card|counter|play|turn))s\b/g, '$1');
}

/** What a blank starts with, where that is not its first choice. With "card" in it, a phrase would read as a simpler one. */
const starts: Record<string, string> = { cards: 'Action', stat: 'Gold', cause: 'poison' };

/** Fills a pattern's blanks: with what another reading had in blanks of the same name, or else the first choice. */
export function startPhrase(phrase: Phrase, context: Context, before?: Reading): string {
  const fill = (name: string) =>
    before?.fillings[blanksOf(before.phrase).indexOf(name)] ??
    (firstPhrase(name, context) || starts[name] || wordsFor(name, context)?.[0] || '(none)');
  return writePhrase({ phrase, fillings: blanksOf(phrase).map(fill) });
}

export function firstPhrase(section: string, context: Context): string {
  const [first] = phrasesOf(section, context);
  return first ? startPhrase(first, context) : '';
}
