import './by-hand.css';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Prompt, sum } from '../../kit';
import { countOf, isSupply } from '../model';
import type { Props } from '../picking';
import type { Controls, Handle } from '../scene';
import { Surface } from '../surface';
import type { ByHand, Zone } from '../view.gen';
import { ActsDialog } from './acts';
import { CountersDialog, ScoresDialog } from './counters';
import { useDrag } from './drag';
import type { Extras } from './extras';
import { type Grip, HeldPrompt } from './held';
import { type Held, moveRequest, Reading } from './reading';
import { drawLabel, Tray, useDrawPiles } from './tray';

/** A table that people run by hand: tap a piece and then its place, or drag it there. */
export function ByHandTable({ board, hand, extras = {} }: { board: Props; hand: ByHand; extras?: Extras }) {
  const { view, seat, moves, players, play } = board;
  const names = players.map(({ name }) => name);
  const reading = useMemo(() => new Reading(view.tabletop, hand, names), [view, names.join()]);
  const piles = useDrawPiles(reading, seat);
  const [grip, setGrip] = useState<Grip>();
  const [dialog, setDialog] = useState<'acts' | 'scores' | { countersOf: number | undefined }>();
  const acts = seat !== null && moves.length > 0;
  const held = acts ? reading.find(grip?.handle) : undefined;
  const send = (...requests: string[]) => play(...requests);
  const finish = (request: string) => {
    send(request);
    setGrip(undefined);
  };

  function put(what: Held, to: Zone, how: Omit<Grip, 'handle'> = { many: 1 }) {
    const arrival = how.faceDown && to.kind !== 'hand' ? ' face down' : '';
    if (to.id === what.zone.id && !how.faceDown) setGrip(undefined);
    else if (to.kind === 'pile' && !hand.unordered) setGrip({ ...how, handle: what.handle, pile: to.id });
    else finish(moveRequest(what, how.many, reading.handleOf(to), arrival));
  }

  const root = useRef<HTMLDivElement>(null);
  useDrag(root, (start, end) => {
    const from = reading.zones.get(start.zone);
    const what = reading.at(start.place) ?? (from && reading.find(reading.handleOf(from)));
    const to = what && (reading.zoneOn(end.place, what) ?? reading.zones.get(end.zone));
    const many = held && held.zone === what?.zone && held.piece?.face === what.piece?.face ? grip?.many : 1;
    if (acts && to && reading.canGo(what, to)) put(what, to, { many: many ?? 1 });
  });
  useEffect(() => {
    if (!held) return;
    const putBack = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !document.querySelector('dialog[open]') && setGrip(undefined);
    addEventListener('keydown', putBack);
    return () => removeEventListener('keydown', putBack);
  }, [!held]);

  function pieceHandle(places: readonly string[]): Handle | undefined {
    if (held) {
      if (places.includes(held.place ?? ''))
        return { chosen: grip?.many === 'all' ? 1 : grip?.many, onPick: () => setGrip(undefined) };
      const onIt = grip?.pile ? undefined : reading.zoneOn(places[0], held);
      return onIt && { quiet: true, onPick: () => put(held, onIt, grip) };
    }
    const piece = acts ? reading.at(places[0]) : undefined;
    // A supply is taken from as a pile is.
    if (!piece || isSupply(piece.zone)) return undefined;
    return { quiet: true, onPick: () => setGrip({ handle: piece.handle, many: 1 }) };
  }

  function zoneHandle(id: string): Handle | undefined {
    const zone = reading.zones.get(id);
    if (!acts || !zone || zone.spaces) return undefined;
    if (!held) {
      const counts = !zone.kind && hand.counters?.some(({ each }) => each === 'space');
      // On a space, a tap takes its one piece.
      const worthTaking = counts || Object.hasOwn(hand.holds ?? {}, id) || countOf(zone) > (zone.kind ? 0 : 1);
      return worthTaking && !reading.isDisplay(zone)
        ? { quiet: true, onPick: () => setGrip({ handle: reading.handleOf(zone), many: 1 }) }
        : undefined;
    }
    if (id === held.zone.id) return held.piece ? undefined : { chosen: 1, onPick: () => setGrip(undefined) };
    const isOthersLook = id.startsWith('(') && id !== hand.looking;
    if (grip?.pile || isOthersLook || id.startsWith(`${held.place}.`) || countOf(held.zone) === 0) return undefined;
    return reading.canGo(held, zone) ? { onPick: () => put(held, zone, grip) } : undefined;
  }

  const named = useMemo(() => new Set(acts ? reading.zones.keys() : []), [reading, acts]);
  const drawWidths = piles.map((pile) => 56 + 9 * drawLabel(reading, seat ?? 0, pile).length);
  const controls: Controls = {
    piece: pieceHandle,
    zone: zoneHandle,
    player: () => undefined,
    counters: (countersOf) => (acts && !held ? { quiet: true, onPick: () => setDialog({ countersOf }) } : undefined),
    named,
    trayWidth: (acts ? 250 + sum(drawWidths) : 0) + (extras.toolsWidth ?? 0),
  };
  const dialogProps = { reading, seat: seat ?? 0, names, send };
  return (
    <div ref={root} class="tt-by-hand">
      <Surface board={board} controls={controls}>
        {acts && (
          <Tray reading={reading} seat={seat} piles={piles} send={finish} openScores={() => setDialog('scores')} />
        )}
        {extras.tools}
      </Surface>
      {seat === null && <div class="tt-acts">{extras.tools}</div>}
      {acts && !held && (
        <Prompt text={extras.prompt ?? (view.tabletop.turn !== seat && 'You may still move pieces.')}>
          {extras.buttons}
          {view.tabletop.turn === seat && (
            <Button kind="primary" onClick={() => send('end')}>
              End the turn
            </Button>
          )}
        </Prompt>
      )}
      {held && grip && (
        <HeldPrompt {...{ reading, held, grip, setGrip, finish }} more={() => setDialog('acts')}>
          {extras.forHeld?.(held, () => setGrip(undefined))}
        </HeldPrompt>
      )}
      {acts && typeof dialog === 'object' && (
        <CountersDialog {...dialogProps} holder={dialog.countersOf} close={() => setDialog(undefined)} />
      )}
      {acts && dialog === 'scores' && (
        <ScoresDialog {...dialogProps} forSeat={extras.forSeat} close={() => setDialog(undefined)} />
      )}
      {held && dialog === 'acts' && (
        <ActsDialog
          {...dialogProps}
          held={held}
          close={() => {
            setDialog(undefined);
            setGrip(undefined);
          }}
          many={typeof grip?.many === 'number' ? grip.many : 1}
          take={(many) => {
            setDialog(undefined);
            setGrip({ handle: held.handle, many });
          }}
        />
      )}
    </div>
  );
}
