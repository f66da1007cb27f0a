import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Actions, Button, capital, Dialog, SeatName, seatsAfter, toggled } from '../../kit';
import type { Counter, HandCounter } from '../view.gen';
import type { Extras } from './extras';
import type { Lookup } from './lookup';

/** What every dialog of the table needs. */
export interface DialogProps {
  lookup: Lookup;
  seat: number;
  names: readonly string[];
  send(...requests: string[]): void;
  close(): void;
}

interface StepperProps {
  label: string;
  /** Whose it is, for a screen reader. */
  of: string;
  handle: string;
  value: number;
  send: DialogProps['send'];
}

/** A whole number that a request can carry. Cards print their minus as U+2212, which may be pasted. */
const wholeNumber = '\\s*[+\\-−]?\\d{1,9}\\s*';

/** It sends changes and never a total, so that two people can change one number at once. */
function Stepper({ label, of, handle, value, send }: StepperProps) {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const amount = typed === '' ? 1 : Number(typed.replace('−', '-')) || 0;
  const add = (change: number) => change !== 0 && send(`add ${change} to ${handle}`);
  const addTyped = (change: number) => field.current?.reportValidity() && add(change);
  const button = (name: string, content: ComponentChildren, onClick: () => void) => (
    <Button small repeatable aria-label={`${name}: ${label} of ${of}`} onClick={onClick}>
      {content}
    </Button>
  );
  const submit = (event: Event) => {
    event.preventDefault();
    if (typed !== '') add(amount);
    field.current?.select();
  };
  return (
    <div class="tt-count-row">
      <span>{capital(label)}</span>
      <output>{value}</output>
      <form onSubmit={submit}>
        {button('Take 5', '−5', () => add(-5))}
        {button(`Take ${Math.abs(amount)}`, <Minus size={16} aria-hidden />, () => addTyped(-Math.abs(amount)))}
        <input
          ref={field}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          pattern={wholeNumber}
          title="A whole number of up to 9 digits, such as 15000 or -200. Enter adds it."
          placeholder="Amount"
          aria-label={`Amount: ${label} of ${of}`}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {button(`Add ${amount}`, <Plus size={16} aria-hidden />, () => addTyped(amount))}
        {button('Add 5', '+5', () => add(5))}
      </form>
    </div>
  );
}

function Switch({ label, of, handle, value, send }: StepperProps) {
  return (
    <label class="tt-acts">
      <input type="checkbox" checked={value !== 0} onChange={() => send(`add ${value ? -1 : 1} to ${handle}`)} />
      {capital(label)}
      <span class="sr-only">: {of}</span>
    </label>
  );
}

interface CountersProps extends Pick<DialogProps, 'lookup' | 'send'> {
  each: HandCounter['each'];
  /** The holder's handle, which is empty for the table. */
  holder: string;
  of: string;
  values: readonly Counter[] | undefined;
}

/** Steppers for all the counters of one holder. */
export function Counters({ lookup, send, each, holder, of, values }: CountersProps) {
  return (lookup.hand.counters ?? [])
    .filter((counter) => counter.each === each)
    .map(({ name, label, flag }) => {
      const value = values?.find((it) => it.label === label)?.value ?? 0;
      const Control = flag ? Switch : Stepper;
      return <Control key={name} handle={holder ? `${holder}.${name}` : name} {...{ label, of, value, send }} />;
    });
}

/** The score and the counters of one seat. */
function SeatCounters({ lookup, names, send, holder }: Omit<DialogProps, 'close' | 'seat'> & { holder: number }) {
  const { score = 0, counters } = lookup.table.players?.[holder] ?? {};
  const of = names[holder] ?? '';
  return (
    <>
      <Stepper label={lookup.hand.score_label ?? 'score'} handle={`${holder}.score`} value={score} {...{ of, send }} />
      <Counters each="player" holder={String(holder)} values={counters} {...{ of, lookup, send }} />
    </>
  );
}

/** What a tap on a counter opens: those of its seat, or of the table. */
export function CountersDialog({ holder, ...props }: DialogProps & { holder: number | undefined }) {
  const { lookup, names, send, close } = props;
  return (
    <Dialog title={holder === undefined ? 'The table’s counters' : `${names[holder]}’s counters`} onClose={close}>
      {holder === undefined ? (
        <Counters each="table" holder="" of="the table" values={lookup.table.counters} {...{ lookup, send }} />
      ) : (
        <SeatCounters {...props} holder={holder} />
      )}
    </Dialog>
  );
}

/** Everyone's scores and counters, whose turn it is, and the end of the game. */
export function ScoresDialog({
  lookup,
  seat: own,
  names,
  send,
  close,
  forSeat,
}: DialogProps & Pick<Extras, 'forSeat'>) {
  const { table } = lookup;
  const [winners, setWinners] = useState<readonly number[]>();
  if (winners) {
    return (
      <Dialog key="winners" title="Who has won?" onClose={close}>
        <div class="tt-acts">
          {names.map((name, seat) => (
            <label key={seat}>
              <input
                type="checkbox"
                checked={winners.includes(seat)}
                onChange={() => setWinners(toggled(winners, seat))}
              />{' '}
              <SeatName seat={seat} name={name} />
            </label>
          ))}
        </div>
        <Actions>
          <Button onClick={() => setWinners(undefined)}>Play on</Button>
          <Button
            kind="primary"
            onClick={() => {
              send(`win ${winners.toSorted().join(' ') || 'nobody'}`);
              close();
            }}
          >
            {winners.length > 0 ? 'End the game' : 'End it with no winner'}
          </Button>
        </Actions>
      </Dialog>
    );
  }
  return (
    <Dialog key="scores" title="Scores and counters" onClose={close}>
      <Counters each="table" holder="" of="the table" values={table.counters} {...{ lookup, send }} />
      {[own, ...seatsAfter(own, names.length).filter((seat) => seat !== own)].map((seat) => (
        <section key={seat} class="tt-count-seat">
          <h3>
            <SeatName seat={seat} name={names[seat]} />
            {forSeat?.(seat, close)}
            <Button small disabled={table.turn === seat} onClick={() => send(`turn ${seat}`)}>
              {table.turn === seat ? 'Has the turn' : 'Give the turn'}
            </Button>
          </h3>
          <SeatCounters holder={seat} {...{ lookup, names, send }} />
        </section>
      ))}
      <Actions>
        <Button onClick={() => setWinners([])}>Declare the winner…</Button>
      </Actions>
    </Dialog>
  );
}
