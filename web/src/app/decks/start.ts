// What the editor starts with one click. Each gets a copy of the deck, which later edits leave alone.

import { api } from '../api';
import type { Created, Details, NewTable } from '../api.gen';
import type { Study } from '../lab/lab.gen';
import { startStudy } from '../lab/shelf';
import { seating } from '../setup/seats';
import { navigate } from '../shell/router';
import type { ImportedDeck, Workshop } from './decks.gen';
import type { NamedDeck } from './store';

/** Sits down against easy bots, or with a seat for one friend where bots cannot play the deck. */
export async function startTable({ game, option }: Workshop, { yaml, text_only }: ImportedDeck) {
  const options = { [option]: yaml };
  const manual = text_only.length > 0;
  // The server knows how many players the deck can be dealt to.
  const players = manual ? 2 : (await api.post<Details>(`/games/${game}`, { options })).players;
  const rivals = Array.from({ length: players - 1 }, () => ({ kind: manual ? 'open' : 'bot:easy' }));
  const table: NewTable = { game, options, ...seating([{ kind: 'me' }, ...rivals]), settings: { hints: !manual } };
  const { id } = await api.post<Created>('/tables', table);
  navigate(`/tables/${id}`);
}

export function startComparison({ game, option }: Workshop, original: NamedDeck, edited: NamedDeck) {
  // A study takes a name with a brace for the content itself.
  const nameOf = ({ name }: NamedDeck) => name.replaceAll('{', '(');
  const own = [original, edited].flatMap((deck) => (deck.content ? [[nameOf(deck), deck.content]] : []));
  const study: Study = {
    format: 1,
    game,
    title: edited.name,
    documents: Object.fromEntries(own),
    steps: [
      {
        question: `What do the changes to ${original.name} do?`,
        do: 'compare',
        set: { [option]: nameOf(original) },
        against: [{ [option]: nameOf(edited), label: 'The edited deck' }],
      },
    ],
  };
  return startStudy('/lab/studies', study);
}
