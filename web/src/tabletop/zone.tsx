import { Eye } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { capital, classes, count, Pickable, sum } from '../kit';
import { countOf, describeZone, faceOf, isSmall, isSupply, slotsOf, within } from './model';
import { About, AboutFace, PieceButton, PieceView } from './piece';
import { type Controls, type Handle, isOpen, pickOf, px, type Scene, useControls, useScene } from './scene';
import { attachedSide, labelHeight, pieceSize, type Spread } from './sizes';
import type { Zone } from './view.gen';

/** The handles of some zones, of their pieces, and of all that lies deeper in them. */
export function handlesIn(controls: Controls, zones: readonly Zone[]): Handle[] {
  return zones
    .flatMap(within)
    .flatMap((part) => [controls.zone(part.id), ...slotsOf(part, true).map(({ places }) => controls.piece(places))])
    .filter((handle) => handle !== undefined);
}

/** A handle that opens a dialog, and glows for whatever can be picked in it. */
export function opener(handles: readonly Handle[], open: () => void): Handle {
  const chosen = handles.some((handle) => handle.chosen) ? 1 : 0;
  return { onPick: open, chosen, quiet: !chosen && !handles.some(isOpen) };
}

interface SpotProps {
  zone: Zone;
  /** How many of its pieces can be seen. A tap never picks one that cannot. */
  showing: number;
  class: string;
  style?: Record<string, string | number | undefined>;
  children: ComponentChildren;
}

/** A whole zone as one button. A tap picks the one thing that can be picked there, or else lays its pieces out. */
export function Spot({ zone, showing, children, ...rest }: SpotProps) {
  const scene = useScene();
  const controls = useControls();
  const all = handlesIn(controls, [zone]);
  const live = all.some(({ quiet }) => !quiet) ? all.filter(({ quiet }) => !quiet) : all;
  const pieces = zone.pieces ?? [];
  const inSight = showing >= pieces.length || (showing > 0 && isSupply(zone));
  const whole = inSight && !zone.spaces && !pieces.some(({ attached }) => attached?.some(countOf));
  const own = controls.zone(zone.id);
  const direct = live.length === 1 && (whole || (own && !own.quiet)) ? live[0] : undefined;
  const worthOpening = live.length > 0 || !whole || pieces.length > 1;
  const handle = direct ?? (worthOpening ? opener(live, () => scene.open({ zone: zone.id })) : undefined);
  const latest = useRef(handle);
  latest.current = handle;
  const isTarget = own && !own.quiet;
  // A board has hundreds of spaces, and a tap draws again only those that it changes.
  return useMemo(
    () => (
      <Pickable
        {...rest}
        data-zone={zone.id}
        data-inside={isTarget ? undefined : ''}
        label={(pieces.length === 0 && own?.label) || describeZone(scene.table, scene.names, zone)}
        tip={(pieces.length > 0 || zone.kind || zone.face) && <AboutZone zone={zone} scene={scene} />}
        {...pickOf(handle && { ...handle, onPick: () => latest.current?.onPick() })}
      >
        {children}
      </Pickable>
    ),
    [scene, zone, children, isTarget, !handle, handle?.chosen, handle?.quiet],
  );
}

function AboutZone({ zone, scene }: { zone: Zone; scene: Scene }) {
  const face = faceOf(scene.table, zone.face);
  const top = zone.pieces?.at(-1);
  const shown = top?.face && (zone.kind === 'stack' || countOf(zone) === 1);
  return (
    <>
      {face && <AboutFace face={face} scene={scene} />}
      {shown && !face && <About piece={top} scene={scene} />}
      <p>{describeZone(scene.table, scene.names, zone)}</p>
    </>
  );
}

/** A pile or a stack: its top piece, and a count. */
export function Heap({ zone, unit, seat }: { zone: Zone; unit: number; seat?: number }) {
  const { table } = useScene();
  const top = zone.pieces?.at(-1);
  const n = countOf(zone);
  return (
    <Spot zone={zone} showing={1} class="tt-zone tt-heap">
      <span class="tt-label">{zone.label}</span>
      {top && (
        <span class={classes('tt-top', n > 1 && /card|tile/.test(top.kind) && 'thick')}>
          <PieceView piece={top} size={pieceSize(table, top, unit, !top.face)} seat={seat} />
          <span class="tt-count">{n}</span>
        </span>
      )}
    </Spot>
  );
}

