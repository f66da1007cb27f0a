import { SeatMark, seatClass } from '../../kit';

const width = 270;
const height = 130;
const left = 30;
const margin = 8;

interface ChanceChartProps {
  /** Each seat's chance of winning, at the start and after each move. */
  chances: readonly (readonly number[])[];
  step: number;
  /** The moves to point out. */
  marks: readonly number[];
  onStep(step: number): void;
}

/** A line for each player, with their mark on it at the move in view. Dragging along it scrubs. */
export function ChanceChart({ chances, step, marks, onStep }: ChanceChartProps) {
  const last = Math.max(1, chances.length - 1);
  const x = (move: number) => left + (move / last) * (width - left - margin);
  const y = (chance = 0) => margin + (1 - chance) * (height - 2 * margin);
  const scrub = (event: PointerEvent) => {
    if (event.buttons !== 1 || chances.length === 0) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const share = (((event.clientX - box.left) / box.width) * width - left) / (width - left - margin);
    onStep(Math.round(Math.min(Math.max(share, 0), 1) * last));
  };
  return (
    <svg
      class="replay-chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="Each player’s winning chances over the game"
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <path class="rule" d={`M${left} ${y(chance)}H${width - margin}`} />
          <text class="scale" x={left - 4} y={y(chance) + 3} text-anchor="end">
            {chance * 100}%
          </text>
        </g>
      ))}
      {marks.map((move) => (
        <path key={move} class="moment" d={`M${x(move - 1)} ${y(1)}V${y(0)}`} />
      ))}
      {chances[0]?.map((_, seat) => (
        <polyline
          key={seat}
          class={seatClass(seat)}
          points={chances.map((row, move) => `${x(move).toFixed(1)},${y(row[seat]).toFixed(1)}`).join(' ')}
        />
      ))}
      {chances[step] && <path class="cursor" d={`M${x(step)} 0V${height}`} />}
      {chances[step]?.map((chance, seat) => (
        <SeatMark key={seat} seat={seat} size={11} x={x(step) - 5.5} y={y(chance) - 5.5} />
      ))}
    </svg>
  );
}
