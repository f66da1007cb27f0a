import { classes } from './classes';
import { Drawing, type DrawingProps } from './drawing';

const shapes = [
  'M12 1.5a10.5 10.5 0 1 0 0 21a10.5 10.5 0 0 0 0-21z', // disc
  'M2.5 2.5h19v19h-19z', // square
  'M12 .5l12 21H0z', // triangle
  'M12 0l12 12l-12 12L0 12z', // diamond
  'M6.3 2h11.4l5.8 10l-5.8 10H6.3L.5 12z', // hexagon
  'M2.5 2h19v10q0 8-9.5 11.5Q2.5 20 2.5 12z', // shield
  'M7 1h10v6h6v10h-6v6H7v-6H1V7h6z', // cross
  'M2.5 22.5V11a9.5 9.5 0 0 1 19 0v11.5z', // arch
] as const;

/** The class that sets --seat, --on-seat, --seat-ink and --seat-soft. No seat is ivory. */
export function seatClass(seat: number | null | undefined): string {
  return seat == null || seat < 0 ? 'seat-none' : `seat-${seat}`;
}

/** A seat's fill, as a CSS value. */
export function seatColor(seat: number): string {
  return seat < 0 ? 'var(--ivory)' : `var(--seat-${seat})`;
}

/** The shape that doubles a seat's colour, as a path in a box of 24 by 24. */
export function seatShape(seat: number): string {
  return shapes[seat] ?? shapes[0];
}

interface SeatMarkProps extends DrawingProps {
  seat: number;
  /** A letter or a count to write on the mark. */
  text?: string | number;
}

/** A seat's colour and shape. It is an SVG, so it also nests in one. */
export function SeatMark({ seat, size = 16, text, class: extra, ...rest }: SeatMarkProps) {
  return (
    <Drawing side={24} size={size} class={classes('kit-mark', seatClass(seat), extra)} {...rest}>
      <path d={seatShape(seat)} />
      {text !== undefined && (
        <text x="12" y={seat === 2 ? 19 : 16.3} text-anchor="middle">
          {text}
        </text>
      )}
    </Drawing>
  );
}

/** A mark and a name, which is cut short where it does not fit. */
export function SeatName({ seat, name }: { seat: number; name: string | undefined }) {
  return (
    <span class="kit-name">
      <SeatMark seat={seat} />
      <span>{name}</span>
    </span>
  );
}
