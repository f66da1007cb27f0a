import { Button, capital, Dialog, Pickable } from '../kit';
import { Board } from './board';
import { fitBoard } from './geometry';
import { CounterView } from './items';
import { attachedIn, countOf, faceOf, slotsOf, topZones, within } from './model';
import type { Needs } from './needs';
import { AboutFace, PieceButton } from './piece';
import { type Closeup, type Controls, ControlsContext, type Handle, pickOf, useControls, useScene } from './scene';
import { pieceSize } from './sizes';
import type { Zone } from './view.gen';

interface CloseupProps {
  closeup: Closeup;
  needs: Needs;
  close(): void;
}

/** Lays out a zone, or all that a player has, large enough to read and to pick from. */
export function CloseupDialog({ closeup, needs, close }: CloseupProps) {
  const scene = useScene();
  const { table, names } = scene;
  const controls = useControls();
  const player = 'seat' in closeup ? table.players?.[closeup.seat] : undefined;
  const zone =
    'zone' in closeup
      ? topZones(table)
          .flatMap(within)
          .find(({ id }) => id === closeup.zone)
      : undefined;
  if (!player && !zone) return null;
  const seat = 'seat' in closeup ? closeup.seat : table.players?.findIndex((it) => zone && it.zones?.includes(zone));
  const name = names[seat ?? -1];
  // A pick closes the dialog, since what comes next lies elsewhere. A list may take more from here.
  const closing = (handle: Handle | undefined): Handle | undefined =>
    handle && {
      ...handle,
      onPick() {
        handle.onPick();
        if (!table.picking) close();
      },
    };
  const inDialog: Controls = {
    ...controls,
    piece: (it) => closing(controls.piece(it)),
    zone: (id) => closing(controls.zone(id)),
  };
  const zones = zone ? [zone] : needs.shown(player?.zones);
  const title = zone ? `${name ? `${name}’s ` : ''}${zone.label}` : (name ?? '');
  return (
    <ControlsContext.Provider value={inDialog}>
      <Dialog title={capital(title)} wide class="tt-closeup" onClose={close}>
        {player?.counters && (
          <div class="tt-loose">
            {player.counters.map((counter) => (
              <CounterView key={counter.label} counter={counter} form="named" />
            ))}
          </div>
        )}
        {zones.map((it) => (
          <Contents
            key={it.id}
            zone={it}
            needs={needs}
            heading={zone ? undefined : it.label}
            seat={name ? seat : undefined}
          />
        ))}
        {table.picking && <Button onClick={close}>Back to the table</Button>}
      </Dialog>
    </ControlsContext.Provider>
  );
}

function Contents({ zone, needs, heading, seat }: { zone: Zone; needs: Needs; heading?: string; seat?: number }) {
  const scene = useScene();
  const { table } = scene;
  const controls = useControls();
  const own = controls.zone(zone.id);
  const face = faceOf(table, zone.face);
  const width = Math.min(860, innerWidth - 24) - 48;
  const fit = zone.spaces && fitBoard(needs.shapes, zone, { w: width, h: innerHeight * 0.65 }, 72);
  const slots = slotsOf(zone, zone.kind !== 'stack' || countOf(zone) > 30);
  const attached = (zone.pieces ?? []).flatMap((piece) =>
    attachedIn({ ...zone, pieces: [piece] })
      .filter((it) => countOf(it) > 0 || controls.zone(it.id))
      .map((it) => ({ it, host: faceOf(table, piece.face)?.name ?? `a hidden ${piece.kind}` })),
  );
  return (
    <>
      {heading && <h3>{capital(heading)}</h3>}
      {face && (
        <div>
          <AboutFace face={face} scene={scene} />
        </div>
      )}
      {fit && <Board zone={zone} fit={fit} seat={seat} />}
      {!fit && (
        <div class="tt-loose">
          {(zone.kind === 'stack' ? slots.toReversed() : slots).map((slot) => (
            <PieceButton
              key={slot.places[0]}
              slot={slot}
              size={pieceSize(table, slot.piece, width < 400 ? 94 : 124)}
              seat={seat}
            />
          ))}
          {slots.length === 0 && <p class="tt-soft">Nothing lies here.</p>}
          {zone.kind === 'pile' && slots.length > 0 && <p class="tt-soft">{countOf(zone)} in all.</p>}
          {zone.counters?.map((counter) => (
            <CounterView key={counter.label} counter={counter} form="named" />
          ))}
          {own && (
            <Pickable class="tt-word" {...pickOf(own)}>
              Pick {zone.label}
            </Pickable>
          )}
        </div>
      )}
      {attached.map(({ it, host }) => (
        <Contents key={it.id} zone={it} needs={needs} heading={`${it.label} of ${host}`} />
      ))}
    </>
  );
}
