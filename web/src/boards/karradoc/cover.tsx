import dragon from 'game-icons/double-dragon';
import { Icon } from '../../kit';
import { Piece } from './piece';
import './piece.css';

const squares = Array.from({ length: 40 }, (_, i) => [i % 8, Math.floor(i / 8)] as const);
const pieces = [
  [0, 5, 1, 3],
  [0, 2, 0, 1],
  [0, 4, 3, 4],
  [0, 1, 5, 4],
  [1, 4, 5, 1],
  [1, 5, 7, 2],
  [1, 3, 3, 0],
] as const;

export default function Cover() {
  return (
    <svg viewBox="0 0 240 150" aria-hidden="true">
      <rect width="240" height="150" fill="#ecdcb4" />
      {squares.map(
        ([x, y]) =>
          (x + y) % 2 === 0 && <rect key={`${x} ${y}`} x={x * 30} y={y * 30} width="30" height="30" fill="#dfc998" />,
      )}
      <g style={{ color: '#6b4423' }} opacity="0.16">
        <Icon path={dragon} size={130} x={55} y={10} />
      </g>
      <path
        d="M45 105h30l30-30h30l30-30"
        fill="none"
        stroke="#a3201d"
        stroke-width="4"
        stroke-linecap="round"
        stroke-linejoin="round"
        stroke-dasharray="1 8"
      />
      <circle cx="165" cy="45" r="20" fill="none" stroke="#a3201d" stroke-width="2.5" />
      {pieces.map(([seat, value, x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x * 30 + 15} ${y * 30 + 15})`}>
          <Piece seat={seat} value={value} />
        </g>
      ))}
    </svg>
  );
}
