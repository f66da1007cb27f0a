import { signal } from '@preact/signals';
import type { Problem, ServerInfo, Summary } from './api.gen';

/** A request that failed. Its status is 0 when no answer came. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Asks a route whose reply may be a file. */
export async function request(method: string, path: string, body?: BodyInit): Promise<Response> {
  const headers = body === undefined ? undefined : { 'Content-Type': 'application/json' };
  const response = await fetch(`/api${path}`, { method, headers, body }).catch(() => {
    throw new ApiError(0, 'The server cannot be reached. Check the connection, and try again.');
  });
  if (response.ok) return response;
  const problem: Partial<Problem> = await response.json().catch(() => ({}));
  throw new ApiError(response.status, problem.error ?? `The server answered ${response.status}.`);
}

async function send<T>(method: string, path: string, body?: BodyInit): Promise<T> {
  const response = await request(method, path, body);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** The routes of docs/api.md, without their leading /api. A Blob is sent as it is, and anything else as JSON. */
export const api = {
  get: <T>(path: string) => send<T>('GET', path),
  post: <T>(path: string, body: unknown = {}) =>
    send<T>('POST', path, body instanceof Blob ? body : JSON.stringify(body)),
  delete: <T>(path: string) => send<T>('DELETE', path),
};

/** The viewpoints that are no seat. */
export const spectator = -1;
export const everythingShown = -2;

/** The games on offer and the server itself. Both are known before any page is drawn. */
export const games = signal<readonly Summary[]>([]);
export const server = signal<ServerInfo>({ version: '', owner: false, urls: [], shared: false, pace_ms: 0 });

export async function meetServer(): Promise<true> {
  [games.value, server.value] = await Promise.all([api.get<Summary[]>('/games'), api.get<ServerInfo>('/server')]);
  return true;
}

export function gameNamed(name: string): Summary | undefined {
  return games.value.find((game) => game.name === name);
}

export function titleOf(name: string): string {
  return gameNamed(name)?.title ?? name;
}
