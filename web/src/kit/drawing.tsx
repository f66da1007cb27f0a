import type { ComponentChildren } from 'preact';

/** What dice, marks and icons all take. Each is an SVG, so it can lie in text or nest in another SVG. */
export interface DrawingProps {
  size?: number | string;
  /** Without a label the drawing is decoration, as it is inside a named button. */
  label?: string;
  /** The top left corner, inside another SVG. */
  x?: number;
  y?: number;
  class?: string;
}

/** A square drawing whose own units run from 0 to side. */
export function Drawing({ side, size, label, ...rest }: DrawingProps & { side: number; children: ComponentChildren }) {
  return (
    <svg
      viewBox={`0 0 ${side} ${side}`}
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      {...rest}
    />
  );
}
