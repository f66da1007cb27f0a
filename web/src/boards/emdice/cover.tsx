import { Globe, RoleDie } from './art';
import './pieces.css';

const faces = ['survey', 'warfare', 'colonize', 'produce', 'trade', 'research'];

export default function Cover() {
  return (
    <svg viewBox="0 0 320 200" role="img" aria-label="Three planets above six role dice">
      <rect width="320" height="200" fill="#171a38" />
      {Array.from({ length: 44 }, (_, n) => (
        <circle
          key={n}
          cx={(n * n * 37 + 11) % 320}
          cy={(n * 53 + 7) % 200}
          r={n % 4 ? 0.8 : 1.4}
          fill="#e8e4ff"
          opacity=".7"
        />
      ))}
      <Globe type="fertile" size={68} x={20} y={42} />
      <Globe type="advanced" size={116} x={104} y={10} />
      <Globe type="metallic" size={56} x={244} y={26} />
      {faces.map((face, n) => (
        <g key={face} transform={`translate(${19 + n * 48} ${136 + (n % 2) * 7}) rotate(${n % 2 ? 7 : -6} 21 21)`}>
          <RoleDie face={face} size={42} />
        </g>
      ))}
    </svg>
  );
}
