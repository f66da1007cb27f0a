import { useEffect, useRef, useState } from 'preact/hooks';
import { Actions, Button, Dialog, listOf, Pickable, SeatName, toggled } from '../../kit';
import { About, Face, Tile, typeLine } from './face';
import type { ManualScene } from './manual';
import type { Move } from './scene';

type Props = { scene: ManualScene };

const isCounting = ({ move }: Move) => move.startsWith('counters');

/** Requests as buttons. Under a card's own heading, they call that card "it". */
function Choices({ scene, moves, it }: Props & { moves: readonly Move[]; it?: string }) {
  const choose = (move: Move) => {
    scene.play(move.move);
    // Counters often come several at a time.
    if (!isCounting(move)) scene.open(null);
  };
  return moves.map((move) => (
    <Button key={move.move} kind={move.move.startsWith('play') ? 'primary' : undefined} onClick={() => choose(move)}>
      {scene.label(it ? { ...move, label: `${move.label} `.replace(` ${it} `, ' it ').trim() } : move)}
    </Button>
  ));
}

/** All that can be done with one piece. */
export function Menu({ scene, piece }: Props & { piece: string }) {
  const { view, manual } = scene;
  const [sort, number] = piece.split('.');
  const id = Number(number);
  const moves = scene.requests(piece);
  const gone = sort !== 'pile' && moves.length === 0;
  useEffect(() => {
    if (gone) scene.open(null);
  }, [gone]);
  if (gone) return null;
  const thing = sort === 'thing' ? view.players.flatMap(({ things }) => things).find((it) => it.id === id) : undefined;
  const face = sort === 'pile' || sort === 'seat' ? undefined : scene.face(thing?.card ?? id);
  const counters = sort === 'seat' ? manual.counters[id] : thing?.counters;
  return (
    <Dialog title={face?.name ?? (sort === 'seat' ? scene.name(id) : 'The draw pile')} onClose={() => scene.open(null)}>
      {face && (
        <p class="dvorak-manual-text">
          <span class="dvorak-note">{typeLine(face)}</span>
          {face.text}
          {face.flavour && <i class="dvorak-note">{face.flavour}</i>}
        </p>
      )}
      {counters !== undefined && (
        // In a row of their own, so that no other button slides under a finger that is counting.
        <div class="dvorak-manual-choices counting">
          <p role="status">Counters: {counters}</p>
          <Choices scene={scene} moves={moves.filter(isCounting)} it={face?.name} />
        </div>
      )}
      <div class="dvorak-manual-choices">
        <Choices scene={scene} moves={moves.filter((move) => !isCounting(move))} it={face?.name} />
        {sort === 'pile' && <Button onClick={() => scene.open('search')}>Search it for a card…</Button>}
      </div>
    </Dialog>
  );
}

export function DiscardsDialog({ scene }: Props) {
  return (
    <Dialog title="The discard pile" onClose={() => scene.open(null)}>
      <div class="dvorak-manual-cards">
        {scene.view.discards.map(({ card, copies }) => (
          <Pickable
            key={card}
            onPick={scene.moves.length > 0 && (() => scene.open(`discard.${card}`))}
            tip={<About face={scene.face(card)} />}
          >
            <Tile face={scene.face(card)} copies={copies} />
          </Pickable>
        ))}
      </div>
    </Dialog>
  );
}

const mostFound = 8;

export function SearchDialog({ scene }: Props) {
  const [typed, setTyped] = useState('');
  const wanted = typed.trim().toLowerCase();
  const found = scene
    .requests('search')
    .filter(({ move }) => move.slice('search '.length).toLowerCase().includes(wanted));
  return (
    <Dialog title="Search the draw pile" onClose={() => scene.open(null)}>
      <label class="dvorak-manual-field">
        Card's name
        <input type="search" autofocus value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <div class="dvorak-manual-choices">
        <Choices scene={scene} moves={found.slice(0, mostFound)} />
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

export function WinDialog({ scene }: Props) {
  const [winners, setWinners] = useState<readonly number[]>([]);
  const toggle = (seat: number) => setWinners(toggled(winners, seat).toSorted());
  const declare = () => {
    scene.play(`win ${winners.join(' ') || 'nobody'}`);
    scene.open(null);
  };
  return (
    <Dialog title="Declare a winner" onClose={() => scene.open(null)}>
      <p>This ends the game for everyone.</p>
      {scene.players.map((_, seat) => (
        <label key={seat} class="dvorak-manual-check">
          <input type="checkbox" checked={winners.includes(seat)} onChange={() => toggle(seat)} />
          <SeatName seat={seat} name={scene.name(seat)} />
        </label>
      ))}
      <Actions>
        <Button kind="primary" onClick={declare}>
          End the game, won by {listOf(winners.map(scene.name)) || 'nobody'}
        </Button>
      </Actions>
    </Dialog>
  );
}

export function ProposeDialog({ scene }: Props) {
  const { manual, seat } = scene;
  const [card, setCard] = useState({ name: '', type: 'Thing', text: '', copies: '1' });
  const [sent, setSent] = useState(false);
  const first = useRef<HTMLInputElement>(null);
  // The form stays until the table has taken the card, so that a refusal loses no words.
  const taken = manual.proposal?.by === seat;
  useEffect(() => {
    if (taken) scene.open(null);
  }, [taken]);
  const field = (key: keyof typeof card) => ({
    value: card[key],
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) => {
      setCard((before) => ({ ...before, [key]: value }));
      setSent(false);
    },
  });
  const submit = (event: Event) => {
    event.preventDefault();
    setSent(true);
    scene.play(`propose ${JSON.stringify({ ...card, copies: Number(card.copies) })}`);
  };
  const known = scene
    .requests('search')
    .some(({ move }) => move.toLowerCase() === `search ${card.name.trim().toLowerCase()}`);
  useEffect(() => first.current?.setCustomValidity(known ? 'The deck has a card of this name.' : ''), [known]);
  return (
    <Dialog title="Propose a card" onClose={() => scene.open(null)}>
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
