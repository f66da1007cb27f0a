import './table.css';
import './pieces.css';
import './boards.css';
import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type BoardProps, classes, matClass, useNewEvents, useSelection, useStillShowing } from '../kit';
import { changesOf, hasNumbers, lastRollOf, withFleeting } from './changes';
import { CloseupDialog } from './closeup';
import { Flights } from './flights';
import { boxStyle, Items } from './items';
import { type Layout, layOut, type Room } from './layout';
import { topZones } from './model';
import { Needs } from './needs';
import { News } from './news';
import { aspectOf } from './pictures';
import { type Closeup, type Controls, ControlsContext, px, type Scene, SceneContext } from './scene';
import type { View, Zone } from './view.gen';

/** How long a row stays in sight that was emptied as soon as its last piece came, in milliseconds. */
const lingering = 1100;

interface SurfaceProps {
  board: BoardProps<View>;
  controls: Controls;
  /** The buttons of the tray. */
  children: ComponentChildren;
}

/** Draws a table, and leaves what a tap does to the controls. */
export function Surface({ board, controls, children }: SurfaceProps) {
  const { seat, players, events, winners, position } = board;
  const root = useRef<HTMLDivElement>(null);
  const room = useRoom(root);
  const { table, journeys, rolls, recent } = useChanges(board);
  const [closeup, open] = useSelection<Closeup | null>(board.moves.length > 0 ? position : '', null);
  const url = (path: string) => (/^(\/|data:)/.test(path) ? path : `${board.files}/${path}`);
  const lastRoll = useMemo(() => (hasNumbers(table) ? lastRollOf(events) : undefined), [events]);

  const needs = useMemo(() => new Needs(), [seat]);
  const wanted = useMemo(() => needs.note(table, controls), [needs, table, controls.named]);
  const aspect = ({ picture }: Zone) => (picture ? aspectOf(url(picture)) : undefined);
  const previous = useRef<{ room: unknown; layout?: Layout }>({ room });
  const layout = useMemo(() => {
    if (!room) return undefined;
    const touch = matchMedia('(pointer: coarse)').matches;
    const setting = { table, needs, room, seat, touch, players: players.length, rolls: !!lastRoll, aspectOf: aspect };
    const best = layOut(setting, previous.current.room === room ? previous.current.layout : undefined);
    previous.current = { room, layout: best };
    return best;
  }, [needs, wanted, room, !lastRoll, topZones(table).map(aspect).join()]);

  const names = players.map(({ name }) => name);
  const scene: Scene = useMemo(
    () => ({ table, names, url, open, rolls, recent }),
    [table, rolls, position, board.moves.length > 0, names.join()],
  );
  const pinned = controls.onlyInTray && room?.fixed === false;
  const mats = (own: boolean) =>
    layout?.mats
      .filter((mat) => (mat.seat === seat) === own)
      .map((mat) => (
        <section
          key={mat.seat}
          class={classes('tt-mat', matClass(board, mat.seat), own && 'own')}
          style={boxStyle(mat)}
          aria-label={`Seat ${mat.seat + 1}: ${players[mat.seat]?.name}`}
          data-seat={mat.seat}
        >
          <Items
            items={mat.items}
            zones={table.players?.[mat.seat]?.zones}
            counters={table.players?.[mat.seat]?.counters}
            seat={mat.seat}
            winners={winners}
          />
        </section>
      ));
  return (
    <SceneContext.Provider value={scene}>
      <ControlsContext.Provider value={controls}>
        <div class="tt kit-cloth">
          <div ref={root} class="tt-surface" style={px({ height: layout?.height ?? 0 })}>
            {mats(false)}
            {layout && (
              <Items items={layout.shared} zones={table.zones} counters={table.counters} lastRoll={lastRoll} />
            )}
            {layout?.tray && (
              <div class="tt-tray-track" style={boxStyle({ ...layout.tray, y: 0, h: layout.tray.y + layout.tray.h })}>
                <div
                  class={classes('tt-tray', pinned && 'pinned')}
                  style={px({ '--height': layout.tray.h })}
                  data-overlay={pinned || undefined}
                >
                  {children}
                </div>
              </div>
            )}
            {mats(true)}
            <Flights root={root} journeys={journeys} layout={layout} />
          </div>
        </div>
        <News key={seat} board={board} layout={layout} />
        {closeup && <CloseupDialog closeup={closeup} needs={needs} close={() => open(null)} />}
      </ControlsContext.Provider>
    </SceneContext.Provider>
  );
}

/** The room that the table has, inside its cloth. */
function useRoom(root: RefObject<HTMLElement | null>): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const host = root.current?.closest<HTMLElement>('.table-board');
    if (!host) return;
    const [cloth, pageAbove, leastHeight] = [16, 136, 420];
    let last: Room | undefined;
    const measure = () => {
      const style = getComputedStyle(host);
      const fixed = style.containerType === 'size';
      const inset = 2 * Number.parseFloat(style.paddingLeft) + cloth;
      const w = host.offsetWidth - inset;
      // A phone's address bar changes the height as the page scrolls, and must not move the pieces.
      const h = fixed
        ? host.offsetHeight - inset
        : last?.w === w
          ? last.h
          : Math.max(innerHeight - pageAbove - cloth, leastHeight);
      if (w <= 0 || (last?.w === w && last.h === h)) return;
      last = { w, h, fixed };
      setRoom(last);
    };
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(host);
    return () => observer.disconnect();
  }, []);
  return room;
}

/** The table to draw, and what has just happened on it. */
function useChanges({ view: { tabletop: now }, events }: BoardProps<View>) {
  const fresh = useNewEvents(events);
  const previous = useRef(now);
  const change = useMemo(() => {
    const before = previous.current;
    const changes = changesOf(before, now, fresh);
    const lingers = ({ from }: { from: Zone }) => changes.fleeting.has(from.id);
    const spaces = changes.journeys.slice(-1).flatMap(({ from, to }) => [from.id, to.id]);
    const [first, later] = [changes.journeys.filter((it) => !lingers(it)), changes.journeys.filter(lingers)];
    return { ...changes, before, first, later, recent: new Set(spaces) };
  }, [fresh]);
  previous.current = now;
  const [settled, settle] = useState<unknown>();
  const holding = change.fleeting.size > 0 && settled !== change;
  useEffect(() => {
    const timer = holding ? setTimeout(() => settle(change), lingering) : undefined;
    return () => clearTimeout(timer);
  }, [change]);
  useStillShowing(holding);
  const table = useMemo(() => (holding ? withFleeting(change.before, now, change.fleeting) : now), [now, holding]);
  const journeys = holding || change.fleeting.size === 0 ? change.first : change.later;
  return { table, journeys, rolls: change.rolls, recent: change.recent };
}
