import pig from 'game-icons/pig';
import { Die, Icon } from '../../kit';

export default function Cover() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true" style={{ color: '#f3b6b0' }}>
      <rect width="160" height="100" fill="#7b3f45" />
      <Icon path={pig} x={18} y={12} size={76} />
      <g transform="rotate(14 120 58)">
        <Die x={102} y={40} size={36} value={6} />
      </g>
    </svg>
  );
}
