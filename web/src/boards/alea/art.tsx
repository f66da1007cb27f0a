import type { PatricianView, ProvinceView } from './view.gen';

type Colour = ProvinceView['colour'];

/** Each colour's fill and shade, the ink that reads on it, and an emblem in a box of 24 by 24 that doubles it. */
const hues: Record<Colour, { fill: string; shade: string; ink: string; emblem: string }> = {
  red: {
    fill: '#c4493a',
    shade: '#8a2a20',
    ink: '#fff',
    emblem: 'M12 0c1 6 9 9 9 16a9 8 0 0 1-18 0c0-3 2-6 4-8c0 3 1 4 3 5c-1-5-1-9 2-13z',
  },
  yellow: {
    fill: '#f0c850',
    shade: '#dba52b',
    ink: '#33240a',
    emblem:
      'M12 0l2.6 5.7l5.9-2.2l-2.2 5.9L24 12l-5.7 2.6l2.2 5.9l-5.9-2.2L12 24l-2.6-5.7l-5.9 2.2l2.2-5.9L0 12l5.7-2.6l-2.2-5.9l5.9 2.2z',
  },
  green: {
    fill: '#569a52',
    shade: '#2c6634',
    ink: '#fff',
    emblem: 'M23 1c0 14-6 21-16 19l-4 4l-2-2L15 9L4.5 16C2 7 9 1 23 1z',
  },
  blue: {
    fill: '#4a8ccb',
    shade: '#225a96',
    ink: '#fff',
    emblem: 'M0 6q6-6 12 0t12 0v5q-6 6-12 0t-12 0zM0 15q6-6 12 0t12 0v5q-6 6-12 0t-12 0z',
  },
  purple: {
    fill: '#9462b5',
    shade: '#603681',
    ink: '#fff',
    emblem: 'M6 2a5.5 5.5 0 1 0 .01 0zM18 2a5.5 5.5 0 1 0 .01 0zM12 12.5a5.5 5.5 0 1 0 .01 0z',
  },
  grey: { fill: '#8b9096', shade: '#50565d', ink: '#fff', emblem: 'M0 22L9 2l6 11l3-5l6 14z' },
  wild: { fill: '#fbf1d8', shade: '#e3cfa0', ink: '#33240a', emblem: 'M12 0l3 9l9 3l-9 3l-3 9l-3-9l-9-3l9-3z' },
};

const ivory = '#fdf6e6';
const outline = 'rgb(30 18 5 / 0.55)';

interface Placed {
  x?: number;
  y?: number;
  width?: number;
  height?: number;
}

/** The band that carries a tile's value and emblem. */
function Marks({ colour, value, y, width }: { colour: Colour; value: number | string; y: number; width: number }) {
  const { ink, emblem } = hues[colour];
  return (
    <g fill={ink} transform={`translate(${width / 2} ${y})`}>
      <text class="alea-figure" x="-8.5" y="15.5" text-anchor="middle">
        {value}
      </text>
      <path d={emblem} transform="translate(1.5 2.5) scale(.56)" />
    </g>
  );
}

export function ProvinceArt({ province: { colour, value }, ...placed }: { province: ProvinceView } & Placed) {
  const { fill, shade } = hues[colour];
  return (
    <svg viewBox="0 0 46 52" aria-hidden="true" {...placed}>
      <rect x="1" y="1" width="44" height="50" rx="4" fill={fill} />
      <path d="M1 26q9-12 20-4t24-5v18H1z" fill={shade} opacity=".55" />
      <path d="M11 32V19h17v13zM28 32v-9h8v9z" fill={ivory} stroke={outline} stroke-width=".6" />
      <path d="M8.5 19l11-8l11 8zM28 23v-4h6l4 4z" fill="#a8482a" stroke={outline} stroke-width=".6" />
      <path d="M14 32v-7a2 2 0 0 1 4 0v7zM21 32v-7a2 2 0 0 1 4 0v7z" fill="#5a4630" />
      <path d="M40.5 32q-4-8 0-21q4 13 0 21z" fill="#24452a" />
      <path d="M1 32h44v15a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4z" fill={shade} />
      <Marks colour={colour} value={value} y={32} width={46} />
      <rect x="1" y="1" width="44" height="50" rx="4" fill="none" stroke={outline} />
    </svg>
  );
}

