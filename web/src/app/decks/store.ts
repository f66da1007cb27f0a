import { signal } from '@preact/signals';
import type { Deck } from './decks.gen';

/** A deck file with the name that a report calls it by. A built-in deck needs no content. */
export interface NamedDeck {
  readonly name: string;
  readonly content?: string;
}

/** A deck that this browser keeps. */
export interface Kept {
  readonly deck: Deck;
  /** What the lab compares it with. It is manual if bots cannot play it. */
  readonly original: NamedDeck & { readonly manual: boolean };
  /** From its import, until they are dismissed. */
  readonly notes: readonly string[];
  readonly changed: string;
}

// Each deck has a key of its own, so that two tabs, or one deck too large, cannot cost another.
const prefix = 'lusory.deck.';

function read(key: string): [string, Kept][] {
  try {
    const kept: Partial<Kept> | null = JSON.parse(localStorage.getItem(key) ?? 'null');
    const whole = Array.isArray(kept?.deck?.cards) && kept.original && kept.notes && kept.changed;
    return whole ? [[key.slice(prefix.length), kept as Kept]] : [];
  } catch {
    return [];
  }
}

function readAll(): [string, Kept][] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? read(key) : []));
  } catch {
    return [];
  }
}

export const decks = signal<ReadonlyMap<string, Kept>>(new Map(readAll()));
/** The decks whose latest change the browser's storage refused. They last as long as the page. */
export const unsaved = signal<readonly string[]>([]);

function write(id: string, kept: Kept | undefined) {
  const others = unsaved.value.filter((other) => other !== id);
  try {
    if (kept) localStorage.setItem(prefix + id, JSON.stringify(kept));
    else localStorage.removeItem(prefix + id);
    unsaved.value = others;
  } catch {
    unsaved.value = kept ? [...others, id] : others;
  }
}

export function keep(id: string, kept: Omit<Kept, 'changed'>) {
  const stamped = { ...kept, changed: new Date().toISOString() };
  decks.value = new Map(decks.value).set(id, stamped);
  write(id, stamped);
}

/** Keeps a new deck, and returns its id. */
export function adopt(kept: Omit<Kept, 'changed'>): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).reduce((text, n) => text + n.toString(36), '');
  keep(id, kept);
  return id;
}

export function forget(id: string) {
  decks.value = new Map([...decks.value].filter(([other]) => other !== id));
  write(id, undefined);
  for (const waiting of unsaved.value) write(waiting, decks.value.get(waiting));
}

addEventListener('storage', ({ key }) => {
  if (!key?.startsWith(prefix) || unsaved.value.includes(key.slice(prefix.length))) return;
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
