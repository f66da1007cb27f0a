import { useEffect, useRef } from 'preact/hooks';
import { classes, Icon, pickable, seatClass, titled } from '../../kit';
import { pictureOf, swordsIcon } from './art';
import { Stack } from './disks';
import type { Gestures } from './gestures';
import { type Region, shapes, Terrain } from './terrain';
import type { View } from './view.gen';
import { civilizationOf, forecastInWords, stacksInWords } from './words';

interface MapProps {
  view: View;
  gestures: Gestures;
  /** Why an area cannot be picked just now. */
  refusal: string | false;
  /** The area of the Competition on show. */
  fighting: number | undefined;
  /** The area to bring into sight, where the map is wider than the screen. */
  centre: number | undefined;
  onPicked(area: number): void;
}

export function GameMap({ view, gestures, refusal, fighting, centre, onPicked }: MapProps) {
  const regions = view.areas.flatMap((area, index): Region[] => {
    const shape = shapes.get(area.name);
    const pick = gestures.area(index);
    const onPick = () => {
      onPicked(index);
      pick?.();
    };
    return area.in_play && shape ? [{ index, area, shape, onPick: pick && onPick, fighting: index === fighting }] : [];
  });
  const box = frameOf(regions);
  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
  const pane = useRef<HTMLElement>(null);
  const middle = regions.find(({ index }) => index === centre)?.shape.x;
  const share = middle === undefined ? 0.6 : (middle - box.x) / box.width;
  useEffect(() => {
    const element = pane.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      element.scrollTo({ left: share * element.scrollWidth - element.clientWidth / 2 }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [share]);
  const { action, card, wonder } = gestures.held;
  useEffect(() => {
    if (action && pane.current) showTargets(pane.current);
  }, [action, card, wonder]);
  return (
    <section
      class="innersea-map"
      ref={pane}
      aria-label="The map"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone the map scrolls, and keys must be able to scroll it
      tabIndex={0}
      style={{ '--aspect': box.width / box.height }}
    >
      <svg viewBox={viewBox} aria-hidden="true">
        <Terrain regions={regions} />
      </svg>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: its section names it, and a title would pop up over the tips */}
      <svg viewBox={viewBox} class="innersea-overlay">
        {regions.map((region) => (
          <Site key={region.index} view={view} region={region} refusal={refusal} />
        ))}
        {/* The names come last, so that no neighbour's stack covers one. */}
        {regions.map(({ index, area, shape }) => (
          <text
            key={area.name}
            class={classes(
              'innersea-name',
              area.sea && 'sea',
              view.players.some(({ home }) => home === index) && 'home',
            )}
            x={shape.x}
            y={shape.y + 21}
          >
            {area.name}
          </text>
        ))}
      </svg>
    </section>
  );
}

/** On a phone, the areas that a card or a wonder can go to may all be out of sight. This then scrolls to one. */
function showTargets(map: HTMLElement) {
  const targets = [...map.querySelectorAll('[data-pick="open"]')];
  const inSight = (target: Element) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return map.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  if (!targets.some(inSight)) targets[0]?.scrollIntoView({ block: 'center', inline: 'center' });
}

/** The part of the drawing that holds every area in play, and some coast around a lone one. */
function frameOf(regions: readonly Region[]) {
  const margin = regions.length > 1 ? { side: 46, above: 32, below: 28 } : { side: 170, above: 170, below: 110 };
  const xs = regions.map(({ shape }) => shape.x);
  const ys = regions.map(({ shape }) => shape.y);
  const [x, y] = [Math.min(...xs) - margin.side, Math.min(...ys) - margin.above];
  return { x, y, width: Math.max(...xs) + margin.side - x, height: Math.max(...ys) + margin.below - y };
}

function Site({ view, region, refusal }: { view: View; region: Region; refusal: string | false }) {
  const { index, area, shape, onPick } = region;
  const wonder = view.wonders.find((each) => each.area === index);
  const native = view.players.find(({ home }) => home === index);
  const facts = [
    ...stacksInWords(view, area),
    ...(wonder ? [`${civilizationOf(view, wonder.owner)} owns the ${wonder.name} here`] : []),
  ];
  const forecast = forecastInWords(view, area);
  const about = titled(
    area.name,
    native && `The homeland of ${native.civilization}.`,
    `${facts.join('. ') || 'Nobody is here'}.`,
    area.contested && `It is contested. ${forecast ?? ''}`,
    view.campaign && `Next to ${area.neighbours.map((next) => view.areas[next]?.name).join(', ')}.`,
  );
  const label = [area.name, ...facts, ...(area.contested ? ['Contested'] : [])].join('. ');
  const stacks = area.disks.flatMap((disks, seat) => (disks > 0 ? { seat, disks } : []));
  const gap = stacks.length > 2 ? 24 : 29;
  const reach = (Math.max(stacks.length - 1, 0) * gap) / 2;
  return (
    <g transform={`translate(${shape.x} ${shape.y})`}>
      <g class="innersea-site" {...pickable({ label, onPick, why: refusal, tip: about })}>
        <rect class="target" x="-23" y="-20" width="46" height="41" rx="10" />
        {onPick && <ellipse class="spot" cy="-4" rx={21 + reach} ry="16" />}
      </g>
      <g class="innersea-pieces">
        {wonder && (
          <g class={`innersea-monument ${seatClass(wonder.owner)}`} transform={`translate(${-reach - 23} -6)`}>
            <circle r="11" />
            <Icon path={pictureOf(wonder)} size={15} x={-7.5} y={-7.8} />
          </g>
        )}
        {/* From right to left, so that no stack hides its neighbour's count. */}
        {stacks.toReversed().map(({ seat, disks }, place) => (
          <g key={`${seat} ${disks}`} transform={`translate(${reach - place * gap} 0)`}>
            <Stack seat={seat} disks={disks} city={!area.sea && disks >= 3} />
          </g>
        ))}
        {area.contested && (
          <g class="innersea-clash" transform="translate(0 -21)">
            <circle r="8.5" />
            <Icon path={swordsIcon} size={12} x={-6} y={-6} />
          </g>
        )}
      </g>
    </g>
  );
}
