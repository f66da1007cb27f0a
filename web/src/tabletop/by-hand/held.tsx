// The prompt line while a piece or a zone is held.

import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Button, capital, Prompt } from '../../kit';
import { countOf } from '../model';
import { hasActions } from './actions';
import { type Arrival, type Held, type Lookup, moveRequest } from './lookup';

/** A move that is half made. It names things by their handles, so that others can act meanwhile. */
export interface Grip {
  readonly handle: string;
  readonly many: number | 'all';
  readonly faceDown?: boolean;
  /** The pile that it goes to, once it is said where in that. */
  readonly pile?: string;
}

const pileEnds: [string, Arrival][] = [
  ['On top', ' on top'],
  ['At the bottom', ' at the bottom'],
  ['Shuffle in', ''],
];

interface HeldProps {
  lookup: Lookup;
  held: Held;
  grip: Grip;
  setGrip(grip: Grip | undefined): void;
  finish(request: string): void;
  more(): void;
  /** The game's own buttons. */
  children: ComponentChildren;
}

export function HeldPrompt(props: HeldProps) {
  const { lookup, held, grip, setGrip, finish, children } = props;
  const { pile, many } = grip;
  return (
    <Prompt text={promptFor(lookup, held, grip)}>
      <Button onClick={() => setGrip(undefined)}>Put it back</Button>
      {!pile && many !== 'all' && children}
      {pile ? (
        pileEnds.map(([label, end]) => (
          <Button key={label} onClick={() => finish(moveRequest(held, many, pile, end))}>
            {label}
          </Button>
        ))
      ) : (
        <HeldButtons {...props} />
      )}
    </Prompt>
  );
}

function promptFor(lookup: Lookup, held: Held, { pile, many }: Grip): string {
  const name = lookup.nameOf(held);
  if (countOf(held.zone) === 0) return `${capital(name)} is empty.`;
  const what = held.piece ? `${many === 1 ? '' : `${many} × `}${name}` : `${many === 1 ? 'one' : many} from ${name}`;
  return `${capital(what)}: ${pile ? `where in the ${lookup.zones.get(pile)?.label}?` : 'pick a place.'}`;
}

function HeldButtons({ lookup, held, grip, setGrip, finish, more }: HeldProps) {
  const { piece, zone, handle } = held;
  const dice = (piece ? [piece] : (zone.pieces ?? [])).filter(({ side }) => side).length;
  const { secrets, handfuls } = lookup.hand;
  const { many } = grip;
  const most = lookup.mostOf(held);
  const step = (label: string, to: number, Sign: typeof Plus) => (
    <Button
      repeatable
      aria-label={label}
      aria-disabled={to < 1 || to > most}
      onClick={() => to >= 1 && to <= most && setGrip({ ...grip, many: to })}
    >
      <Sign size={16} aria-hidden />
    </Button>
  );
  return (
    <>
      {many !== 'all' && handfuls && most > 1 && (
        <span class="tt-how-many">
          {step('One fewer', many - 1, Minus)}
          {step('One more', many + 1, Plus)}
        </span>
      )}
      {dice > 1 && many !== 'all' && (
        <Button disabled={many > dice} onClick={() => finish(`roll ${many} from ${handle}`)}>
          Roll {many}
        </Button>
      )}
      {dice > 0 && <Button onClick={() => finish(`roll ${handle}`)}>{dice > 1 ? 'Roll all' : 'Roll'}</Button>}
      {secrets && piece && zone.kind !== 'hand' && dice === 0 && (
        <Button onClick={() => finish(`flip ${handle}`)}>Flip</Button>
      )}
      {secrets && dice === 0 && (
        <Button aria-pressed={!!grip.faceDown} onClick={() => setGrip({ ...grip, faceDown: !grip.faceDown })}>
          Face down
        </Button>
      )}
      {hasActions(lookup, held) && <Button onClick={more}>More…</Button>}
    </>
  );
}
