import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Dialog } from '../../kit';
import { Face } from './face';
import './manual.css';
import type { UnsentCard } from './proposal';
import type { Move } from './scene';
import type { ManualView } from './view.gen';

interface Props {
  /** A request to search for each card of the deck. */
  searches: readonly Move[];
  play(request: string): void;
  close(): void;
}

const mostFound = 8;

export function SearchDialog({ searches, play, close }: Props) {
  const [typed, setTyped] = useState('');
  const wanted = typed.trim().toLowerCase();
  const found = searches.filter(({ move }) => move.slice('search '.length).toLowerCase().includes(wanted));
  return (
    <Dialog title="Search the draw pile" onClose={close}>
      <label class="dvorak-manual-field">
        Card's name
        <input type="search" autofocus value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <div class="dvorak-manual-choices">
        {found.slice(0, mostFound).map(({ move, label }) => (
          <Button
            key={move}
            onClick={() => {
              play(move);
              close();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      <p class="dvorak-note" role="status">
        {found.length === 0
          ? 'The deck has no such card.'
          : 'Everyone sees what you look for, and whether you find it.'}
        {found.length > mostFound && ' Type to find the other names.'}
      </p>
    </Dialog>
  );
}

export function ProposeDialog({
  searches,
  play,
  close,
  manual,
  unsent,
}: Props & { manual: ManualView; unsent: UnsentCard }) {
  const { card, setCard, taken } = unsent;
  const [sent, setSent] = useState(false);
  const first = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (taken) close();
  }, [taken]);
  const field = (key: keyof typeof card) => ({
    value: card[key],
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) => {
      setCard({ ...card, [key]: value });
      setSent(false);
    },
  });
  const submit = (event: Event) => {
    event.preventDefault();
    setSent(true);
    play(`propose ${JSON.stringify({ ...card, copies: Number(card.copies) })}`);
  };
  const known = searches.some(({ move }) => move.toLowerCase() === `search ${card.name.trim().toLowerCase()}`);
  useEffect(() => first.current?.setCustomValidity(known ? 'The deck has a card of this name.' : ''), [known]);
  return (
    <Dialog title="Propose a card" onClose={close}>
      <form class="dvorak-manual-propose" onSubmit={submit}>
        <div>
          <label class="dvorak-manual-field">
            Name
            <input ref={first} required autofocus maxLength={100} {...field('name')} />
          </label>
          <label class="dvorak-manual-field">
            Type
            <select {...field('type')}>
              <option>Thing</option>
              <option>Action</option>
            </select>
          </label>
          <label class="dvorak-manual-field">
            Text
            <textarea rows={3} maxLength={manual.most_text} {...field('text')} />
          </label>
          <label class="dvorak-manual-field">
            Copies
            <input type="number" required min={1} max={manual.most_copies} {...field('copies')} />
          </label>
        </div>
        <Face face={{ ...card, copies: undefined }} />
        <p class="dvorak-note" role="status">
          {manual.proposal && !taken
            ? 'Another card is being voted on. Yours must wait for that vote.'
            : sent
              ? 'The table has not taken this card yet.'
              : 'It joins the draw pile if more than half of the players vote for it.'}
        </p>
        <Button type="submit" kind="primary">
          Put it to the vote
        </Button>
      </form>
    </Dialog>
  );
}
