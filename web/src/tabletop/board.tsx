import { ZoomIn, ZoomOut } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { classes } from '../kit';
import { type FittedBoard, frame, type Geometry, hasNames, hasRoutes, zoomStrip } from './geometry';
import { isMissing, measured } from './pictures';
import { Routes } from './route';
import { px, useScene } from './scene';
import { Space } from './space';
import type { Zone } from './view.gen';

interface BoardProps {
  zone: Zone;
  fit: FittedBoard;
  seat?: number;
}

/** Each step of the zoom enlarges by this much, until a cell has so many pixels. */
const [zoomStep, largeCell] = [1.7, 80];

/** A grid, hexes, a track or a map. It is seen whole, and scrolls in its frame once it is enlarged. */
export function Board({ zone, fit, seat }: BoardProps) {
  const [wanted, setSteps] = useState(0);
  const mostSteps = fit.zooms ? Math.max(1, Math.ceil(Math.log(largeCell / fit.cell) / Math.log(zoomStep))) : 0;
  const steps = Math.min(wanted, mostSteps);
  const cell = Math.round(fit.cell * zoomStep ** steps);

  // The point in the middle of the frame stays there.
  const scroller = useRef<HTMLDivElement>(null);
  const middle = useRef({ x: 0, y: 0 });
  const zoomTo = (next: number) => {
    const it = scroller.current;
    if (!it || next < 0 || next > mostSteps) return;
    middle.current = { x: (it.scrollLeft + it.clientWidth / 2) / cell, y: (it.scrollTop + it.clientHeight / 2) / cell };
    setSteps(next);
  };
  useLayoutEffect(() => {
    const it = scroller.current;
    it?.scrollTo(middle.current.x * cell - it.clientWidth / 2, middle.current.y * cell - it.clientHeight / 2);
  }, [steps]);

  const spaces = useMemo(
    () => <Spaces zone={zone} geometry={fit.geometry} cell={cell} seat={seat} />,
    [zone, fit.geometry, cell, seat],
  );
  const zoomButton = (label: string, next: number, Sign: typeof ZoomIn) => (
    <button
      type="button"
      aria-label={`${label}: ${zone.label}`}
      aria-disabled={next < 0 || next > mostSteps}
      data-repeatable
      onClick={() => zoomTo(next)}
    >
      <Sign size={18} aria-hidden />
    </button>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the fields of a form
    <div
      class="tt-frame"
      role="group"
      aria-label={zone.label}
      data-zone={zone.id}
      style={px({ padding: frame, width: fit.w, height: fit.h })}
    >
      {fit.zooms && (
        <div class="tt-zoom" style={px({ height: zoomStrip + frame, marginTop: -frame })}>
          <span>{zone.label}</span>
          {zoomButton('Zoom out', steps - 1, ZoomOut)}
          {zoomButton('Zoom in', steps + 1, ZoomIn)}
        </div>
      )}
      <div ref={scroller} class={classes('tt-window', steps > 0 && 'zoomed')}>
        {spaces}
      </div>
    </div>
  );
}

function Spaces({ zone, geometry, cell, seat }: { zone: Zone; geometry: Geometry; cell: number; seat?: number }) {
  const { url } = useScene();
  const src = zone.picture && url(zone.picture);
  const pictured = src && !isMissing(src);
  const size = { w: geometry.space.w * cell, h: geometry.space.h * cell };
  const columns = zone.columns || 1;
  const form = hasRoutes(zone) ? 'stop' : hasNames(zone) ? 'named' : 'plain';
  return (
    <div
      class={classes('tt-board', `tt-${zone.kind}`, pictured && 'pictured', zone.holes && 'holes', form)}
      style={{
        ...px({ width: geometry.w * cell, height: geometry.h * cell, '--cell': cell }),
        '--ground': zone.colour,
      }}
    >
      {pictured && <img class="tt-ground" alt="" {...measured(src)} />}
      {/* A picture on which the spaces were placed shows the links itself. */}
      {!(pictured && zone.spaces?.[0]?.at) && <Links zone={zone} geometry={geometry} />}
      {geometry.centres.map(({ x, y }, i) => {
        const space = zone.spaces?.[i];
        const [column, row] = [i % columns, Math.floor(i / columns)];
        const shade = zone.kind === 'hexes' ? (column + 2 * (row % 2)) % 3 : (column + row + 1) % 2;
        const edge = zone.kind === 'hexes' || column === 0 || row === 0;
        const title = !/grid|hexes/.test(zone.kind ?? '') || (edge && (space?.label.length ?? 0) <= 4 && cell >= 34);
        const at = { left: x * cell - size.w / 2, top: y * cell - size.h / 2 };
        return space && <Space key={space.id} {...{ space, size, at, shade, title, form, seat }} />;
      })}
      <Routes board={zone} geometry={geometry} cell={cell} seat={seat} />
    </div>
  );
}

function Links({ zone, geometry }: { zone: Zone; geometry: Geometry }) {
  const { centres } = geometry;
  const along = (i: number) => (i + 1 < centres.length ? [i + 1] : zone.loop ? [0] : []);
  const lines = (zone.spaces ?? []).flatMap((space, i) =>
    (zone.kind === 'track' ? along(i) : (space.links ?? [])).map(
      (j) => `M${centres[i]?.x} ${centres[i]?.y}L${centres[j]?.x} ${centres[j]?.y}`,
    ),
  );
  if (lines.length === 0) return null;
  return (
    <svg class="tt-links" viewBox={`0 0 ${geometry.w} ${geometry.h}`} aria-hidden="true">
      <path d={lines.join('')} />
    </svg>
  );
}