/** A man stands in a gabled niche, and a woman in an arched one. */
const niches = { man: 'M1 10L20 1l19 9v41H1z', woman: 'M1 19a19 18 0 0 1 38 0v32H1z' };

export function PatricianArt({ patrician: { colour, sex, value }, ...placed }: { patrician: PatricianView } & Placed) {
  const { fill, shade } = hues[colour];
  return (
    <svg class="alea-patrician" viewBox="0 0 40 52" aria-hidden="true" {...placed}>
      <path d={niches[sex]} fill={fill} />
      <g stroke={outline} stroke-width=".6" stroke-linejoin="round">
        {sex === 'woman' && <path d="M16 8.5a4 3.5 0 1 1 8 0c6 2 5 12 7 20H9c2-8 1-18 7-20z" fill="#4a2a18" />}
        <path d={sex === 'man' ? 'M5 33q0-8 11-9h8q11 1 11 9z' : 'M9 33q0-7 8-8h6q8 1 8 8z'} fill={ivory} />
        <path d="M17.5 21v4q2.5 4 5 0v-4z" fill="#e2ac80" />
        <ellipse cx="20" cy="16.5" rx="5.6" ry="6.8" fill="#f0c39a" />
        {sex === 'man' ? (
          <path d="M14 15q-1-7 6-7t6 7q-2-3-6-3t-6 3zM14.5 18q2 3 5.5 2t5.5-2q0 7-5.5 7t-5.5-7z" fill="#5c4632" />
        ) : (
          <path d="M14 17q-1-8 6-8t6 8q-4-2-6-5q-2 3-6 5z" fill="#4a2a18" />
        )}
      </g>
      {sex === 'man' && <path d="M28 25l3 2l-9 6h-6z" fill={shade} />}
      <path d="M1 32h38v19H1z" fill={shade} />
      <Marks colour={colour} value={value} y={32} width={40} />
      <path d={niches[sex]} fill="none" stroke={outline} stroke-linejoin="round" />
    </svg>
  );
}

export function EmptyBed({ sex }: { sex: PatricianView['sex'] }) {
  return (
    <svg class="alea-patrician empty" viewBox="0 0 40 52" aria-hidden="true">
      <path d={niches[sex]} />
    </svg>
  );
}

/** A province as the roof over its two beds. A mark in the corner shows one under Open Borders. */
export function RoofArt({ province: { colour, value }, open }: { province: ProvinceView; open: boolean }) {
  const { fill, shade } = hues[colour];
  return (
    <svg class="alea-home-roof" viewBox="0 0 72 26" aria-hidden="true">
      <path d="M1 25L9 2h54l8 23z" fill={shade} stroke={outline} stroke-linejoin="round" />
      <path d="M9 2h54l1 3H8z" fill={fill} />
      <Marks colour={colour} value={value} y={5} width={72} />
      {open && <path d={hues.wild.emblem} fill={ivory} stroke={outline} transform="translate(54 10) scale(.55)" />}
    </svg>
  );
}

/** A Fortuna tile. Face down, with the value 0, it shows her wheel. */
export function FortunaArt({ value }: { value: number }) {
  return (
    <svg class="alea-fortuna" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11.3" fill={value ? '#f0cb62' : '#7c5a1c'} stroke={outline} />
      {value ? (
        <text class="alea-figure" x="12" y="18" text-anchor="middle" fill="#33240a">
          {value}
        </text>
      ) : (
        <path
          d="M12 4a8 8 0 1 0 .01 0v16M4 12h16M6.3 6.3l11.4 11.4m0-11.4L6.3 17.7"
          fill="none"
          stroke="#f0cb62"
          stroke-width="1.3"
        />
      )}
    </svg>
  );
}

export function ChipArt() {
  return (
    <svg class="alea-chip" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11.3" fill="#a85a32" stroke={outline} />
      <path d="M17.5 13.5A5.7 5.7 0 1 1 15 7.2" fill="none" stroke={ivory} stroke-width="2.2" />
      <path d="M19 10.5l-6.5-.5l5-5.5z" fill={ivory} />
    </svg>
  );
}
