import { useState } from 'preact/hooks';

/**
 * State for what someone has typed or built at this table and not yet sent. It outlasts its component and a reload,
 * and ends with the browser's tab. It is null until it is set. On a shared device, the name must include the seat.
 */
export function useUnsent<T>(name: string): [T | null, (next: T | null) => void] {
  const key = `lusory.unsent ${location.pathname} ${name}`;
  const [latest, setLatest] = useState<{ key: string; value: T | null }>();
  const set = (value: T | null) => {
    setLatest({ key, value });
    try {
      if (value === null) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full, so it lasts as long as the component.
    }
  };
  return [latest?.key === key ? latest.value : read(key), set];
}

function read<T>(key: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
