import { signal } from '@preact/signals';
import type { Deck } from './decks.gen';
import { prefix } from './prefix';

/** A deck file with the name that a report calls it by. A built-in deck needs no content. */
interface NamedDeck {
  readonly name: string;
  readonly content?: string;
}

/** A deck as the editor has it. A visitor's is kept by this browser, and the owner's by the server. */
export interface SavedDeck {
  readonly deck: Deck;
  /** What the lab compares a browser's deck with. It is manual if bots cannot play it. */
  readonly original?: NamedDeck & { readonly manual: boolean };
  /** From its import, until they are dismissed. */
  readonly notes: readonly string[];
  readonly changed: string;
  /** For a deck on the server, the version that it was edited from. Its id is its name there. */
  readonly base?: number;
  /** It is that version, with no edit since. */
  readonly sent?: boolean;
}

function read(key: string): [string, SavedDeck][] {
  try {
    const saved: Partial<SavedDeck> | null = JSON.parse(localStorage.getItem(key) ?? 'null');
    const whole = Array.isArray(saved?.deck?.cards) && (saved.original || saved.base) && saved.notes && saved.changed;
    return whole ? [[key.slice(prefix.length), saved as SavedDeck]] : [];
  } catch {
    return [];
  }
}

function readAll(): [string, SavedDeck][] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? read(key) : []));
  } catch {
    return [];
  }
}

export const decks = signal<ReadonlyMap<string, SavedDeck>>(new Map(readAll()));
/** The decks whose latest change the browser's storage refused. They last as long as the page. */
export const unsaved = signal<readonly string[]>([]);

function write(id: string, saved: SavedDeck | undefined) {
  const others = unsaved.value.filter((other) => other !== id);
  try {
    if (saved && !(saved.sent && saved.notes.length === 0)) localStorage.setItem(prefix + id, JSON.stringify(saved));
    else localStorage.removeItem(prefix + id);
    unsaved.value = others;
  } catch {
    unsaved.value = saved && !saved.sent ? [...others, id] : others;
  }
}

export function putDeck(id: string, saved: SavedDeck) {
  decks.value = new Map(decks.value).set(id, saved);
  write(id, saved);
}

export function saveDeck(id: string, saved: Omit<SavedDeck, 'changed'>) {
  putDeck(id, {
    ...saved,
    sent: saved.sent && saved.deck === decks.value.get(id)?.deck,
    changed: new Date().toISOString(),
  });
}

/** Keeps a new deck, and returns its id. */
export function addDeck(saved: Omit<SavedDeck, 'changed'>): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).reduce((text, n) => text + n.toString(36), '');
  saveDeck(id, saved);
  return id;
}

export function deleteDeck(id: string) {
  decks.value = new Map([...decks.value].filter(([other]) => other !== id));
  write(id, undefined);
  for (const waiting of unsaved.value) write(waiting, decks.value.get(waiting));
}

addEventListener('storage', ({ key, newValue }) => {
  if (!key?.startsWith(prefix) || unsaved.value.includes(key.slice(prefix.length))) return;
  if (!newValue && decks.value.get(key.slice(prefix.length))?.base) return; // the server has it now
  decks.value = new Map([...[...decks.value].filter(([id]) => prefix + id !== key), ...read(key)]);
});

addEventListener('beforeunload', (event) => {
  if (unsaved.value.length > 0) event.preventDefault();
});

export function nameOf({ name }: Deck): string {
  return name.trim() || 'A deck without a name';
}

export function totalOf({ cards }: Deck): number {
  return cards.reduce((sum, { copies }) => sum + copies, 0);
}
