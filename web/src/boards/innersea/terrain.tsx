import { classes, seatClass } from '../../kit';
import drawing from './map.gen.json';
import type { AreaView } from './view.gen';

type Shape = (typeof drawing.areas)[number];

export const shapes = new Map(drawing.areas.map((shape) => [shape.name, shape]));

/** An area in play, with where it is drawn. */
export interface Region {
  readonly index: number;
  readonly area: AreaView;
  readonly shape: Shape;
  readonly onPick: (() => void) | undefined;
  readonly fighting: boolean;
}

const { left, top, right, bottom } = drawing.frame;
const coast = drawing.continent + drawing.islands;

/** The land and the water, with each area in play tinted by whoever holds it alone. */
export function Terrain({ regions }: { regions: readonly Region[] }) {
  const painted = (kind: string) =>
    regions.filter(({ shape }) => shape.kind === kind).map((region) => <Ground key={region.index} region={region} />);
  return (
    <g>
      <defs>
        <path id="innersea-coast" d={coast} fill-rule="evenodd" />
        <clipPath id="innersea-continent">
          <path d={drawing.continent} clip-rule="evenodd" />
        </clipPath>
      </defs>
      <rect class="innersea-ocean" x={left} y={top} width={right - left} height={bottom - top} />
      {painted('sea')}
      <use href="#innersea-coast" class="innersea-shallows" stroke-width="11" />
      <use href="#innersea-coast" class="innersea-shallows" stroke-width="5" />
      <use href="#innersea-coast" class="innersea-wilds" />
      <g clip-path="url(#innersea-continent)">{painted('mainland')}</g>
      {painted('island')}
      <use href="#innersea-coast" class="innersea-shore" />
      {drawing.straits.map(([x1, y1, x2, y2]) => (
        <line key={x1} class="innersea-strait" x1={x1} y1={y1} x2={x2} y2={y2} />
      ))}
    </g>
  );
}

function Ground({ region: { area, shape, onPick, fighting } }: { region: Region }) {
  const holders = area.disks.flatMap((disks, seat) => (disks > 0 ? seat : []));
  const holder = holders.length === 1 ? holders[0] : undefined;
  const held = holder !== undefined && `held ${seatClass(holder)}`;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only widens the target of the area's own button
    <path
      class={classes('innersea-ground', area.sea && 'sea', held, onPick && 'open', fighting && 'fighting')}
      d={shape.outline}
      data-overlaps
      onClick={onPick}
    />
  );
}
