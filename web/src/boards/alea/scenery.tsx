import { upTo } from '../../kit';
import type { Site } from './words';

/** The hills and the aqueduct behind the city. */
export function Skyline() {
  return (
    <svg class="alea-skyline" viewBox="0 0 1040 130" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      <circle class="sun" cx="420" cy="26" r="15" />
      <path class="far" d="M0 50Q90 8 200 34t220 14t230-22t220 4t170-12v112H0z" />
      <path
        class="aqueduct"
        fill-rule="evenodd"
        d={`M120 32h640v60H120z${upTo(32)
          .map((arch) => `M${124 + arch * 20} 92V45a6 6 0 0 1 12 0v47z`)
          .join('')}`}
      />
      <path class="near" d="M0 44q80-6 160 16t260 4t300-10t320-8v84H0z" />
      {[8, 20, 204, 216, 408, 428, 672, 686, 1022, 1034].map((x, i) => (
        <path
          key={x}
          class="cypress"
          d={`M${x} 72q-9-14 0-${i % 2 ? 36 : 48}q9 ${i % 2 ? 22 : 34} 0 ${i % 2 ? 36 : 48}z`}
        />
      ))}
    </svg>
  );
}

const roofs = {
  templum: (
    <>
      <path class="gilt" d="M100 0l6 9H94zM3 33l8 8H1zM197 33l2 8h-10z" />
      <path class="marble" d="M0 46v-5L100 6l100 35v5z" />
      <path class="inlay" d="M28 40l72-25l72 25z" />
      <path
        class="spokes"
        d="M100 21a8 8 0 1 0 .01 0v16M92 29h16M94.3 23.3l11.4 11.4m0-11.4L94.3 34.7M88 36q-14-6-30 2M112 36q14-6 30 2"
      />
    </>
  ),
  senatus: (
    <>
      <path class="gilt" d="M94 7V1h12v6z" />
      <path class="copper" d="M46 34C50 14 74 5 100 5s50 9 54 29z" />
      <path class="seam" d="M100 5v29M90 6Q68 14 66 34M110 6q22 8 24 28M96 5Q84 16 83 34M104 5q12 11 13 29" />
      <path class="marble" d="M38 31h124v8H38zM2 38h196v8H2z" />
    </>
  ),
  castrum: (
    <>
      <path class="seam" d="M100 32V1" />
      <path class="banner" d="M89 4h22v17l-11-4l-11 4z" />
      <path
        class="timber"
        d={`M26 46${upTo(20)
          .map(() => 'v-13l3.7-7l3.7 7v13')
          .join('')}z`}
      />
      <path class="timber" d="M3 46V18h24v28zM173 46V18h24v28z" />
      <path class="tile" d="M0 19L15 4l15 15zM170 19l15-15l15 15z" />
      <path class="window" d="M11 24h8v9h-8zM181 24h8v9h-8z" />
    </>
  ),
  forum: (
    <>
      <path class="tile" d="M34 18l9-12h114l9 12z" />
      <path class="marble" d="M38 18h124v14H38z" />
      <path
        class="window"
        d={upTo(13)
          .map((i) => `M${43 + i * 9.1} 30v-6a2.4 3 0 0 1 4.8 0v6z`)
          .join('')}
      />
      <path class="tile" d="M0 46l10-15h180l10 15z" />
      <path
        class="seam"
        d={upTo(30)
          .map((i) => `M${13 + i * 6} 31L${4 + i * 6.62} 46`)
          .join('')}
      />
    </>
  ),
};

export function Roof({ site }: { site: Site }) {
  if (site === 'latrina') return null;
  return (
    <svg class="alea-roof" viewBox="0 0 200 46" preserveAspectRatio="none" aria-hidden="true">
      {roofs[site]}
    </svg>
  );
}
