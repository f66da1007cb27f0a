import { type Signal, signal } from '@preact/signals';

/** A value that this browser remembers. Where storage is blocked or full, it lasts as long as the page. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = `lusory.${name}`;
  const value = signal(read(key, fallback));
  let loaded = false;
  value.subscribe((next) => {
    try {
      if (loaded) localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // The signal still holds it.
    }
  });
  loaded = true;
  addEventListener('storage', (event) => {
    if (event.key === key) value.value = read(key, fallback);
  });
  return value;
}

function read<T>(key: string, fallback: T): T {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    return value !== null && typeof value === typeof fallback ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}
