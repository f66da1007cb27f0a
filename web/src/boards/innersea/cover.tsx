import drawing from './cover.gen.json';
import { Stack } from './disks';
import './map.css';

const stacks = [
  { seat: 1, disks: 3, x: 806, y: 166 },
  { seat: 1, disks: 1, x: 722, y: 190 },
  { seat: 3, disks: 2, x: 622, y: 178 },
  { seat: 3, disks: 3, x: 618, y: 246 },
  { seat: 1, disks: 4, x: 660, y: 250 },
  { seat: 2, disks: 3, x: 722, y: 300 },
  { seat: 0, disks: 2, x: 880, y: 232 },
] as const;

export default function Cover() {
  return (
    <svg viewBox={drawing.box} aria-hidden="true">
      <rect width="2000" height="1000" fill="#8fc1cc" />
      <path d={drawing.coast} fill="none" stroke="#fff" stroke-opacity="0.3" stroke-width="9" stroke-linejoin="round" />
      <path d={drawing.coast} fill="#ecd9a8" stroke="#7a6540" stroke-width="0.8" fill-rule="evenodd" />
      {stacks.map(({ seat, disks, x, y }) => (
        <g key={x + y} transform={`translate(${x} ${y}) scale(1.4)`}>
          <Stack seat={seat} disks={disks} city={disks === 3} />
        </g>
      ))}
    </svg>
  );
}
