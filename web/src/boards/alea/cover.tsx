import { Die } from '../../kit';
import { PatricianArt, ProvinceArt } from './art';

export default function Cover() {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true" font-size="17" font-weight="700">
      <rect width="160" height="100" fill="#f3cf94" />
      <circle cx="132" cy="24" r="13" fill="#fdf0cf" />
      <path d="M0 50q30-18 64-6t96-8v64H0z" fill="#cfae76" />
      <path d="M0 62q60-10 160-4v42H0z" fill="#8c9a5b" />
      <path d="M14 66q-8-14 0-40q8 26 0 40zM25 66q-6-10 0-28q6 18 0 28zM146 64q-7-12 0-32q7 20 0 32z" fill="#3f5c38" />
      <g stroke="#8d7650" stroke-width=".6" fill="#fdf6e6">
        <path d="M42 32h76v32H42z" fill="#6d3b2a" />
        <path d="M34 29v-3L80 7l46 19v3zM38 29h84v5H38zM36 62h88v4H36zM31 66h98v4H31z" />
        {[41, 55, 69, 83, 97, 111].map((x) => (
          <rect key={x} x={x} y="34" width="8" height="28" />
        ))}
        <path d="M50 25l30-12l30 12z" fill="#9a3418" />
      </g>
      <rect y="70" width="160" height="30" fill="#7a2e22" />
      <g transform="rotate(-8 22 76)">
        <ProvinceArt province={{ id: 0, colour: 'green', value: 4 }} x={8} y={60} width={29} height={33} />
      </g>
      <g transform="rotate(8 138 76)">
        <PatricianArt
          patrician={{ id: 0, colour: 'purple', sex: 'woman', value: 3 }}
          x={125}
          y={59}
          width={26}
          height={34}
        />
      </g>
      <g transform="rotate(-14 57 80)">
        <Die x={46} y={69} size={22} value={4} seat={2} />
      </g>
      <Die x={70} y={64} size={23} value={5} />
      <g transform="rotate(16 106 81)">
        <Die x={95} y={70} size={22} value={6} seat={1} />
      </g>
    </svg>
  );
}
