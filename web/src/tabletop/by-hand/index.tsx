import './by-hand.css';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Prompt, sum } from '../../kit';
import { countOf, isSupply } from '../model';
import type { Props } from '../picking';
import type { Controls, Handle } from '../scene';
import { Surface } from '../surface';
import type { ByHand, Zone } from '../view.gen';
import { ActionsDialog } from './actions';
import { CountersDialog, ScoresDialog } from './counters';
import { useDrag } from './drag';
import type { Extras } from './extras';
import { type Grip, HeldPrompt } from './held';
import { type Held, Lookup, moveRequest } from './lookup';
import { drawLabel, Tray, useDrawPiles } from './tray';

/** A table that people run by hand: tap a piece and then its place, or drag it there. */
export function ByHandTable({ board, hand, extras = {} }: { board: Props; hand: ByHand; extras?: Extras }) {
  const { view, seat, moves, players, play } = board;
  const names = players.map(({ name }) => name);
  const lookup = useMemo(() => new Lookup(view.tabletop, hand, names), [view, names.join()]);
  const piles = useDrawPiles(lookup, seat);
  const [grip, setGrip] = useState<Grip>();
  const [dialog, setDialog] = useState<'actions' | 'scores' | { countersOf: number | undefined }>();
  const canAct = seat !== null && moves.length > 0;
  const held = canAct ? lookup.find(grip?.handle) : undefined;
  const send = (...requests: string[]) => play(...requests);
  const finish = (request: string) => {
    send(request);
    setGrip(undefined);
  };

  function put(what: Held, to: Zone, how: Omit<Grip, 'handle'> = { many: 1 }) {
    const arrival = how.faceDown && to.kind !== 'hand' ? ' face down' : '';
    if (to.id === what.zone.id && !how.faceDown) setGrip(undefined);
    else if (to.kind === 'pile' && !hand.unordered) setGrip({ ...how, handle: what.handle, pile: to.id });
    else finish(moveRequest(what, how.many, lookup.handleOf(to), arrival));
  }

  const root = useRef<HTMLDivElement>(null);
  useDrag(root, (start, end) => {
    const from = lookup.zones.get(start.zone);
    const what = lookup.at(start.place) ?? (from && lookup.find(lookup.handleOf(from)));
    const to = what && (lookup.zoneOn(end.place, what) ?? lookup.zones.get(end.zone));
    const many = held && held.zone === what?.zone && held.piece?.face === what.piece?.face ? grip?.many : 1;
    if (canAct && to && lookup.canGo(what, to)) put(what, to, { many: many ?? 1 });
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
      const onIt = grip?.pile ? undefined : lookup.zoneOn(places[0], held);
      return onIt && { quiet: true, onPick: () => put(held, onIt, grip) };
    }
    const piece = canAct ? lookup.at(places[0]) : undefined;
    // A supply is taken from as a pile is.
    if (!piece || isSupply(piece.zone)) return undefined;
    return { quiet: true, onPick: () => setGrip({ handle: piece.handle, many: 1 }) };
  }

  function zoneHandle(id: string): Handle | undefined {
    const zone = lookup.zones.get(id);
    if (!canAct || !zone || zone.spaces) return undefined;
    if (!held) {
      const counts = !zone.kind && hand.counters?.some(({ each }) => each === 'space');
      // On a space, a tap takes its one piece.
      const worthTaking = counts || Object.hasOwn(hand.holds ?? {}, id) || countOf(zone) > (zone.kind ? 0 : 1);
      return worthTaking && !lookup.isDisplay(zone)
        ? { quiet: true, onPick: () => setGrip({ handle: lookup.handleOf(zone), many: 1 }) }
        : undefined;
    }
    if (id === held.zone.id) return held.piece ? undefined : { chosen: 1, onPick: () => setGrip(undefined) };
    const isOthersLook = id.startsWith('(') && id !== hand.looking;
    if (grip?.pile || isOthersLook || id.startsWith(`${held.place}.`) || countOf(held.zone) === 0) return undefined;
    return lookup.canGo(held, zone) ? { onPick: () => put(held, zone, grip) } : undefined;
  }

  const named = useMemo(() => new Set(canAct ? lookup.zones.keys() : []), [lookup, canAct]);
  const drawWidths = piles.map((pile) => 56 + 9 * drawLabel(lookup, seat ?? 0, pile).length);
  const controls: Controls = {
    piece: pieceHandle,
    zone: zoneHandle,
    player: () => undefined,
    counters: (countersOf) => (canAct && !held ? { quiet: true, onPick: () => setDialog({ countersOf }) } : undefined),
    named,
    trayWidth: (canAct ? 250 + sum(drawWidths) : 0) + (extras.toolsWidth ?? 0),
  };
  const dialogProps = { lookup, seat: seat ?? 0, names, send };
  return (
    <div ref={root} class="tt-by-hand">
      <Surface board={board} controls={controls}>
        {canAct && (
          <Tray lookup={lookup} seat={seat} piles={piles} send={finish} openScores={() => setDialog('scores')} />
        )}
        {extras.tools}
      </Surface>
      {seat === null && <div class="tt-acts">{extras.tools}</div>}
      {canAct && !held && (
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
        <HeldPrompt {...{ lookup, held, grip, setGrip, finish }} more={() => setDialog('actions')}>
          {extras.forHeld?.(held, () => setGrip(undefined))}
        </HeldPrompt>
      )}
      {canAct && typeof dialog === 'object' && (
        <CountersDialog {...dialogProps} holder={dialog.countersOf} close={() => setDialog(undefined)} />
      )}
      {canAct && dialog === 'scores' && (
        <ScoresDialog {...dialogProps} forSeat={extras.forSeat} close={() => setDialog(undefined)} />
      )}
      {held && dialog === 'actions' && (
        <ActionsDialog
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
