// The table that the editor starts with one click. It gets a copy of the deck, which later edits leave alone.

import { api } from '../api';
import type { Created, Details, NewTable } from '../api.gen';
import { seating } from '../setup/seats';
import { navigate } from '../shell/router';
import type { ImportedDeck, Workshop } from './decks.gen';

/** Starts a table against easy bots, or with a seat for one friend where bots cannot play the deck. */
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
