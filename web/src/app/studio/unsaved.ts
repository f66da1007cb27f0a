// What has been typed and not yet saved. The browser keeps one copy for each item, which all its tabs share.

import { isBlank, type Rows } from './sheets/cells';
import type { Change, Edit } from './studio.gen';

export interface Unsaved {
  /** The number of the version that was edited. */
  readonly base: number;
  readonly texts: Readonly<Record<string, string>>;
  /** A sheet without rows is one to remove. */
  readonly sheets: Readonly<Record<string, Rows>>;
  /** From the forms, until the server has written them into the text of game.yaml. */
  readonly edits: readonly Edit[];
}

export const nothingUnsaved = (base: number): Unsaved => ({ base, texts: {}, sheets: {}, edits: [] });

export function isEmpty({ texts, sheets, edits }: Unsaved): boolean {
  return Object.keys(texts).length + Object.keys(sheets).length + edits.length === 0;
}

export function changeOf({ base, texts, sheets, edits }: Unsaved): Change {
  const grids = Object.entries(sheets).map(([key, [columns = [], ...rows]]) => ({
    key,
    columns: [...columns],
    rows: rows.filter((row) => !isBlank(row)).map((row) => [...row]),
  }));
  return { base, texts, sheets: grids, edits: [...edits] };
}

/** What was typed after an earlier state of the same work was sent. */
export function typedSince(sent: Unsaved, now: Unsaved, base: number): Unsaved {
  const later = <T>(before: Readonly<Record<string, T>>, after: Readonly<Record<string, T>>) =>
    Object.fromEntries(Object.entries(after).filter(([key, value]) => value !== before[key]));
  const edits = now.edits.filter((edit) => !sent.edits.includes(edit));
  return { base, texts: later(sent.texts, now.texts), sheets: later(sent.sheets, now.sheets), edits };
}

export const storageKey = (name: string) => `lusory.studio.${name}`;

export function readUnsaved(name: string): Unsaved | undefined {
  try {
    const kept: Partial<Unsaved> | null = JSON.parse(localStorage.getItem(storageKey(name)) ?? 'null');
    return kept?.base && kept.texts && kept.sheets && kept.edits ? (kept as Unsaved) : undefined;
  } catch {
    return undefined;
  }
}

/** It is false if the browser's storage is blocked or full. */
export function writeUnsaved(name: string, unsaved?: Unsaved): boolean {
  const empty = !unsaved || isEmpty(unsaved);
  try {
    if (empty) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), JSON.stringify(unsaved));
    return true;
  } catch {
    return empty;
  }
}
