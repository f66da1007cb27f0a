import { useRef, useState } from 'preact/hooks';
import { Button, count, Dialog, Pickable, upTo } from '../../kit';
import { countOf } from '../model';
import type { Zone } from '../view.gen';
import type { Lookup } from './lookup';

/** The piles that get a button. One that has had a button keeps it when it runs out, so that no other takes its place. */
export function useDrawPiles(lookup: Lookup, seat: number | null): Zone[] {
  const ofCards = useRef(new Set<string>());
  if (seat === null || !lookup.zonesOf(seat).some(({ kind }) => kind === 'hand')) return [];
  const piles = lookup.pilesOf(seat);
  const { holds } = lookup.hand;
  for (const { id, pieces } of piles) {
    if (pieces?.at(-1)?.kind === 'card' && (!holds || Object.hasOwn(holds, id))) ofCards.current.add(id);
  }
  const decks = piles.filter(({ id }) => ofCards.current.has(id));
  return decks.length > 0 ? decks.slice(0, 2) : piles.slice(0, 1);
}

export const drawLabel = (lookup: Lookup, seat: number, pile: Zone) =>
  lookup.pilesOf(seat).length > 1 ? `Draw: ${pile.label}` : 'Draw';

interface TrayProps {
  lookup: Lookup;
  seat: number;
  piles: readonly Zone[];
  send(request: string): void;
  openScores(): void;
}

/** The buttons for what is done most often. */
export function Tray({ lookup, seat, piles, send, openScores }: TrayProps) {
  const [rolling, setRolling] = useState(false);
  const [sides, setSides] = useState(6);
  const { handfuls } = lookup.hand;
  const roll = (dice: number) => {
    send(`roll ${dice}d${sides}`);
    setRolling(false);
  };
  return (
    <>
      {piles.map((pile) => (
        <Pickable
          key={pile.id}
          class="tt-word"
          why={`The ${pile.label} is empty.`}
          onPick={countOf(pile) > 0 && (() => send(`deal 1 from ${pile.id} to ${lookup.zoneFor(pile, seat)?.id}`))}
        >
          {drawLabel(lookup, seat, pile)}
        </Pickable>
      ))}
      <Pickable class="tt-word" onPick={() => (handfuls ? setRolling(true) : send('roll d6'))}>
        {handfuls ? 'Roll dice…' : 'Roll a die'}
      </Pickable>
      <Pickable class="tt-word" onPick={openScores}>
        Scores
      </Pickable>
      {rolling && (
        <Dialog title="How many dice?" onClose={() => setRolling(false)}>
          <div class="tt-acts">
            {upTo(12).map((n) => (
              <Button key={n} aria-label={`Roll ${count(n + 1, 'die', 'dice')}`} onClick={() => roll(n + 1)}>
                {n + 1}
              </Button>
            ))}
          </div>
          <label>
            Sides{' '}
            <select value={sides} onChange={(event) => setSides(Number(event.currentTarget.value))}>
              {[2, 3, 4, 6, 8, 10, 12, 20, 100].map((n) => (
                <option key={n}>{n}</option>
              ))}
            </select>
          </label>
        </Dialog>
      )}
    </>
  );
}
