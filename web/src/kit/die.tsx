import type { ComponentChildren } from 'preact';
import { classes } from './classes';
import { Drawing, type DrawingProps } from './drawing';
import { seatClass, seatShape } from './seat';

/** The pips of each face, as places on a grid of three by three. */
const pips: Record<number, readonly number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

interface DieProps extends DrawingProps {
  /** Pips from 1 to 6, a numeral otherwise, and a blank face if there is none. */
  value?: number;
  /** A drawn face instead: an icon's path. */
  icon?: string;
  /** Or any SVG, in a box of 100 by 100. */
  children?: ComponentChildren;
  /** Gives the die a seat's colour, and its pips the seat's shape. For other colours set --seat and --on-seat. */
  seat?: number | null;
  /** The die tumbles whenever this takes a new value other than undefined, such as the step of a roll. */
  roll?: number | string;
}

export function Die({ value, icon, children, seat, size = 40, roll, class: extra, ...rest }: DieProps) {
  return (
    <Drawing side={100} size={size} class={classes('kit-die', seatClass(seat), extra)} {...rest}>
      <g key={roll} class={classes(roll !== undefined && 'rolling')}>
        <rect class="kit-die-side" x="2" y="2" width="96" height="96" rx="20" />
        <rect class="kit-die-top" x="3" y="3" width="94" height="87" rx="19" />
        {icon && <path d={icon} transform="translate(15 12) scale(.137)" />}
        {value !== undefined && <Face value={value} shape={seatShape(seat ?? 0)} />}
        {children}
      </g>
    </Drawing>
  );
}

function Face({ value, shape }: { value: number; shape: string }) {
  const places = pips[value];
  if (!places) {
    return (
      <text x="50" y="66" text-anchor="middle">
        {value}
      </text>
    );
  }
  return places.map((place) => (
    <path
      key={place}
      d={shape}
      transform={`translate(${16 + (place % 3) * 24} ${13 + Math.floor(place / 3) * 24}) scale(.83)`}
    />
  ));
}
