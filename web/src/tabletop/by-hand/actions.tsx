// All that can be done with a piece or a zone, besides moving it.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, capital, Dialog } from '../../kit';
import { Words } from '../icons';
import { countOf, faceOf } from '../model';
import { Counters, type DialogProps } from './counters';
import type { Held } from './lookup';

interface ActionsProps extends DialogProps {
  held: Held;
  /** How many are held. */
  many: number;
  /** Picks some or all of a zone up, to put them somewhere else. */
  take(many: number | 'all'): void;
}

export function ActionsDialog(props: ActionsProps) {
  const { lookup, held, close } = props;
  return (
    <Dialog title={capital(lookup.nameOf(held))} onClose={close}>
      {held.piece ? <PieceActions {...props} /> : <ZoneActions {...props} />}
    </Dialog>
  );
}

function ActionButton({
  request,
  send,
  close,
  children,
}: DialogProps & { request: string; children: ComponentChildren }) {
  const act = () => {
    send(request);
    close();
  };
  return <Button onClick={act}>{children}</Button>;
}

function ShowActions(props: ActionsProps) {
  const { held, names, seat } = props;
  return (
    <div class="tt-acts">
      <ActionButton {...props} request={`show ${held.handle} to everyone`}>
        Show to everyone
      </ActionButton>
      {names.map(
        (name, other) =>
          (other !== seat || (held.piece && !held.piece.face)) && (
            <ActionButton key={other} {...props} request={`show ${held.handle} to ${other}`}>
              {other === seat ? 'Look at it' : `Show to ${name}`}
            </ActionButton>
          ),
      )}
    </div>
  );
}

function PieceActions(props: ActionsProps) {
  const { lookup, held, send } = props;
  const { piece, handle, zone } = held;
  const sides = lookup.hand.sides?.[piece?.face ?? ''] ?? [];
  const face = faceOf(lookup.table, piece?.face);
  return (
    <>
      {face?.type && <p class="tt-soft">{face.type}</p>}
      {face?.text && (
        <p>
          <Words text={face.text} />
        </p>
      )}
      {(zone.kind === 'hand' || piece?.face_down) && <ShowActions {...props} />}
      <div class="tt-acts">
        {[...new Set(sides)].map((side) => (
          <ActionButton key={side} {...props} request={`set ${handle} to side ${sides.indexOf(side) + 1}`}>
            Turn to {side}
          </ActionButton>
        ))}
      </div>
      {handle.startsWith('#') && (
        <Counters
          each="piece"
          holder={handle}
          of={lookup.nameOf(held)}
          values={piece?.counters}
          {...{ lookup, send }}
        />
      )}
    </>
  );
}

/** Whether a piece has more to offer than the buttons of the prompt line. */
export function hasActions({ hand }: DialogProps['lookup'], { piece, zone }: Held): boolean {
  const counts = hand.counters?.some(({ each }) => each === 'piece');
  return Boolean(!piece || zone.kind === 'hand' || piece.face_down || piece.side || counts);
}

function ZoneActions(props: ActionsProps) {
  const { lookup, held, seat, send, take, close } = props;
  const { zone, handle } = held;
  const [many, setMany] = useState(props.many);
  const { looking } = lookup.hand;
  const targets = lookup.zonesOf(seat).filter((it) => it !== zone && !it.spaces && !lookup.isDisplay(it));
  const [chosen, choose] = useState(lookup.zoneFor(zone, seat)?.id);
  const own = targets.find(({ id }) => id === chosen);
  const gathering = lookup.gathering(zone);
  const gather = () => {
    send(...gathering, `shuffle ${handle}`);
    close();
  };
  const isPile = zone.kind === 'pile';
  const deal = `deal ${many} from ${handle} to`;
  const rows = (lookup.table.zones ?? []).filter((it) => it.kind === 'row' && it !== zone && !lookup.isDisplay(it));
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
              <ActionButton {...props} request={`${deal} ${own.id}`}>
                Draw {many}
              </ActionButton>
              <ActionButton {...props} request={`${deal} each ${own.id.replace(/\.\d$/, '')}`}>
                Deal {many} to each player
              </ActionButton>
            </>
          )}
          {rows.map(({ id, label }) => (
            <ActionButton key={id} {...props} request={`${deal} ${id}`}>
              Lay {many} in the {label}
            </ActionButton>
          ))}
          <Button onClick={() => take(many)}>Put {many} somewhere else…</Button>
          {looking && (
            <ActionButton {...props} request={`${deal} ${looking}`}>
              Look at the top {many}
            </ActionButton>
          )}
        </div>
      )}
      {zone.kind === 'hand' && countOf(zone) > 0 && (zone.id === looking || lookup.zonesOf(seat).includes(zone)) && (
        <ShowActions {...props} />
      )}
      <div class="tt-acts">
        {countOf(zone) > 0 && <Button onClick={() => take('all')}>Move all {countOf(zone)}…</Button>}
        {gathering.length > 0 && <Button onClick={gather}>Gather all its pieces, and shuffle</Button>}
        {isPile && !lookup.hand.unordered && (
          <ActionButton {...props} request={`shuffle ${handle}`}>
            Shuffle
          </ActionButton>
        )}
        {isPile && looking && countOf(zone) > 0 && (
          <ActionButton {...props} request={`move all from ${handle} to ${looking}`}>
            Search it
          </ActionButton>
        )}
        {!isPile &&
          countOf(zone) > 0 &&
          lookup.pilesOf(seat).map(({ id, label }) => (
            <ActionButton key={id} {...props} request={`move all from ${handle} to ${id}`}>
              Shuffle into the {label}
            </ActionButton>
          ))}
      </div>
      {!zone.kind && (
        <Counters each="space" holder={handle} of={zone.label} values={zone.counters} {...{ lookup, send }} />
      )}
    </>
  );
}
