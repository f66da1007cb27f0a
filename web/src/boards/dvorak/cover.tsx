import helmet from 'game-icons/centurion-helmet';
import skull from 'game-icons/crowned-skull';
import column from 'game-icons/ionic-column';
import laurel from 'game-icons/laurels';
import dagger from 'game-icons/plain-dagger';
import { Icon } from '../../kit';

const fan = [
  { picture: column, hue: '#3a67a5', angle: -32 },
  { picture: laurel, hue: '#a87c14', angle: 32 },
  { picture: dagger, hue: '#b5442e', angle: -16 },
  { picture: helmet, hue: '#2f7f86', angle: 16 },
  { picture: skull, hue: '#6b2248', angle: 0 },
];

export default function Cover() {
  return (
    <svg viewBox="0 0 320 200" role="img" aria-label="A fan of five Roman cards">
      <rect width="320" height="200" fill="#571f3c" />
      <circle cx="160" cy="250" r="205" fill="#6b2a4b" />
      {fan.map(({ picture, hue, angle }) => (
        <g key={angle} transform={`rotate(${angle} 160 290)`} style={{ color: hue }}>
          <rect x="121" y="30" width="78" height="112" rx="6" fill="#fdf6e6" stroke="#2a2118" stroke-opacity=".4" />
          <rect x="127" y="36" width="66" height="7" rx="2" fill={hue} />
          <Icon path={picture} size={56} x={132} y={50} />
          <path d="M130 116h60M130 124h60M130 132h36" stroke="#b9aa8d" stroke-width="3" stroke-linecap="round" />
        </g>
      ))}
    </svg>
  );
}
