import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../kit';

interface TabsProps<T> {
  names: readonly T[];
  current: T;
  onChange(name: T): void;
  /** How much is unread in a tab. */
  unread?: Partial<Record<string, number>>;
  children: ComponentChildren;
}

export function Tabs<T extends string>({ names, current, onChange, unread, children }: TabsProps<T>) {
  const step = (event: KeyboardEvent) => {
    const by = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    const next = by && names[(names.indexOf(current) + by) % names.length];
    if (!next) return;
    event.preventDefault();
    onChange(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <>
      <div class="table-tabs" role="tablist" onKeyDown={step}>
        {names.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {name}
            {unread?.[name] ? <span class="kit-badge gold">{unread[name]}</span> : null}
          </button>
        ))}
      </div>
      <div class="table-tab" role="tabpanel" aria-labelledby={`tab-${current}`}>
        {children}
      </div>
    </>
  );
}

interface PaneProps {
  label: string;
  /** Keeps the newest lines in sight, unless the reader has scrolled back. */
  followEnd?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The part of a tab that scrolls. */
export function Pane({ label, followEnd, class: extra, children }: PaneProps) {
  const pane = useRef<HTMLElement>(null);
  const atEnd = useRef(true);
  const follow = () => {
    if (followEnd && atEnd.current) pane.current?.scrollTo(0, pane.current.scrollHeight);
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (pane.current) observer.observe(pane.current);
    return () => observer.disconnect();
  }, []);
  const note = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = pane.current ?? {};
    atEnd.current = scrollHeight - scrollTop - clientHeight < 60;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must scroll by keyboard too
    <section ref={pane} class={classes('table-pane', extra)} aria-label={label} tabIndex={0} onScroll={note}>
      {children}
    </section>
  );
}
