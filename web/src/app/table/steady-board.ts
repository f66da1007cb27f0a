// Where the page scrolls, a tap can change the height of the prompt or of a part of the board, which would move what
// is about to be tapped next. After a tap, the page scrolls by the same distance before it is drawn, until someone
// scrolls it themselves. Browsers' own scroll anchoring cannot serve: it is off at the top of a page, and in Safari.

import { useLayoutEffect, useRef } from 'preact/hooks';

interface Anchor {
  readonly element: Element;
  /** Its distance from the top of the window. */
  top: number;
}

const topOf = (element: Element) => element.getBoundingClientRect().top;

/** Keeps the board in its place after a tap, and until the next decision the section that was tapped. */
export function useSteadyBoard(decision: number) {
  const latest = useRef(decision);
  latest.current = decision;
  useLayoutEffect(() => {
    const area = document.querySelector('.table-main');
    const prompt = area?.querySelector<HTMLElement>('.table-prompt');
    if (!area || !prompt) return;
    let held: { board: Anchor; section: Anchor; decision: number; scroll: number } | undefined;

    const release = () => {
      held = undefined;
      document.documentElement.style.overflowAnchor = '';
    };
    const hold = ({ target }: Event) => {
      const board = area.querySelector('.table-board');
      if (!board || !(target instanceof Element) || getComputedStyle(prompt).position !== 'sticky') return;
      if (!board.contains(target) && !prompt.contains(target)) return release();
      const section = target.closest('section') ?? board;
      const anchor = (element: Element) => ({ element, top: topOf(element) });
      held = { board: anchor(board), section: anchor(section), decision: latest.current, scroll: scrollY };
      document.documentElement.style.overflowAnchor = 'none';
    };
    const restore = () => {
      if (held && (held.scroll !== scrollY || !held.board.element.isConnected)) release();
      if (!held) return;
      const { board, section } = held;
      const last = held.decision === latest.current && section.element.isConnected ? section : board;
      prompt.style.minHeight = '';
      // The board goes first, because a sticky section stays in its place however the rest has moved.
      for (const { element, top } of [board, last]) {
        const moved = topOf(element) - top;
        if (Math.abs(moved) >= 1) scrollBy(0, moved);
      }
      // At its top the page can scroll back no further, so the prompt keeps the height that was lost.
      const lost = last.top - topOf(last.element);
      if (lost >= 1) prompt.style.minHeight = `${prompt.getBoundingClientRect().height + lost}px`;
      if (last !== board) board.top = topOf(board.element);
      held.scroll = scrollY;
    };

    const stop = new AbortController();
    const { signal } = stop;
    let width = innerWidth;
    const reset = () => {
      // A phone's address bar changes only the height.
      if (innerWidth === width) return;
      width = innerWidth;
      release();
      prompt.style.minHeight = '';
    };
    area.addEventListener('click', hold, { capture: true, signal });
    addEventListener('scroll', () => held?.scroll === scrollY || release(), { signal });
    addEventListener('resize', reset, { signal });
    const observer = new MutationObserver(restore);
    observer.observe(area, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
    return () => {
      stop.abort();
      observer.disconnect();
      release();
    };
  }, []);
}
