import type { Card, Deck } from './decks.gen';
import { blanksOf, type Context, phrasesOf, readPhrase, writePhrase } from './phrases';

const namingBlanks = ['kind', 'cards', 'card', 'title'];

const folded = (name: string) => name.trim().toLowerCase().replaceAll('’', "'");

/** A deck's cards and titles, with the phrases that name one card naming another. */
export function withReferences(context: Context, from: string, to: string): Deck {
  const { deck } = context;
  const all = [...deck.cards, ...(deck.titles ?? [])];
  const meanings = all.flatMap(({ name, type = '', kinds = [] }) => [name, type, ...kinds]).map(folded);
  // A word that also stands for other cards must go on doing so.
  if (!from.trim() || !to.trim() || meanings.filter((word) => word === folded(from)).length > 1) return deck;

  const literal = folded(from)
    .replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    .replaceAll("'", "['’]");
  const mention = new RegExp(
    `(^(?:an? |copies of )?| or )${literal.replace(/y$/, '(?:y|ie)')}(?:e?s)?(?= or | cards?$|$)`,
    'gi',
  );
  const mayMention = new RegExp(literal.replace(/y$/, ''), 'i');
  const inBlank = (blank: string, text: string): string => {
    if (phrasesOf(blank, context).length > 0) return inPhrase(blank, text);
    const another = folded(text) !== folded(from) && meanings.includes(folded(text));
    return namingBlanks.includes(blank) && !another ? text.replace(mention, (_, before) => before + to.trim()) : text;
  };
  const inPhrase = (section: string, text: string): string => {
    const reading = mayMention.test(text) ? readPhrase(section, text, context) : undefined;
    if (!reading) return text;
    const fillings = blanksOf(reading.phrase).map((blank, i) => inBlank(blank, reading.fillings[i] ?? ''));
    return fillings.every((it, i) => it === reading.fillings[i]) ? text : writePhrase({ ...reading, fillings });
  };
  const inList = (section: string, texts?: string[]) => texts?.map((text) => inPhrase(section, text));
  const inCard = (card: Card): Card => ({
    ...card,
    lasting: inList('lasting', card.lasting),
    effects: card.effects?.map((effect) => ({
      when: effect.when && inPhrase('when', effect.when),
      if: inList('if', effect.if),
      cost: inList('cost', effect.cost),
      target: effect.target && inPhrase('target', effect.target),
      do: inList('do', effect.do) ?? [],
    })),
  });
  return { ...deck, cards: deck.cards.map(inCard), titles: deck.titles?.map(inCard) };
}
