import { useEffect, useState } from 'preact/hooks';
import { Button, count } from '../../kit';
import { api } from '../api';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { CardForm } from './card-form';
import { CardList, listAt, type Place, pathOf, placeOf } from './card-list';
import type { Card, Deck, DeckCheck, Workshop } from './decks.gen';
import { Field, plain } from './field';
import { PrintedCard } from './printed-card';
import { type Kept, keep, nameOf, totalOf, unsaved } from './store';
import { Toolbar } from './toolbar';

const typingPause = 200;

/** A value as it was when it last stood still. */
function useSettled<T>(value: T): T {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), typingPause);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function Editor({ id, kept, workshop }: { id: string; kept: Kept; workshop: Workshop }) {
  const { deck, notes } = kept;
  const [place, setPlace] = useState<Place>({ list: 'cards', index: 0 });
  const [removal, setRemoval] = useState<{ name: string; before: Deck; place: Place } | null>(null);
  const card = listAt(deck, place)[place.index];
  const path = pathOf(place);

  const settled = useSettled(deck);
  const show = listAt(settled, place)[place.index] && path;
  const check = useLoad(() => api.post<DeckCheck>('/decks/check', { deck: settled, show }), [settled, show]);
  const problems = check.value?.problems ?? [];

  const change = (part: Partial<Deck>) => {
    keep(id, { ...kept, deck: { ...deck, ...part } });
    setRemoval(null);
  };
  const setCard = (at: Place, next: Card) => change({ [at.list]: listAt(deck, at).with(at.index, next) });
  const add = (list: Place['list']) => {
    const cards = deck[list] ?? [];
    change({ [list]: [...cards, newCard(deck, list)] });
    setPlace({ list, index: cards.length });
  };
  const remove = ({ name }: Card) => {
    const left = listAt(deck, place).toSpliced(place.index, 1);
    change({ [place.list]: left });
    setRemoval({ name, before: deck, place });
    setPlace(
      left.length > 0 ? { ...place, index: Math.min(place.index, left.length - 1) } : { list: 'cards', index: 0 },
    );
  };
  const raise = (title: Card) => {
    change({ titles: deck.titles?.toSpliced(place.index, 1).toSpliced(place.index - 1, 0, title) });
    setPlace({ ...place, index: place.index - 1 });
  };
  const about = (key: 'name' | 'goal' | 'credit' | 'counter', label: string) => (
    <Field
      label={label}
      path={key}
      problems={problems}
      value={deck[key]}
      onChange={(text) => change({ [key]: text })}
    />
  );

  return (
    <Page title={nameOf(deck)}>
      <div class="decks-title">
        <h1>{nameOf(deck)}</h1>
        <p class="app-soft">
          {count(totalOf(deck), 'card')} of {count(deck.cards.length, 'name')}.{' '}
          {!unsaved.value.includes(id) && 'Saved in this browser.'}
        </p>
      </div>
      {unsaved.value.includes(id) && (
        <Problem text="This browser's storage is full or blocked, so your changes will be lost when the page closes. Download the deck as YAML, or delete another deck." />
      )}
      {notes.length > 0 && (
        <section class="app-panel app-stack decks-notes">
          <h2>Notes from the import</h2>
          <ul>
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          <Button small onClick={() => keep(id, { ...kept, notes: [] })}>
            Dismiss the notes
          </Button>
        </section>
      )}
      <Toolbar id={id} kept={kept} workshop={workshop} check={check.value} />
      <div class="decks-editor">
        <div class="app-panel app-stack">
          <CardList deck={deck} check={check.value} place={place} onPick={setPlace} onChange={setCard} onAdd={add} />
          <details>
            <summary>About the deck</summary>
            <div class="app-stack">
              {about('name', "Deck's name")}
              {about('goal', 'How to win')}
              {about('credit', 'Credit')}
              {about('counter', 'What its counters are called')}
            </div>
          </details>
        </div>
        <section class="app-panel app-stack" aria-label="The chosen card">
          {removal && (
            <p class="app-row wrap" role="status">
              {removal.name} is removed.
              <Button
                small
                onClick={() => {
                  change(removal.before);
                  setPlace(removal.place);
                }}
              >
                Put it back
              </Button>
            </p>
          )}
          {card && (
            <CardForm
              key={`${path} of ${listAt(deck, place).length}`}
              card={card}
              path={path}
              context={{ deck, workshop, problems }}
              onChange={(next) => setCard(place, next)}
              onRemove={() => remove(card)}
              onRaise={place.list === 'titles' && place.index > 0 ? () => raise(card) : undefined}
            />
          )}
        </section>
        <div class="app-stack decks-proof">
          {card && check.value?.face && <PrintedCard face={check.value.face} />}
          <Problem text={check.error} />
          <div class="decks-mistakes" role="status">
            {check.value && <h2>{problems.length > 0 ? count(problems.length, 'mistake') : 'No mistakes'}</h2>}
            {problems.map(({ card: name, path: at, message }) => (
              <button key={`${at} ${message}`} type="button" onClick={() => setPlace(placeOf(at) ?? place)}>
                {name && <b>{name}: </b>}
                {plain(message)}
              </button>
            ))}
          </div>
        </div>
      </div>
    </Page>
  );
}

function newCard({ cards, titles = [] }: Deck, list: Place['list']): Card {
  const taken = new Set([...cards, ...titles].map(({ name }) => name));
  const base = list === 'cards' ? 'New card' : 'New title';
  let name = base;
  for (let n = 2; taken.has(name); n++) name = `${base} ${n}`;
  return list === 'cards' ? { name, type: 'Thing', copies: 1 } : { name, copies: 0 };
}
