import { seatClass, seatShape } from '../../kit';

const tallest = 4;
const thickness = 3.6;

interface StackProps {
  /** White disks have no seat. */
  seat: number | null;
  disks: number;
  city?: boolean;
}

/** A stack of wooden disks, standing on the origin of an SVG. */
export function Stack({ seat, disks, city }: StackProps) {
  const levels = Array.from({ length: Math.min(disks, tallest) }, (_, level) => -level * thickness);
  const top = -levels.length * thickness;
  return (
    <g class={`innersea-stack ${seatClass(seat)}`}>
      <ellipse class="shadow" cx="1.5" cy="1.5" rx="13" ry="8.5" />
      {levels.map((y) => (
        <path key={y} class="edge" d={`M-12 ${y - thickness}v${thickness}a12 8 0 0 0 24 0v${-thickness}z`} />
      ))}
      <ellipse class={city ? 'face city' : 'face'} cy={top} rx="12" ry="8" />
      {seat !== null && (
        <path class="emblem" d={seatShape(seat)} transform={`translate(-6 ${top - 4.3}) scale(0.5 0.35)`} />
      )}
      {disks > 1 && (
        <g transform="translate(10 3)">
          <circle class={city ? 'tally city' : 'tally'} r="6.8" />
          <text y="3.6">{disks}</text>
        </g>
      )}
    </g>
  );
}

/** One disk, lying by itself. */
export function Disk({ seat }: { seat: number | null }) {
  return (
    <svg class="innersea-disk" viewBox="-14 -13 29 24" aria-hidden="true">
      <Stack seat={seat} disks={1} />
    </svg>
  );
}
