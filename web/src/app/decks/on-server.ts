// The owner's decks are items of the studio. The browser keeps an edit only until the server has it.

import { signal } from '@preact/signals';
import { stored } from '../../kit';
import { api, statusOf } from '../api';
import { messageOf } from '../shell/load';
import { itemRoute } from '../studio/paths';
import type { Change, History, Work } from '../studio/studio.gen';
import type { Deck, ImportedDeck } from './decks.gen';
import { importDeck } from './files';
import { addDeck, decks, deleteDeck, putDeck, type SavedDeck } from './store';

const file = 'deck.json';
const originalLabel = 'Original';

/** Why a deck's latest edit is not on the server. In a clash, the same part was changed elsewhere. */
export const troubles = signal<ReadonlyMap<string, { text: string; clash: boolean } | undefined>>(new Map());

/** Where each deck that this browser once kept is now, so that its address still works. */
const moved = stored<Record<string, string>>('decks-moved', {});

export const nameOnServer = (id: string) => (Object.hasOwn(moved.value, id) ? moved.value[id] : undefined);

function setTrouble(id: string, error?: unknown) {
  const trouble = error === undefined ? undefined : { text: messageOf(error), clash: statusOf(error) === 409 };
  if (trouble || troubles.value.get(id)) troubles.value = new Map(troubles.value).set(id, trouble);
}

function adopt({ item, save, texts }: Work, notes = decks.value.get(item.name)?.notes ?? []) {
  if (item.kind !== 'deck') throw new Error(`${item.title} is no deck.`);
  putDeck(item.name, {
    deck: JSON.parse(texts[file] ?? ''),
    notes,
    changed: save.created,
    base: save.number,
    sent: true,
  });
}

function post(name: string, deck: Deck, change: Change): Promise<Work> {
  return api.post<Work>(`${itemRoute(name)}/saves`, { ...change, texts: { [file]: JSON.stringify(deck) } });
}

/** Stores a new deck, and returns its name. */
export async function createDeck(deck: Deck, notes: readonly string[]): Promise<string> {
  const work = await api.post<Work>('/studio/items', { deck: JSON.stringify(deck) });
  adopt(work, notes);
  return work.item.name;
}

/** Takes the server's latest version, in place of any edit. */
export async function fetchDeck(name: string) {
  adopt(await api.get<Work>(itemRoute(name)));
  setTrouble(name);
}

async function exchange(name: string, force: boolean) {
  const before = decks.value.get(name);
  if (!before?.base) return;
  const work: Work | undefined = before.sent
    ? await api.get<Work>(`${itemRoute(name)}?after=${before.base}`)
    : await post(name, before.deck, { base: before.base, force });
  const now = decks.value.get(name);
  if (!work || !now) return;
  const untouched = now.deck === before.deck;
  if (before.sent || work.merged) {
    // Whatever was typed meanwhile keeps its base, and is merged in its turn.
    if (untouched) adopt(work);
  } else {
    putDeck(name, { ...now, base: work.save.number, sent: untouched });
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs one job at a time, in all tabs where the browser can see to that. */
function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(() => (navigator.locks ? navigator.locks.request('lusory.decks', job) : job()));
  queue = result.catch(() => {});
  return result;
}

/** Sends a deck's edits, or else fetches those made elsewhere. Any failure is also among the troubles. */
export function sync(name: string, { force = false } = {}): Promise<void> {
  return inTurn(async () => {
    try {
      await exchange(name, force);
      setTrouble(name);
    } catch (error) {
      setTrouble(name, error);
      throw error;
    }
  });
}

/** The original becomes the first version, under the deck's own name, and the deck as it is the second. */
async function carryOver(id: string, { deck, original, notes }: SavedDeck) {
  let name = nameOnServer(id);
  if (!name) {
    const reading = original?.content
      ? importDeck(new File([original.content], 'deck.yaml'), { draft: true })
      : api.get<ImportedDeck>(`/decks/built-in/${original?.name}`);
    const first = await reading.catch((error) =>
      [400, 404].includes(statusOf(error)) ? { deck } : Promise.reject(error),
    );
    name = await createDeck({ ...first.deck, name: deck.name }, notes);
    moved.value = { ...moved.value, [id]: name };
  }
  adopt(await post(name, deck, { base: 1, force: true }), notes);
  deleteDeck(id);
}

/** Sends all that only this browser has. What the server refuses stays here. */
export async function sendAll() {
  for (const [id, { base, sent }] of decks.value) {
    if (sent) continue;
    if (base) {
      await sync(id).catch((error) => statusOf(error) === 404 && keepHere(id));
      continue;
    }
    await inTurn(async () => {
      const saved = decks.value.get(id);
      if (saved) await carryOver(id, saved).catch((error) => setTrouble(id, error));
    });
  }
}

/** Makes a browser's deck of edits whose own deck was deleted. */
function keepHere(name: string) {
  const saved = decks.value.get(name);
  if (!saved) return;
  addDeck({ deck: saved.deck, notes: saved.notes, original: { name: 'none', manual: true } });
  deleteDeck(name);
}

/** The latest version that was made the original, or else the first. */
export async function originalOf(name: string): Promise<number> {
  for (let before = 0; ; ) {
    const { saves, more } = await api.get<History>(`${itemRoute(name)}/saves?before=${before}`);
    const found = saves.find(({ label }) => label?.startsWith(originalLabel));
    before = saves.at(-1)?.number ?? 1;
    if (found || !more) return found?.number ?? before;
  }
}

export async function makeOriginal(name: string) {
  await sync(name);
  const { save } = await api.get<Work>(itemRoute(name));
  const label = save.label?.startsWith(originalLabel)
    ? save.label
    : [originalLabel, save.label ?? []].flat().join(': ');
  await api.put(`${itemRoute(name)}/saves/${save.number}/label`, { label: label.slice(0, 100) });
}
