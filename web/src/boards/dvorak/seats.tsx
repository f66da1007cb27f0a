import { count, Icon, matClass, Pickable, SeatName, sum, Tip, upTo, Winner } from '../../kit';
import { About, Face, Tile } from './face';
import { pictureOf } from './pictures';
import type { Scene } from './scene';
import { pilesOf, type Room, Things } from './things';

/** How many small cards fit in a row across the table. */
export const cardsAcross = 10;

/** The other players, side by side, with more room for those who have more. A spectator sees two rows. */
export function Rivals({ scene, owners }: { scene: Scene; owners: readonly number[] }) {
  const rows = scene.seat === null ? [owners.slice(0, 2), owners.slice(2)].filter((row) => row.length > 0) : [owners];
  const share = (owner: number) => Math.min(Math.max(pilesOf(scene, owner, true).length, 6), 11);
  return rows.map((row) => {
    const total = sum(row.map(share));
    const columns = row.map((owner) => `minmax(0, ${share(owner)}fr)`).join(' ');
    return (
      <div key={row[0]} class="dvorak-rivals" style={{ '--columns': columns }}>
        {row.map((owner) => {
          const lines = (scene.view.players[owner]?.known.length ?? 0) > (scene.seat === null ? 2 : 0) ? 1 : 2;
          const across = Math.floor((cardsAcross * share(owner)) / total);
          const large = scene.seat !== null && lines > 1 ? Math.floor(0.75 * across) : 0;
          return <SeatPanel key={owner} scene={scene} owner={owner} room={{ large, small: lines * across }} />;
        })}
      </div>
    );
  });
}

interface SeatProps {
  scene: Scene;
  owner: number;
  room: Room;
  /** Whether the hand is drawn elsewhere, card by card. */
  handShown?: boolean;
}

/** One player's side of the table. */
export function SeatPanel({ scene, owner, room, handShown }: SeatProps) {
  const { view, decider } = scene;
  const { hand_size: cards = 0, known = [], things = [] } = view.players[owner] ?? {};
  const active = decider !== null && view.active === owner;
  const titles = things.filter(({ card }) => scene.face(card).type === 'Title');
  return (
    <section class={`dvorak-seat ${matClass(scene, owner, active)}`} aria-label={scene.name(owner)}>
      <div class="dvorak-seat-head">
        <Pickable class="dvorak-player" {...scene.offer(`seat-${owner}`, ({ seat }) => seat === owner)}>
          <SeatName seat={owner} name={scene.name(owner)} />
        </Pickable>
        {titles.map(({ id, card }) => (
          <Pickable
            key={card}
            class="dvorak-medal"
            data-piece={`title-${card}`}
            data-from={`goal-${card}`}
            label={`${scene.face(card).name}, held by ${scene.name(owner)}`}
            tip={<About face={scene.face(card)} />}
            {...scene.offer(`thing-${id}`, ({ things }) => Boolean(things?.includes(id)))}
          >
            <Icon path={pictureOf(scene.face(card))} size={18} />
          </Pickable>
        ))}
        <Standing scene={scene} owner={owner} />
        {active && <PlaysLeft scene={scene} />}
        <Winner of={scene} seat={owner} />
        <span
          class="dvorak-backs"
          data-piece={`hand-${owner}`}
          role="img"
          aria-label={`${count(cards, 'card')} in hand`}
        >
          {upTo(Math.min(cards, 7)).map((n) => (
            <i key={n} />
          ))}
          <b>{cards}</b>
        </span>
      </div>
      <Things scene={scene} owner={owner} room={room} />
      {!handShown && known.length > 0 && (
        <div class="dvorak-known crowded">
          <span>In hand</span>
          {known.map(({ card }, n) => (
            <Tip key={n} content={<About face={scene.face(card)} notes={[`In the hand of ${scene.name(owner)}.`]} />}>
              <Tile face={scene.face(card)} />
            </Tip>
          ))}
        </div>
      )}
    </section>
  );
}

/** A player's totals, and what has changed about their turns and their hand. */
function Standing({ scene, owner }: { scene: Scene; owner: number }) {
  const { stats = [], turns_owed: turns = 0, hand_limit: limit } = scene.view.players[owner] ?? {};
  const notes = [
    ...stats.map(({ name, value }) => `${value} ${name}`),
    turns > 0 && count(turns, 'extra turn'),
    turns < 0 && `Misses ${count(-turns, 'turn')}`,
    limit !== undefined && `Keeps ${limit}`,
  ];
  return notes
    .filter((note) => typeof note === 'string')
    .map((note) => (
      <b key={note} class="dvorak-standing">
        {note}
      </b>
    ));
}

function PlaysLeft({ scene }: { scene: Scene }) {
  const { things, actions, extra } = scene.view.plays;
  const left = [things && count(things, 'Thing'), actions && count(actions, 'Action'), extra && `${extra} extra`];
  return (
    <Tip class="dvorak-plays" content="The plays that are left this turn.">
      {left.filter(Boolean).join(', ') || 'No plays'} left
    </Tip>
  );
}

/** A larger hand lays copies on each other. */
const cardsSideBySide = 6;

export function Hand({ scene, owner }: { scene: Scene; owner: number }) {
  const known = scene.view.players[owner]?.known ?? [];
  const piled = known.length > cardsSideBySide;
  const cards = known.filter(({ card }, n) => !piled || known[n - 1]?.card !== card);
  return (
    <section class="dvorak-hand" aria-label="Your hand" style={{ '--cards': Math.max(cards.length, 2) }}>
      {cards.length === 0 && <span class="dvorak-empty">Your hand is empty</span>}
      {cards.map(({ card, why, public: open }, n) => {
        const face = scene.face(card);
        const piece = `held-${card}-${n - cards.findIndex((held) => held.card === card)}`;
        return (
          <Pickable
            key={piece}
            data-piece={piece}
            data-from="draw-pile"
            data-overlaps
            why={why}
            tip={<About face={face} notes={open ? ['Everyone knows that you hold it.'] : []} />}
            {...scene.offer(piece, (detail) => detail.card === card)}
          >
            <Face face={face} copies={piled ? known.filter((held) => held.card === card).length : 1} />
          </Pickable>
        );
      })}
    </section>
  );
}
