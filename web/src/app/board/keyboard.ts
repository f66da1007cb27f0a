import { useEffect, useRef } from 'preact/hooks';

const directions: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much a step sideways counts against a piece, beside a step in the direction asked for. */
const sidewaysCost = 3;

/** Moves focus to the nearest piece in an arrow's direction, unless the board has used the key itself. */
export function stepBetweenPieces(event: KeyboardEvent) {
  const direction = directions[event.key];
  const from = event.target;
  if (!direction || event.defaultPrevented || event.altKey || event.metaKey) return;
  if (!(from instanceof Element) || !from.matches('[data-pick]')) return;
  const scope = from.closest('dialog') ?? (event.currentTarget as Element);
  const origin = from.getBoundingClientRect();
  let nearest: { piece: HTMLElement; cost: number } | undefined;
  for (const piece of scope.querySelectorAll<HTMLElement>('[data-pick]')) {
    const box = piece.getBoundingClientRect();
    const dx = (box.left + box.right - origin.left - origin.right) / 2;
    const dy = (box.top + box.bottom - origin.top - origin.bottom) / 2;
    const ahead = dx * direction[0] + dy * direction[1];
    const cost = ahead + sidewaysCost * Math.abs(dx * direction[1] + dy * direction[0]);
    if (box.width > 0 && ahead > 1 && (!nearest || cost < nearest.cost)) nearest = { piece, cost };
  }
  event.preventDefault();
  nearest?.piece.focus();
}

/**
 * Someone who plays by keyboard loses their place when the piece in focus leaves the board. This puts them on
 * the first thing that can be picked, as soon as there is one.
 */
export function useFocusRecovery() {
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    const area = root.current;
    if (!area) return;
    let byKeyboard = false;
    const recover = () => {
      if (!byKeyboard || document.activeElement !== document.body) return;
      const next = area.querySelector<HTMLElement>('[data-pick="open"]');
      (next ?? area.querySelector<HTMLElement>('.table-prompt button:enabled'))?.focus();
    };
    const stop = new AbortController();
    const note = (event: Event) => {
      byKeyboard = event.type === 'keydown';
    };
    addEventListener('keydown', note, { capture: true, signal: stop.signal });
    addEventListener('pointerdown', note, { capture: true, signal: stop.signal });
    // While focus passes from one piece to the next it is briefly nowhere, so the check waits for that to end.
    const observer = new MutationObserver(() => setTimeout(recover));
    observer.observe(area, { childList: true, subtree: true, attributeFilter: ['data-pick'] });
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, []);
  return root;
}
