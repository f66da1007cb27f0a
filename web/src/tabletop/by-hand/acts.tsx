// All that can be done with a piece or a zone, besides moving it.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, capital, Dialog } from '../../kit';
import { Words } from '../icons';
import { countOf, faceOf } from '../model';
import { Counters, type DialogProps } from './counters';
import type { Held } from './reading';

interface ActsProps extends DialogProps {
  held: Held;
  /** How many are held. */
  many: number;
  /** Picks some or all of a zone up, to put them somewhere else. */
  take(many: number | 'all'): void;
}

export function ActsDialog(props: ActsProps) {
  const { reading, held, close } = props;
  return (
    <Dialog title={capital(reading.nameOf(held))} onClose={close}>
      {held.piece ? <PieceActs {...props} /> : <ZoneActs {...props} />}
    </Dialog>
  );
}

function Act({ request, send, close, children }: DialogProps & { request: string; children: ComponentChildren }) {
  const act = () => {
    send(request);
    close();
  };
  return <Button onClick={act}>{children}</Button>;
}

function ShowActs(props: ActsProps) {
  const { held, names, seat } = props;
  return (
    <div class="tt-acts">
      <Act {...props} request={`show ${held.handle} to everyone`}>
        Show to everyone
      </Act>
      {names.map(
        (name, other) =>
          (other !== seat || (held.piece && !held.piece.face)) && (
            <Act key={other} {...props} request={`show ${held.handle} to ${other}`}>
              {other === seat ? 'Look at it' : `Show to ${name}`}
            </Act>
          ),
      )}
    </div>
  );
}

function PieceActs(props: ActsProps) {
  const { reading, held, send } = props;
  const { piece, handle, zone } = held;
  const sides = reading.hand.sides?.[piece?.face ?? ''] ?? [];
  const face = faceOf(reading.table, piece?.face);
  return (
    <>
      {face?.type && <p class="tt-soft">{face.type}</p>}
      {face?.text && (
        <p>
          <Words text={face.text} />
        </p>
      )}
      {(zone.kind === 'hand' || piece?.face_down) && <ShowActs {...props} />}
      <div class="tt-acts">
        {[...new Set(sides)].map((side) => (
          <Act key={side} {...props} request={`set ${handle} to side ${sides.indexOf(side) + 1}`}>
            Turn to {side}
          </Act>
        ))}
      </div>
      {handle.startsWith('#') && (
        <Counters
          each="piece"
          holder={handle}
          of={reading.nameOf(held)}
          values={piece?.counters}
          {...{ reading, send }}
        />
      )}
    </>
  );
}

/** Whether a piece has more to offer than the buttons of the prompt line. */
export function hasActs({ hand }: DialogProps['reading'], { piece, zone }: Held): boolean {
  const counts = hand.counters?.some(({ each }) => each === 'piece');
  return Boolean(!piece || zone.kind === 'hand' || piece.face_down || piece.side || counts);
}

function ZoneActs(props: ActsProps) {
  const { reading, held, seat, send, take, close } = props;
  const { zone, handle } = held;
  const [many, setMany] = useState(props.many);
  const { looking } = reading.hand;
  const targets = reading.zonesOf(seat).filter((it) => it !== zone && !it.spaces && !reading.isDisplay(it));
  const [chosen, choose] = useState(reading.zoneFor(zone, seat)?.id);
  const own = targets.find(({ id }) => id === chosen);
  const gathering = reading.gathering(zone);
  const gather = () => {
    send(...gathering, `shuffle ${handle}`);
    close();
  };
  const isPile = zone.kind === 'pile';
  const deal = `deal ${many} from ${handle} to`;
  const rows = (reading.table.zones ?? []).filter((it) => it.kind === 'row' && it !== zone && !reading.isDisplay(it));
  return (
    <>
      {isPile && countOf(zone) > 0 && (
        <div class="tt-acts">
          <label>
            How many{' '}
            <input
              type="number"
              min={1}
              max={countOf(zone)}
              defaultValue={many}
              onInput={({ currentTarget }) => setMany(Math.max(Math.trunc(currentTarget.valueAsNumber) || 1, 1))}
            />
          </label>
          {own && (
            <>
              {targets.length > 1 && (
                <label>
                  Into{' '}
                  <select value={own.id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
                    {targets.map(({ id, label }) => (
                      <option key={id} value={id}>
                        {capital(label)}
                      </option>
                    ))}
                  </select>
                </label>
              )}
              <Act {...props} request={`${deal} ${own.id}`}>
                Draw {many}
              </Act>
              <Act {...props} request={`${deal} each ${own.id.replace(/\.\d$/, '')}`}>
                Deal {many} to each player
              </Act>
            </>
          )}
          {rows.map(({ id, label }) => (
            <Act key={id} {...props} request={`${deal} ${id}`}>
              Lay {many} in the {label}
            </Act>
          ))}
          <Button onClick={() => take(many)}>Put {many} somewhere else…</Button>
          {looking && (
            <Act {...props} request={`${deal} ${looking}`}>
              Look at the top {many}
            </Act>
          )}
        </div>
      )}
      {zone.kind === 'hand' && countOf(zone) > 0 && (zone.id === looking || reading.zonesOf(seat).includes(zone)) && (
        <ShowActs {...props} />
      )}
      <div class="tt-acts">
        {countOf(zone) > 0 && <Button onClick={() => take('all')}>Move all {countOf(zone)}…</Button>}
        {gathering.length > 0 && <Button onClick={gather}>Gather all its pieces, and shuffle</Button>}
        {isPile && !reading.hand.unordered && (
          <Act {...props} request={`shuffle ${handle}`}>
            Shuffle
          </Act>
        )}
        {isPile && looking && countOf(zone) > 0 && (
          <Act {...props} request={`move all from ${handle} to ${looking}`}>
            Search it
          </Act>
        )}
        {!isPile &&
          countOf(zone) > 0 &&
          reading.pilesOf(seat).map(({ id, label }) => (
            <Act key={id} {...props} request={`move all from ${handle} to ${id}`}>
              Shuffle into the {label}
            </Act>
          ))}
      </div>
      {!zone.kind && (
        <Counters each="space" holder={handle} of={zone.label} values={zone.counters} {...{ reading, send }} />
      )}
    </>
  );
}
