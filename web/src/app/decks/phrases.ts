// A deck holds its phrases as text. This finds the pattern behind one, so that menus can show and change it.
// Whether a phrase is right is for the server to say.

import { range } from '../shell/text';
import type { Deck, Phrase, Problem, Workshop } from './decks.gen';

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

export function phrasesOf(section: string, { workshop }: Context): readonly Phrase[] {
  return workshop.vocabulary.find(({ name }) => name === section)?.phrases ?? [];
}

/** What may fill a blank that has no phrases. A cause is any word, and has no list. */
export function wordsFor(name: string, { deck: { cards, titles = [] } }: Context): string[] | undefined {
  const things = cards.filter(({ type }) => type === 'Thing');
  switch (name) {
    case 'number':
      return range(1, 99).map(String);
    case 'kind':
      return [...new Set(['Thing', ...things.flatMap(({ kinds = [] }) => kinds), ...things.map((card) => card.name)])];
    case 'card':
      return cards.filter(({ type }) => type === 'Action').map((card) => card.name);
    case 'title':
      return titles.map((title) => title.name);
  }
  return undefined;
}

const wordShapes: Record<string, string> = {
  number: '\\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten',
  cause: '\\S*',
};

function shapeOf({ pattern }: Phrase, context: Context, group: '(' | '(?:'): string {
  const shapeOfWord = (word: string) => {
    const name = word.match(/^\{(\w+)\}$/)?.[1];
    if (!name) return word === 'your' ? '(?:your|their)' : `${word.replace(/s$/, '').replace("'", "['’]")}s?`;
    // A step may hold a step, so that blank is left open.
    const inner = name === 'do' ? [] : phrasesOf(name, context).map((phrase) => shapeOf(phrase, context, '(?:'));
    return `${group}${inner.join('|') || (wordShapes[name] ?? '.+?')})`;
  };
  return pattern.split(' ').map(shapeOfWord).join(' ');
}

/** Where several patterns fit, the one with the most words of its own is meant. */
export function readPhrase(section: string, text: string, context: Context): Reading | undefined {
  const ownLetters = ({ pattern }: Phrase) => pattern.replace(blank, '').length;
  for (const phrase of phrasesOf(section, context).toSorted((a, b) => ownLetters(b) - ownLetters(a))) {
    const match = text.match(new RegExp(`^${shapeOf(phrase, context, '(')}$`, 'i'));
    if (match) return { phrase, fillings: match.slice(1) };
  }
  return undefined;
}

export function writePhrase({ phrase, fillings }: Reading): string {
  const left = [...fillings];
  return phrase.pattern
    .replace(blank, () => left.shift() ?? '')
    .replace(/\b(1 (?:other |extra )?(?:card|counter|play))s\b/g, '$1');
}

/** Fills a pattern's blanks: with what another reading had in blanks of the same name, or else the first choice. */
export function startPhrase(phrase: Phrase, context: Context, before?: Reading): string {
  const fill = (name: string) =>
    before?.fillings[blanksOf(before.phrase).indexOf(name)] ??
    (firstPhrase(name, context) || (wordsFor(name, context) ?? ['poison'])[0] || '(none)');
  return writePhrase({ phrase, fillings: blanksOf(phrase).map(fill) });
}

export function firstPhrase(section: string, context: Context): string {
  const [first] = phrasesOf(section, context);
  return first ? startPhrase(first, context) : '';
}