/** A zone that has no room for its pieces. */
export function Chip({ zone }: { zone: Zone }) {
  const known = zone.kind === 'hand' && zone.pieces?.some(({ face }) => face);
  return (
    <Spot zone={zone} showing={0} class="tt-chip">
      {known ? <Eye size={16} aria-hidden /> : <span>{zone.label}</span>}
      <b>{(zone.spaces ?? [zone]).reduce((total, part) => total + countOf(part), 0)}</b>
    </Spot>
  );
}

/** A row or a hand. */
export function Row({ zone, spread, width, seat }: { zone: Zone; spread: Spread; width: number; seat?: number }) {
  const { table } = useScene();
  const controls = useControls();
  const { lineHeight, piece: cell, unit } = spread;
  const slots = slotsOf(zone, spread.grouped);
  const handles = slots.map(({ places }) => controls.piece(places));
  const own = controls.zone(zone.id);
  // Fewer pieces than there is room for overlap less, or not at all.
  const [room, whole] = [spread.step * (spread.columns - 1), Math.max(spread.step, cell.w + (unit > 40 ? 7 : 3))];
  const columns = Math.max(1 + Math.floor(room / whole + 0.01), Math.ceil(slots.length / spread.lines));
  const across = Math.min(columns, slots.length);
  const step = Math.min(whole, room / Math.max(across - 1, 1) || whole);
  const start = (width - cell.w - (across - 1) * step) / 2;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for the fields of a form
    <div
      class="tt-zone"
      role="group"
      aria-label={`${capital(zone.label)}, ${count(countOf(zone), 'piece')}`}
      data-zone={zone.id}
    >
      {own ? (
        <Pickable
          class={handles.some(Boolean) ? 'tt-whole behind' : 'tt-whole'}
          label={capital(zone.label)}
          {...pickOf(own)}
        />
      ) : null}
      <span class="tt-label" aria-hidden="true">
        {zone.label}
      </span>
      {slots.map((slot, n) => {
        const size = pieceSize(table, slot.piece, unit, cell.w < 40);
        const left = Math.round(start + (n % columns) * step);
        const top = labelHeight + 2 + Math.floor(n / columns) * lineHeight;
        const at = { left: left + (cell.w - size.w) / 2, top: top + (cell.h - size.h) / 2 };
        const why = handles.some(isOpen) && 'It is not one of your choices now.';
        // While the zone is the only thing to pick, its pieces let the tap through.
        if (own && !handles.some(Boolean)) {
          return (
            <span key={slot.places[0]} class="tt-slot inert" style={px(at)} data-places={slot.places.join(' ')}>
              <PieceView piece={slot.piece} size={size} copies={slot.places.length} seat={seat} />
            </span>
          );
        }
        return [
          <PieceButton key={slot.places[0]} {...{ slot, size, seat, at, why }} overlaps={step < cell.w || !!own} />,
          slot.piece.attached?.map((it, i) => {
            const [below, height = 0] = [
              top + cell.h + spread.pips + sum(spread.attached.slice(0, i)),
              spread.attached[i],
            ];
            const box = { left, top: below + 2, width: Math.min(cell.w, step), height: height - 2 };
            return height > 0 && <Attached key={it.id} zone={it} box={box} />;
          }),
        ];
      })}
    </div>
  );
}

/** What lies on a piece, as a tab under it. */
function Attached({ zone, box }: { zone: Zone; box: Record<'left' | 'top' | 'width' | 'height', number> }) {
  const { table } = useScene();
  const controls = useControls();
  const pieces = zone.pieces ?? [];
  if (pieces.length === 0 && !controls.zone(zone.id)) return null;
  const fit = Math.floor((box.width - 2) / attachedSide) * Math.floor(box.height / attachedSide);
  const drawn = pieces.length > 0 && pieces.every(isSmall);
  const shown = drawn ? pieces.slice(0, pieces.length > fit ? fit - 1 : fit) : pieces.slice(0, 1);
  const size = { w: attachedSide - 1, h: attachedSide - 1 };
  return (
    <Spot zone={zone} showing={shown.length} class={classes('tt-attached', drawn && 'drawn')} style={px(box)}>
      {drawn && shown.map((piece, n) => <PieceView key={n} piece={piece} size={size} />)}
      {!drawn && <span>{shown[0] ? (faceOf(table, shown[0].face)?.name ?? `A ${shown[0].kind}`) : zone.label}</span>}
      {pieces.length > shown.length && <b>+{pieces.length - shown.length}</b>}
    </Spot>
  );
}
