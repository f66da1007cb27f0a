import { useState } from 'preact/hooks';
import {
  Button,
  CardBack,
  classes,
  count,
  matClass,
  Pickable,
  Prompt,
  SeatName,
  saveFile,
  seatsAfter,
  sum,
  Winner,
} from '../../kit';
import { About, Face, Tile } from './face';
import './manual.css';
import { DiscardsDialog, Menu, ProposeDialog, SearchDialog, WinDialog } from './manual-dialogs';
import { type Move, type Named, named, type Props } from './scene';
import type { ManualView } from './view.gen';

/** What every part of the manual board needs. */
export interface ManualScene extends Named {
  manual: ManualView;
  /** The requests that belong to a piece. */
  requests(piece: string): readonly Move[];
  label(move: Move): string;
  /** Opens a piece's menu or a dialog by its name, or closes it. */
  open(piece: string | null): void;
}

/** The board for a deck that people carry out by hand: touch any piece, and say what happens to it. */
export function ManualBoard(props: Props & { manual: ManualView }) {
  const { view, manual, moves, seat, players, play, decider } = props;
  const [opened, open] = useState<string | null>(null);

  const byPiece = groupBy(moves, ({ detail }) => detail?.piece ?? '');
  const table = named(props);
  const scene: ManualScene = {
    ...table,
    manual,
    open,

    requests: (piece) => byPiece.get(piece) ?? [],
    label: ({ label, detail: { seat: whom } = {} }) =>
      whom === undefined ? label : label.replace(/Player \d$/, () => table.name(whom)),
  };
  const acting = moves.length > 0;

  const votes = moves.filter(({ move }) => move === 'yes' || move === 'no');
  const drawing = moves.filter(({ move }) => move === 'draw');
  const waiting = manual.proposal ? 'A new card is being voted on.' : 'You may still touch any card.';
  return (
    <div class="dvorak-manual dvorak-felt kit-cloth">
      <Prompt text={decider !== seat && waiting}>
        {(votes.length > 0 ? votes : [...drawing, ...scene.requests('')]).map((move) => (
          <Button key={move.move} onClick={() => play(move.move)}>
            {move.label}
          </Button>
        ))}
      </Prompt>
      <div class="dvorak-manual-seats">
        {seatsAfter(seat, players.length).map((owner) => (
          <SeatArea key={owner} scene={scene} owner={owner} />
        ))}
      </div>
      <Middle scene={scene} />
      {seat !== null && <Hand scene={scene} owner={seat} />}
      <div class="dvorak-manual-tools">
        {acting && !manual.proposal && (
          <Button small onClick={() => open('propose')}>
            Propose a card
          </Button>
        )}
        {acting && (
          <>
            <Button small onClick={() => play('roll')}>
              Roll a die
            </Button>
            <Button small onClick={() => open('win')}>
              Declare a winner
            </Button>
          </>
        )}
        {manual.file && (
          <Button small onClick={() => saveFile(`${view.deck || 'deck'}.yaml`, new Blob([manual.file]))}>
            Save the deck
          </Button>
        )}
      </div>
      {opened && <Opened scene={scene} piece={opened} />}
    </div>
  );
}

function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function Opened({ scene, piece }: { scene: ManualScene; piece: string }) {
  if (piece === 'discards') return <DiscardsDialog scene={scene} />;
  if (scene.moves.length === 0) return null;
  if (piece === 'propose') return <ProposeDialog scene={scene} />;
  if (piece === 'search') return <SearchDialog scene={scene} />;
  return piece === 'win' ? <WinDialog scene={scene} /> : <Menu scene={scene} piece={piece} />;
}

function opener(scene: ManualScene, piece: string) {
  return scene.requests(piece).length > 0 && (() => scene.open(piece));
}

