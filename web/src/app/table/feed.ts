import type { Table } from '../api.gen';

/** The server sends something at least every 20 seconds, so a longer silence is a dead connection. */
const longestSilence = 45_000;
const firstRetry = 300;
const slowestRetry = 4000;

interface FeedListener {
  receive(table: Table): void;
  /** Called before each new attempt to connect. */
  dropped(): void;
}

/** Follows a table's WebSocket, and connects again whenever it drops. It returns the function that stops it. */
export function follow(path: string, listener: FeedListener): () => void {
  const stop = new AbortController();
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let retry = firstRetry;

  const later = (action: () => void, delay: number) => {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  };
  const disconnect = () => {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
  const drop = () => {
    disconnect();
    later(connect, retry);
    retry = Math.min(retry * 2, slowestRetry);
    listener.dropped();
  };
  const connect = () => {
    disconnect();
    socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api${path}`);
    socket.onclose = drop;
    socket.onmessage = (message) => {
      retry = firstRetry;
      later(drop, longestSilence);
      listener.receive(JSON.parse(message.data));
    };
    later(drop, longestSilence);
  };

  // A phone that wakes up may hold a socket that looks open and is not.
  let hiddenAt = 0;
  const wake = () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (socket?.readyState !== WebSocket.OPEN || Date.now() - hiddenAt > slowestRetry) connect();
  };
  document.addEventListener('visibilitychange', wake, { signal: stop.signal });
  addEventListener('online', connect, { signal: stop.signal });
  connect();
  return () => {
    stop.abort();
    disconnect();
  };
}

/** Completes an update, which carries only the new part of the log and of the messages. */
export function merge(held: Table | null, update: Table): Table {
  if (!held || update.log_from === 0) return update;
  const known = new Set(held.messages.map((message) => message.id));
  const kept = held.log.filter((line) => line.step < update.log_from);
  const unchanged = kept.length === held.log.length && update.log.length === 0;
  return {
    ...update,
    log_start: held.log_start,
    log: unchanged ? held.log : [...kept, ...update.log],
    messages: [...held.messages, ...update.messages.filter((message) => !known.has(message.id))],
  };
}
