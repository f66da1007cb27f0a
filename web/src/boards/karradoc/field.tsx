import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, classes, pickable } from '../../kit';
import { cell, centre, frameOf, homeSquare, type Layout, translate } from './geometry';
import { Ground } from './ground';

/** Squares narrower than this are too small for a thumb. */
const smallSquare = 22;

interface FieldProps {
  layout: Layout;
  /** The square of the piece in use. A small board zooms in on it, and out again when there is none. */
  focus?: number;
  /** Squares that a near miss still picks on a small board. */
  near?: readonly { square: number; pick: () => void }[];
  /** Buttons beside the zoom button. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The board in a window that can zoom and scroll, with whatever stands on it. */
export function Field({ layout, focus, near = [], tools, children }: FieldProps) {
  const { size, turned } = layout;
  const frame = frameOf(size);
  const pane = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState<'out' | 'in' | 'auto'>('out');
  const isSmall = () => ((pane.current?.clientWidth ?? frame.width) / frame.width) * cell < smallSquare;
  const ground = useMemo(() => <Ground layout={layout} />, [size, turned]);

  useLayoutEffect(() => {
    if (zoom !== 'in') setZoom(focus !== undefined && isSmall() ? 'auto' : 'out');
  }, [focus]);

  useLayoutEffect(() => {
    const box = pane.current;
    if (!box || zoom === 'out') return;
    const { x, y } = centre(focus ?? homeSquare(turned ? 1 : 0, size >> 1, size), layout);
    const scale = box.scrollWidth / frame.width;
    box.scrollTo((x - frame.x) * scale - box.clientWidth / 2, (y - frame.y) * scale - box.clientHeight / 2);
  }, [zoom, focus ?? zoom]);

  const pickNearest = (event: MouseEvent) => {
    const svg = pane.current?.querySelector('svg');
    const hit = event.target instanceof Element && event.target.closest('[data-pick]');
    if (!svg || hit || zoom !== 'out' || !isSmall()) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    const away = (square: number) => Math.hypot(centre(square, layout).x - at.x, centre(square, layout).y - at.y);
    const [nearest] = [...near].sort((a, b) => away(a.square) - away(b.square));
    if (nearest && away(nearest.square) < 2 * cell) nearest.pick();
  };

  const zoomed = zoom !== 'out';
  return (
    <>
      <div ref={pane} class={classes('karradoc-field', zoomed && 'zoomed')}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only corrects a tap that missed; each piece takes keys itself */}
        {/* biome-ignore lint/a11y/useSemanticElements: no fieldset can hold a drawing */}
        <svg
          viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
          role="group"
          aria-label="The board"
          onClick={pickNearest}
        >
          {ground}
          {children}
        </svg>
      </div>
      <div class="karradoc-tools">
        {tools}
        <Button small onClick={() => setZoom(zoomed ? 'out' : 'in')}>
          {zoomed ? <ZoomOut size={16} aria-hidden /> : <ZoomIn size={16} aria-hidden />}
          {zoomed ? 'Whole board' : 'Zoom in'}
        </Button>
      </div>
    </>
  );
}

type SquareProps = Parameters<typeof pickable>[0] & {
  square: number;
  layout: Layout;
  class?: string;
  /** A hundred squares would be a hundred tab stops, so most are left to the arrow keys. */
  skipTab?: boolean;
  /** Told when a mouse or the keyboard comes to it, and when it leaves. */
  onPoint?: (pointed: boolean) => void;
  children?: ComponentChildren;
};

/** One square that can be touched, with its contents drawn about the origin. */
export function Square({ square, layout, class: extra, skipTab, onPoint, children, ...options }: SquareProps) {
  const props = pickable(options);
  // If focus goes to another square, that one reports itself. Otherwise redraw only once the focus has moved.
  const leave = ({ relatedTarget: next }: FocusEvent) =>
    next instanceof SVGElement || requestAnimationFrame(() => onPoint?.(false));
  return (
    <g
      class={classes('karradoc-square', extra)}
      style={{ transform: translate(square, layout) }}
      onPointerEnter={(event) => event.pointerType !== 'touch' && onPoint?.(true)}
      onPointerLeave={() => onPoint?.(false)}
    >
      {/* On the outer group, focus listeners would add a tab stop. */}
      <g
        {...props}
        tabindex={skipTab ? -1 : props.tabindex}
        onFocusIn={(event) => event.currentTarget.matches(':focus-visible') && onPoint?.(true)}
        onFocusOut={leave}
      >
        <rect class="karradoc-touch" x={-cell / 2} y={-cell / 2} width={cell} height={cell} />
        {children}
      </g>
    </g>
  );
}
