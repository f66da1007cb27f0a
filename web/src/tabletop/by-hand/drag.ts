import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { hideTip } from '../../kit';

/** Where a drag begins or ends: on a piece, if it has a place, and in a zone. */
interface DragEnd {
  readonly place?: string;
  readonly zone: string;
}

/** A pointer must move this far, in pixels, before a tap becomes a drag. */
const threshold = 8;

const zoneOf = (element: Element | null | undefined) => element?.closest<HTMLElement>('[data-zone]') ?? undefined;

const placeAt = (element: Element | null) =>
  element?.closest<HTMLElement>('[data-places]')?.dataset.places?.split(' ')[0];

/** Lets the pieces inside an element be dragged from zone to zone. */
export function useDrag(root: RefObject<HTMLElement | null>, onDrop: (from: DragEnd, to: DragEnd) => void) {
  const drop = useRef(onDrop);
  drop.current = onDrop;
  useEffect(() => {
    let cancel = () => {};
    const press = (down: PointerEvent) => {
      const target = down.target as Element;
      const piece = target.closest<HTMLElement>('.tt-piece');
      const zone = zoneOf(target)?.dataset.zone;
      if (!down.isPrimary || down.button !== 0 || !piece || !zone || target.closest('dialog')) return;
      const place = placeAt(target);
      cancel();
      cancel = follow(down, piece, (to) => drop.current({ place, zone }, to));
    };
    const element = root.current;
    element?.addEventListener('pointerdown', press);
    return () => {
      cancel();
      element?.removeEventListener('pointerdown', press);
    };
  }, []);
}

/** Carries a copy of a piece under the pointer. It returns a function that gives the drag up. */
function follow(down: PointerEvent, piece: HTMLElement, drop: (to: DragEnd) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const { left, top } = piece.getBoundingClientRect();
  let [ghost, over]: (HTMLElement | undefined)[] = [];
  const end = () => {
    listening.abort();
    ghost?.remove();
    over?.classList.remove('tt-over');
  };
  const move = ({ clientX: x, clientY: y }: PointerEvent) => {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < threshold) return;
    if (!ghost) {
      ghost = Object.assign(document.createElement('div'), { className: 'tt tt-dragged', ariaHidden: 'true' });
      ghost.append(piece.cloneNode(true));
      document.body.append(ghost);
    }
    ghost.style.translate = `${left + x - down.clientX}px ${top + y - down.clientY}px`;
    over?.classList.remove('tt-over');
    over = zoneOf(document.elementFromPoint(x, y));
    over?.classList.add('tt-over');
  };
  const release = ({ clientX: x, clientY: y }: PointerEvent) => {
    end();
    if (!ghost) return;
    // A tip that came up under the pointer tells how things stood before.
    hideTip();
    // The click that follows a drag is no tap.
    const click = new AbortController();
    addEventListener('click', (event) => event.stopPropagation(), { capture: true, signal: click.signal });
    setTimeout(() => click.abort());
    if (over?.dataset.zone) drop({ zone: over.dataset.zone, place: placeAt(document.elementFromPoint(x, y)) });
  };
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', end, { signal });
  addEventListener('dragstart', (event) => event.preventDefault(), { signal });
  return end;
}
