// What one click starts. Each saves first, so that what is played is what is on the screen.

import { api } from '../api';
import type { Created, Table } from '../api.gen';
import type { Entry } from '../lab/lab.gen';
import { myName } from '../shell/name';
import { navigate } from '../shell/router';
import type { Draft } from './draft';
import { itemPage, itemRoute } from './paths';
import type { Difference, History, TestRequest, Work } from './studio.gen';

/** Saves, and fails if the version has a mistake, so that an earlier one is never taken for it. */
export async function saveToPlay(draft: Draft): Promise<Work> {
  const work = await draft.save();
  if (work.loads) return work;
  const mistake = work.problems.find(({ severity }) => severity === 'error')?.text ?? 'it does not load';
  throw new Error(`Version ${work.save.number} is saved, but it has a mistake: ${mistake}`);
}

/** Without `at`, the table plays the latest version that loads. */
type TestTable = TestRequest & { readonly at?: number };

const lastRequests = new Map<string, TestRequest>();

export async function startTestTable(name: string, { at, ...request }: TestTable = {}, { replace = false } = {}) {
  const route = `${itemRoute(name)}/tables${at ? `?at=${at}` : ''}`;
  const { id } = await api.post<Created>(route, { names: [myName.value.trim()], ...request });
  lastRequests.set(name, request);
  navigate(`/tables/${id}`, { replace });
}

/** Starts the latest version in place of a test table, with its seats, and with the options that were last chosen. */
export function restartTestTable(name: string, { seats, settings }: Table) {
  const request = { seats: seats.map(({ bot }) => (bot ? `bot:${bot}` : 'me')), settings };
  return startTestTable(name, { ...lastRequests.get(name), ...request }, { replace: true });
}

export function versionPage(name: string, number: number, query: Record<string, string | number> = {}): string {
  const search = new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)]));
  return `${itemPage(name)}/versions/${number}${search.size > 0 ? `?${search}` : ''}`;
}

export async function compare(draft: Draft, from: number, to: number) {
  const { id } = await api.post<Entry>(`${draft.route}/compare`, { from, to });
  navigate(versionPage(draft.name, to, { from, study: id }));
}

export async function study(draft: Draft, number: number) {
  const { id } = await api.post<Entry>(`${draft.route}/study?at=${number}`);
  navigate(versionPage(draft.name, number, { study: id }));
}

/** Compares what is on the screen with the last version that played differently. New art alone is passed over. */
export async function compareWithLast(draft: Draft) {
  const to = (await saveToPlay(draft)).save.number;
  const { saves } = await api.get<History>(`${draft.route}/saves?before=${to}`);
  for (const { number: from, version } of saves) {
    if (version && (await api.get<Difference>(`${draft.route}/difference?from=${from}&to=${to}`)).plays) {
      return compare(draft, from, to);
    }
  }
  throw new Error('No earlier version plays differently. Change a card or a rule, and ask again.');
}

const lastPages = new Map<string, string>();

export function rememberPage(name: string) {
  lastPages.set(name, location.pathname);
}

/** Where an item was last edited, to come back to from its table. */
export function lastPageOf(name: string): string {
  return lastPages.get(name) ?? itemPage(name);
}
