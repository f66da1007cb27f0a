import { saveFile } from '../../kit';
import { api, request } from '../api';
import { checkSize } from '../shell/files';
import { warningsOf } from '../shell/paper';
import type { Deck, ImportedDeck } from './decks.gen';

const mostMegabytes = 16;

/** Reads a deck in any format that the server imports. A draft may come with mistakes to mend. */
export async function importDeck(file: File, { draft = false } = {}): Promise<ImportedDeck> {
  checkSize(file, mostMegabytes);
  const query = new URLSearchParams({ name: file.name, draft: draft ? '1' : '0' });
  return api.post<ImportedDeck>(`/decks/import?${query}`, file);
}

function exported(deck: Deck, query: string): Promise<Response> {
  return request('POST', `/decks/export?${query}`, JSON.stringify(deck));
}

export async function yamlOf(deck: Deck): Promise<string> {
  return (await exported(deck, 'format=yaml')).text();
}

/** Saves a deck as a file, and returns the warnings about it. */
export async function download(deck: Deck, format: 'yaml' | 'csv' | 'pdf', paper: string): Promise<string[]> {
  const response = await exported(deck, `format=${format}&paper=${paper}`);
  saveFile(`${deck.name.trim() || 'deck'}.${format}`, await response.blob());
  return warningsOf(response);
}