function SeatArea({ scene, owner }: { scene: ManualScene; owner: number }) {
  const { view, manual, seat, decider } = scene;
  const { hand_size = 0, things = [], known = [] } = view.players[owner] ?? {};
  const counters = manual.counters[owner] ?? 0;
  const seen = owner !== seat && known.length > 0 ? known.map(({ card }) => card) : (manual.shown[owner] ?? []);
  const standing = owner === view.active ? 'Turn' : owner === manual.floor && 'Floor';
  return (
    <section
      class={`dvorak-manual-seat ${matClass(scene, owner, decider !== null && owner === view.active)}`}
      aria-label={`${scene.name(owner)}'s cards`}
    >
      <Pickable class="dvorak-manual-player" onPick={opener(scene, `seat.${owner}`)}>
        <SeatName seat={owner} name={scene.name(owner)} />
        {decider !== null && standing && <span class="kit-badge">{standing}</span>}
        <Winner of={scene} seat={owner} />
        <span>
          {hand_size} in hand{counters !== 0 && `, ${view.counter || 'counters'}: ${counters}`}
        </span>
      </Pickable>
      <div class={classes('dvorak-manual-cards', things.length > 6 && 'crowded')}>
        {things.map(({ id, card, counters }) => (
          <Pickable key={id} onPick={opener(scene, `thing.${id}`)} tip={<About face={scene.face(card)} />}>
            <Tile face={scene.face(card)} counters={counters} />
          </Pickable>
        ))}
      </div>
      {seen.length > 0 && (
        <div class="dvorak-manual-cards crowded">
          <span class="dvorak-note">{known.length > 0 && owner !== seat ? 'Holds' : 'Showed'}</span>
          {[...groupBy(seen, (card) => card)].map(([card, { length }]) => (
            <Pickable key={card} tip={<About face={scene.face(card)} />}>
              <Tile face={scene.face(card)} copies={length} />
            </Pickable>
          ))}
        </div>
      )}
    </section>
  );
}

function Middle({ scene }: { scene: ManualScene }) {
  const { view, manual } = scene;
  const discarded = sum(view.discards.map(({ copies }) => copies));
  const { proposal } = manual;
  const spotlit = proposal?.face ?? (manual.last_played >= 0 && scene.face(manual.last_played));
  return (
    <div class="dvorak-manual-middle">
      <Pickable class="dvorak-pile" onPick={scene.moves.length > 0 && (() => scene.open('pile'))}>
        {view.pile > 0 ? <CardBack label="Face down" /> : <span class="dvorak-slot" />}
        Draw pile: {view.pile}
      </Pickable>
      <Pickable class="dvorak-pile" onPick={discarded > 0 && (() => scene.open('discards'))}>
        {discarded > 0 ? <Tile face={scene.face(view.last_discard)} /> : <span class="dvorak-slot" />}
        Discards: {discarded}
      </Pickable>
      <div class="dvorak-manual-about">
        {spotlit && (
          <Pickable class={classes('dvorak-manual-last', proposal && 'proposed')} tip={<About face={spotlit} />}>
            <span class="dvorak-note">
              {proposal
                ? `${scene.name(proposal.by)} proposes ${count(proposal.face.copies, 'copy', 'copies')} of this ${spotlit.type}. For: ${proposal.yes.length}. Against: ${proposal.no.length}.`
                : 'Last played'}
            </span>
            <strong>{spotlit.name}</strong> {spotlit.text}
          </Pickable>
        )}
        {view.goal && <p class="dvorak-note">Goal: {view.goal}</p>}
      </div>
      {view.goals.length > 0 && (
        <div class="dvorak-manual-titles crowded">
          {view.goals.map(({ card, holder }) => (
            <Pickable key={card} onPick={opener(scene, `title.${card}`)} tip={<About face={scene.face(card)} />}>
              <Tile face={scene.face(card)} />
              {holder >= 0 && <SeatName seat={holder} name={scene.name(holder)} />}
            </Pickable>
          ))}
        </div>
      )}
    </div>
  );
}

function Hand({ scene, owner }: { scene: ManualScene; owner: number }) {
  const held = groupBy(scene.view.players[owner]?.known ?? [], ({ card }) => card);
  return (
    <section class="dvorak-manual-hand" aria-label="Your hand">
      {[...held].map(([card, { length }]) => (
        <Pickable key={card} onPick={opener(scene, `hand.${card}`)} tip={<About face={scene.face(card)} />}>
          <Face face={scene.face(card)} copies={length} />
        </Pickable>
      ))}
      {held.size === 0 && <p class="dvorak-note">Your hand is empty.</p>}
    </section>
  );
}
