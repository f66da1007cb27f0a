import { signal } from '@preact/signals';
import type { Problem, ServerInfo, Summary } from './api.gen';

/** A request that failed. Its status is 0 when no answer came. */
class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The HTTP status of a failed request, or 0 if no answer came. */
export function statusOf(error: unknown): number {
  return error instanceof ApiError ? error.status : 0;
}

/** Asks a route whose reply may be a file. */
export async function request(method: string, path: string, body?: BodyInit, signal?: AbortSignal): Promise<Response> {
  const headers = body === undefined ? undefined : { 'Content-Type': 'application/json' };
  const response = await fetch(`/api${path}`, { method, headers, body, signal }).catch(() => {
    if (signal?.aborted) throw new ApiError(0, 'The server did not answer. Check the connection, and try again.');
    throw new ApiError(0, 'The server cannot be reached. Check the connection, and try again.');
  });
  if (response.ok) return response;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new ApiError(response.status, problem.error ?? `The server answered ${response.status}.`);
}

async function send<T>(method: string, path: string, body?: BodyInit, signal?: AbortSignal): Promise<T> {
  const response = await request(method, path, body, signal);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** The routes of docs/api.md, without their leading /api. A Blob is sent as it is, and anything else as JSON. */
export const api = {
  get: <T>(path: string, signal?: AbortSignal) => send<T>('GET', path, undefined, signal),
  post: <T>(path: string, body: unknown = {}, signal?: AbortSignal) =>
    send<T>('POST', path, body instanceof Blob ? body : JSON.stringify(body), signal),
  put: <T>(path: string, body: unknown = {}) => send<T>('PUT', path, JSON.stringify(body)),
  delete: <T>(path: string) => send<T>('DELETE', path),
};

/** The viewpoints that are no seat. */
export const spectator = -1;
export const everythingShown = -2;

/** The games on offer and the server itself. Both are known before any page is drawn. */
export const games = signal<readonly Summary[]>([]);
export const server = signal<ServerInfo>({ version: '', owner: false, urls: [], shared: false, pace_ms: 0 });

export async function loadServerInfo(): Promise<true> {
  [games.value, server.value] = await Promise.all([api.get<Summary[]>('/games'), api.get<ServerInfo>('/server')]);
  return true;
}

export function gameNamed(name: string): Summary | undefined {
  return games.value.find((game) => game.name === name);
}

export function titleOf(name: string): string {
  return gameNamed(name)?.title ?? name;
}

/** The title of a table's game. A prototype brings its own, since the list may lack it or have a later version. */
export function titleAt({ game, title }: { game: string; title?: string }): string {
  return title ?? titleOf(game);
}

/** A prototype's version, as short as people are shown it. */
export function shortVersion(version: string): string {
  return version.slice(0, 6);
}
