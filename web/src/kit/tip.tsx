import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const hoverDelay = 280;
const pressDelay = 420;
const margin = 8;

const shown = signal<{ anchor: Element; content: ComponentChildren } | null>(null);
let timer: number | undefined;
let longPressed = false;

export function showTip(anchor: Element, content: ComponentChildren) {
  clearTimeout(timer);
  shown.value = content ? { anchor, content } : null;
}

export function hideTip() {
  clearTimeout(timer);
  shown.value = null;
}

/** A tip's content under a title. Each further part is a paragraph, and one that is false or empty is left out. */
export function titled(title: string, ...parts: (string | false | undefined)[]) {
  return (
    <>
      <strong>{title}</strong>
      {parts.map((part, n) => part && <p key={n}>{part}</p>)}
    </>
  );
}

/** Props that make any element, HTML or SVG, explain itself on hover, focus or a long press. */
export function tip(content: ComponentChildren) {
  if (!content) return {};
  const showAfter = (delay: number, event: PointerEvent) => {
    const anchor = event.currentTarget as Element;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      longPressed = event.pointerType === 'touch';
      showTip(anchor, content);
    }, delay);
  };
  return {
    onPointerEnter: (event: PointerEvent) => event.pointerType !== 'touch' && showAfter(hoverDelay, event),
    onPointerLeave: (event: PointerEvent) => (event.pointerType === 'touch' ? clearTimeout(timer) : hideTip()),
    onPointerDown: (event: PointerEvent) => event.pointerType === 'touch' && showAfter(pressDelay, event),
    onFocus: (event: FocusEvent) => {
      const anchor = event.currentTarget as Element;
      if (anchor.matches(':focus-visible')) showTip(anchor, content);
    },
    onBlur: hideTip,
  };
}

interface TipProps {
  content: ComponentChildren;
  children: ComponentChildren;
  class?: string;
}

/** Wraps something that is never picked, such as a counter, so that it explains itself. The arrow keys reach it. */
export function Tip({ content, children, class: name }: TipProps) {
  return (
    <span class={name} data-pick="idle" tabIndex={-1} {...tip(content)}>
      {children}
    </span>
  );
}

/** Draws the one tip that is showing. The page has one of these. */
export function TipLayer() {
  const box = useRef<HTMLDivElement>(null);
  const current = shown.value;
  useLayoutEffect(listenForDismissal, []);
  useLayoutEffect(() => {
    const element = box.current;
    if (!current || !element) return;
    // A popover lies above even a modal dialog.
    element.showPopover?.();
    current.anchor.setAttribute('aria-describedby', element.id);
    let frame = 0;
    const name = current.anchor.ariaLabel;
    const follow = () => {
      // With another name it is another piece, or has changed, and the tip would be wrong.
      if (!current.anchor.isConnected || current.anchor.ariaLabel !== name) return hideTip();
      place(element, current.anchor.getBoundingClientRect());
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => {
      cancelAnimationFrame(frame);
      current.anchor.removeAttribute('aria-describedby');
    };
  }, [current]);
  return (
    current && (
      <aside aria-label="Explanation">
        <div ref={box} id="kit-tip" class="kit-tip" role="tooltip" popover="manual">
          {current.content}
        </div>
      </aside>
    )
  );
}

function place(box: HTMLElement, anchor: DOMRect) {
  const { offsetWidth: width, offsetHeight: height } = box;
  const left = Math.min(anchor.left + (anchor.width - width) / 2, innerWidth - width - margin);
  const above = anchor.top - height - margin;
  const top = above >= margin ? above : Math.min(anchor.bottom + margin, innerHeight - height - margin);
  box.style.translate = `${Math.round(Math.max(margin, left))}px ${Math.round(top)}px`;
}

function listenForDismissal() {
  const stop = new AbortController();
  const early = { capture: true, signal: stop.signal };
  const press = () => {
    longPressed = false;
    hideTip();
  };
  // A long press reads a piece. It neither picks it nor opens the browser's menu.
  const swallow = (event: Event) => {
    if (!longPressed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const key = (event: KeyboardEvent) => {
    longPressed = false;
    if (event.key === 'Escape') hideTip();
  };
  addEventListener('pointerdown', press, early);
  addEventListener('click', swallow, early);
  addEventListener('contextmenu', swallow, early);
  addEventListener('keydown', key, early);
  return () => stop.abort();
}
