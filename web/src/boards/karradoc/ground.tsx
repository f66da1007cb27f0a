import shield from 'game-icons/checked-shield';
import dragon from 'game-icons/double-dragon';
import { Icon, seatClass, upTo } from '../../kit';
import {
  area,
  cell,
  centre,
  fileLetter,
  frameOf,
  homeSquare,
  type Layout,
  slotRanks,
  slots,
  squareAt,
} from './geometry';

const corner = 'M-17-10a7 7 0 0 1 7-7H9l-6 7l3 7h-9v9l-7-3l-7 6z';

/** The empty board: its frame, squares, home rows and shield slots. */
export function Ground({ layout }: { layout: Layout }) {
  const { size } = layout;
  const [side, frame, lines] = [size * cell, frameOf(size), upTo(size)];
  const middle = side / 2;
  const darkSquares = lines.flatMap((rank) =>
    lines.filter((file) => (file + rank) % 2 === 0).map((file) => squareAt(file, rank)),
  );
  const gridLines = lines.map((i) => `M${i * cell} 0v${side}M0 ${i * cell}h${side}`).join('');
  const [low, high] = slotRanks(size);
  const wing = ((high - low) * cell) / 2 + 29;
  return (
    <g aria-hidden>
      <rect
        class="karradoc-frame"
        x={frame.x + 1}
        y={middle - wing}
        width={frame.width - 2}
        height={2 * wing}
        rx={16}
      />
      <rect class="karradoc-frame" x={-20} y={frame.y + 1} width={side + 40} height={frame.height - 2} rx={9} />
      <rect
        class="karradoc-wing"
        x={frame.x + 8}
        y={middle - wing + 1}
        width={frame.width - 16}
        height={2 * wing - 2}
        rx={12}
      />
      <rect class="karradoc-light" width={side} height={side} />
      <path class="karradoc-dark" d={area(darkSquares, layout)} />
      {[0, 1].map((seat) => (
        <path
          key={seat}
          class={`karradoc-home ${seatClass(seat)}`}
          d={area(
            lines.map((file) => homeSquare(seat, file, size)),
            layout,
          )}
        />
      ))}
      <path class="karradoc-lines" d={gridLines} />
      <radialGradient id="karradoc-patina" r="0.72">
        <stop offset="0.45" stop-color="#5b3620" stop-opacity="0" />
        <stop offset="1" stop-color="#5b3620" stop-opacity="0.3" />
      </radialGradient>
      <rect width={side} height={side} fill="url(#karradoc-patina)" />
      <g class="karradoc-emblem" transform={`translate(${middle} ${middle}) scale(${size / 20})`}>
        <circle r={150} />
        <circle r={141} stroke-dasharray="2 7" />
        <circle r={132} />
        <Icon path={dragon} size={200} x={-100} y={-100} />
      </g>
      {upTo(4).map((turns) => (
        <path key={turns} class="karradoc-corner" d={corner} transform={`rotate(${90 * turns} ${middle} ${middle})`} />
      ))}
      <rect class="karradoc-inlay" x={-1} y={-1} width={side + 2} height={side + 2} />
      <g class="karradoc-coordinates">
        {lines.map((i) => {
          const { x, y } = centre(squareAt(i, i), layout);
          const edges = i === low || i === high ? [] : [-10, side + 10]; // the slots stand there
          return (
            <g key={i}>
              <text x={x} y={-6}>
                {fileLetter(i)}
              </text>
              <text x={x} y={side + 13}>
                {fileLetter(i)}
              </text>
              {edges.map((edge) => (
                <text key={edge} x={edge} y={y + 3.5}>
                  {i + 1}
                </text>
              ))}
            </g>
          );
        })}
      </g>
      {slots.map((slot) => {
        const { x, y } = centre(slot, layout);
        return (
          <g key={slot} class="karradoc-slot">
            <rect x={x - 14.5} y={y - 14.5} width={29} height={29} rx={4} />
            <Icon path={shield} size={17} x={x - 8.5} y={y - 8.5} />
          </g>
        );
      })}
    </g>
  );
}
