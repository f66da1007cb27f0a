import { useState } from 'preact/hooks';
import { Button } from '../../kit';
import type { Card, Deck, DeckCheck } from './decks.gen';
import { useTyped } from './field';

/** Where a card or a title is in its deck. */
export interface Place {
  readonly list: 'cards' | 'titles';
  readonly index: number;
}

export const pathOf = ({ list, index }: Place) => `${list}.${index}`;
export const listAt = (deck: Deck, { list }: Place) => deck[list] ?? [];

/** The card that a mistake's path, such as "cards.3.name", lies in. */
export function placeOf(path = ''): Place | undefined {
  const [list, index] = path.split('.');
  return (list === 'cards' || list === 'titles') && index ? { list, index: Number(index) } : undefined;
}

const searchFrom = 12;
const mostShown = 150;

interface CardListProps {
  deck: Deck;
  check: DeckCheck | undefined;
  place: Place;
  onPick(place: Place): void;
  onChange(place: Place, card: Card): void;
  onAdd(list: Place['list']): void;
}

export function CardList({ deck, check, place, onPick, onChange, onAdd }: CardListProps) {
  const [search, setSearch] = useState('');
  const all = (['cards', 'titles'] as const).flatMap((list) =>
    (deck[list] ?? []).map((card, index) => ({ card, at: { list, index }, path: pathOf({ list, index }) })),
  );
  const wanted = search.trim().toLowerCase();
  const found = all.filter(({ card }) => `${card.name} ${card.text ?? ''}`.toLowerCase().includes(wanted));
  const shown = found.filter(({ path }, n) => n < mostShown || path === pathOf(place));
  const mistaken = new Set(check?.problems.map(({ path }) => path?.split('.', 2).join('.')));
  const textOnly = new Set(check?.text_only);
  const add = (list: Place['list']) => {
    setSearch('');
    onAdd(list);
  };
  return (
    <>
      <div class="app-row">
        <h2 class="app-grow">Cards</h2>
        <span class="app-help">Copies</span>
      </div>
      {(all.length > searchFrom || search) && (
        <input
          type="search"
          aria-label="Find a card"
          placeholder="Find a card"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="decks-list">
        {shown.map(({ card, at, path }) => (
          <li key={path}>
            <button type="button" aria-current={path === pathOf(place)} onClick={() => onPick(at)}>
              <span class="app-grow">{card.name.trim() || 'No name'}</span>
              {mistaken.has(path) && <span class="kit-badge gold">Mistake</span>}
              {!mistaken.has(path) && textOnly.has(card.name) && <span class="kit-badge">Text only</span>}
            </button>
            {at.list === 'cards' ? (
              <Copies card={card} onChange={(copies) => onChange(at, { ...card, copies })} />
            ) : (
              <span class="app-help">Title</span>
            )}
          </li>
        ))}
      </ul>
      {found.length > shown.length && (
        <p class="app-help">Type a word to find the other {found.length - shown.length}.</p>
      )}
      <div class="app-row wrap">
        <Button small onClick={() => add('cards')}>
          Add a card
        </Button>
        <Button small onClick={() => add('titles')}>
          Add a title
        </Button>
      </div>
    </>
  );
}

/** Far past the limit, which the check then states, and short of what JSON cannot carry. */
const largestCopies = 999_999;

function Copies({ card, onChange }: { card: Card; onChange(copies: number): void }) {
  const read = (text: string) => Math.max(-largestCopies, Math.min(Math.trunc(Number(text)) || 0, largestCopies));
  const [text, type] = useTyped(card.copies, String, read, onChange);
  return (
    <input
      type="number"
      min={0}
      aria-label={`Copies of ${card.name}`}
      value={text}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}
