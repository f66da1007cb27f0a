import { useRef, useState } from 'preact/hooks';
import { Button, count } from '../../kit';
import { api } from '../api';
import { useDebounced, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { CardForm } from './card-form';
import { CardList, listAt, type Place, pathOf, placeOf } from './card-list';
import type { Card, Deck, DeckCheck, Workshop } from './decks.gen';
import { Field, plain } from './field';
import { PrintedCard } from './printed-card';
import { withReferences } from './rename';
import { Saving, savingStatus } from './saving';
import { nameOf, type SavedDeck, saveDeck, totalOf } from './store';
import { Toolbar } from './toolbar';

const typingPause = 200;

const mostUndone = 200;
const burstPause = 700;

/** Earlier states of a deck. Edits of one thing that follow each other closely are one step. */
function useUndo(deck: Deck, set: (deck: Deck) => void) {
  const steps = useRef<Deck[]>([]);
  const last = useRef({ what: '', at: 0 });
  const edit = (next: Deck, what = '') => {
    if (!what || what !== last.current.what || Date.now() - last.current.at > burstPause) {
      steps.current = [...steps.current.slice(-mostUndone), deck];
    }
    last.current = { what, at: Date.now() };
    set(next);
  };
  const undo = () => {
    const before = steps.current.pop();
    last.current.what = '';
    if (before) set(before);
  };
  return { edit, undo, canUndo: steps.current.length > 0 };
}

export function Editor({ id, saved, workshop }: { id: string; saved: SavedDeck; workshop: Workshop }) {
  const { deck, notes } = saved;
  const [place, setPlace] = useState<Place>({ list: 'cards', index: 0 });
  const [removals, setRemovals] = useState<readonly { card: Card; place: Place }[]>([]);
  const { edit, undo, canUndo } = useUndo(deck, (next) => saveDeck(id, { ...saved, deck: next }));
  // While a name is typed, the effects are worked out from the deck as it was before the first key.
  const renaming = useRef<{ path: string; before: Deck; after: Deck }>(undefined);
  const card = listAt(deck, place)[place.index];
  const path = pathOf(place);

  const settled = useDebounced(deck, typingPause);
  const show = listAt(settled, place)[place.index] && path;
  const check = useLoad(() => api.post<DeckCheck>('/decks/check', { deck: settled, show }), [settled, show]);
  const problems = check.value?.problems ?? [];

  const warnings = check.value?.warnings ?? [];

  const change = (part: Partial<Deck>, what?: string) => edit({ ...deck, ...part }, what);
  const setCard = (at: Place, next: Card) => {
    if (next.name === listAt(deck, at)[at.index]?.name) {
      return change({ [at.list]: listAt(deck, at).with(at.index, next) }, pathOf(at));
    }
    const before =
      renaming.current?.after === deck && renaming.current.path === pathOf(at) ? renaming.current.before : deck;
    const followed = withReferences(
      { deck: before, workshop, problems },
      listAt(before, at)[at.index]?.name ?? '',
      next.name,
    );
    const renamed = listAt(followed, at).map((it, index) => (index === at.index ? { ...it, name: next.name } : it));
    renaming.current = { path: pathOf(at), before, after: { ...followed, [at.list]: renamed } };
    edit(renaming.current.after, `${pathOf(at)}.name`);
  };
  const putBack = ({ card: removed, place: at }: (typeof removals)[number]) => {
    change({ [at.list]: listAt(deck, at).toSpliced(at.index, 0, removed) });
    setRemovals(removals.filter((other) => other.card !== removed));
    setPlace({ ...at, index: Math.min(at.index, listAt(deck, at).length) });
  };
  const stillRemoved = removals.filter((it) => !listAt(deck, it.place).includes(it.card));
  const add = (list: Place['list']) => {
    const cards = deck[list] ?? [];
    change({ [list]: [...cards, newCard(deck, list)] });
    setPlace({ list, index: cards.length });
  };
  const remove = (removed: Card) => {
    const left = listAt(deck, place).toSpliced(place.index, 1);
    change({ [place.list]: left });
    setRemovals([...stillRemoved, { card: removed, place }]);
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
      onChange={(text) => change({ [key]: text }, key)}
    />
  );

  return (
    <Page title={nameOf(deck)}>
      <div class="decks-title">
        <h1>{nameOf(deck)}</h1>
        <p class="app-soft">
          {count(totalOf(deck), 'card')} of {count(deck.cards.length, 'name')}. {savingStatus(id, saved)}
        </p>
        <span class="app-grow" />
        <Button small aria-disabled={!canUndo} onClick={undo}>
          Undo
        </Button>
        {saved.base && (
          <a class="kit-button small" href={`/studio/${id}/versions`}>
            Versions and testers
          </a>
        )}
      </div>
      <Saving id={id} saved={saved} />
      {notes.length > 0 && (
        <section class="app-panel app-stack decks-notes">
          <h2>Notes from the import</h2>
          <ul>
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          <Button small onClick={() => saveDeck(id, { ...saved, notes: [] })}>
            Dismiss the notes
          </Button>
        </section>
      )}
      <Toolbar id={id} saved={saved} workshop={workshop} check={check.value} />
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
          {stillRemoved.map((removal, index) => (
            <p key={index} class="app-row wrap" role="status">
              {removal.card.name} is removed.
              <Button small onClick={() => putBack(removal)}>
                Put it back
              </Button>
            </p>
          ))}
          {card && (
            <CardForm
              key={`${path} of ${listAt(deck, place).length}`}
              card={card}
              path={path}
              context={{ deck, workshop, problems }}
              onChange={(next) => setCard(place, next)}
              sentence={check.value?.sentence}
              onRemove={() => remove(card)}
              onRaise={place.list === 'titles' && place.index > 0 ? () => raise(card) : undefined}
            />
          )}
        </section>
        <div class="app-stack decks-proof">
          {card && check.value?.face && <PrintedCard face={check.value.face} />}
          <Problem text={check.error} />
          <div class="decks-mistakes" role="status">
            {check.value && <h2>{verdict(check.value)}</h2>}
            {warnings.map((warning) => (
              <p key={warning} class="decks-mistake">
                {warning}
              </p>
            ))}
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

function verdict({ problems, warnings }: DeckCheck): string {
  if (problems.length > 0) return count(problems.length, 'mistake');
  return warnings.length > 0 ? 'Not a game yet' : 'No mistakes';
}

function newCard({ cards, titles = [] }: Deck, list: Place['list']): Card {
  const taken = new Set([...cards, ...titles].map(({ name }) => name));
  const base = list === 'cards' ? 'New card' : 'New title';
  let name = base;
  for (let n = 2; taken.has(name); n++) name = `${base} ${n}`;
  return list === 'cards' ? { name, type: 'Thing', copies: 1 } : { name, copies: 0 };
}
