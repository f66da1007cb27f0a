import { seatClass, seatShape } from '../../kit';

/** A piece, drawn about the origin. Stronger pieces are larger, and the strongest are ringed with gold. */
export function Piece({ seat, value }: { seat: number; value: number }) {
  const scale = (0.83 + 0.085 * value) * (seat === 0 ? 1.02 : 1.06);
  const shape = (factor: number, down = 0) => ({
    d: seatShape(seat),
    transform: `translate(0 ${down}) scale(${scale * factor}) translate(-12 -12)`,
  });
  return (
    <g class={`karradoc-piece value-${value} ${seatClass(seat)}`}>
      <path class="karradoc-piece-shadow" {...shape(1.04, 2.2)} />
      <path class="karradoc-piece-side" {...shape(1, 1)} />
      <path class="karradoc-piece-top" {...shape(0.97, -1)} />
      {value > 2 && <path class="karradoc-piece-ring" {...shape(0.8, -1)} />}
      <text y={4.2}>{value}</text>
    </g>
  );
}

/** A piece outside the board. It is decoration, so the text around it must name it. */
export function LoosePiece({ seat, value, size = 26 }: { seat: number; value: number; size?: number }) {
  return (
    <svg class="karradoc-loose" viewBox="-16 -16 32 32" width={size} height={size} aria-hidden="true">
      <Piece seat={seat} value={value} />
    </svg>
  );
}
