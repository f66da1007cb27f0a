import { classes, count, listOf, Pickable, SeatMark } from '../../kit';
import { About, Tile } from './face';
import type { Scene } from './scene';
import type { ThingView } from './view.gen';

/** Things that differ in nothing but their ids lie in one pile. */
interface Pile {
  readonly top: ThingView;
  readonly ids: number[];
  /** Set when the pile holds several names of one kind. */
  kind?: string;
}

/** With byKind, so do those that differ in their names alone, for as long as none of them can be picked. */
export function pilesOf(scene: Scene, owner: number, byKind = false): Pile[] {
  const group = ({ card }: ThingView) => scene.face(card).kinds?.[0] ?? '';
  const things = (scene.view.players[owner]?.things ?? [])
    .filter(({ card }) => scene.face(card).type !== 'Title')
    .sort((a, b) => b.needs - a.needs || group(a).localeCompare(group(b)));
  const piles = new Map<string, Pile>();
  const bearers = new Set(things.map(({ bearer }) => bearer));
  for (const thing of things) {
    const folds = byKind && group(thing) && !scene.moves.some(({ detail }) => detail?.things?.includes(thing.id));
    const card = folds ? [group(thing), scene.face(thing.card).text] : thing.card;
    const key = JSON.stringify({ ...thing, card, id: thing.needs > 0 || bearers.has(thing.id) ? thing.id : 0 });
    const pile = piles.get(key) ?? { top: thing, ids: [] };
    if (pile.top.card !== thing.card) pile.kind = group(thing);
    pile.ids.push(thing.id);
    piles.set(key, pile);
  }
  return [...piles.values()];
}

/** How many piles fit as large cards, and how many as small ones. More are drawn as strips. */
export interface Room {
  readonly large: number;
  readonly small: number;
}

interface ThingsProps {
  scene: Scene;
  owner: number;
  room: Room;
}

const hostOf = ({ host, bearer }: ThingView) => host || bearer;

/** A player's Things, grouped by kind, with what is assigned or attached to one under it. */
export function Things({ scene, owner, room }: ThingsProps) {
  const piles = pilesOf(scene, owner, pilesOf(scene, owner).length > room.small);
  // A Thing with others beside it takes more room than its piles alone.
  const isHost = ({ top }: Pile) => top.needs > 0 || piles.some((other) => other.top.bearer === top.id);
  const wanted = piles.length + piles.filter(isHost).length;
  // Things that need each other can form a chain or a ring, of which one link is drawn.
  const isHosted = ({ top }: Pile) => piles.some((other) => other.top.id === hostOf(top) && !hostOf(other.top));
  return (
    <div class={classes('dvorak-things', wanted > room.small ? 'crowded' : wanted <= room.large && 'roomy')}>
      {piles.length === 0 && <span class="dvorak-empty">No Things in play</span>}
      {piles
        .filter((pile) => !isHosted(pile))
        .map((pile) => {
          const piece = <Piece key={pile.top.id} scene={scene} owner={owner} pile={pile} />;
          const assigned = piles.filter((other) => hostOf(other.top) === pile.top.id && isHosted(other));
          if (!isHost(pile)) return piece;
          return (
            <div key={pile.top.id} class="dvorak-host" style={{ '--span': Math.min(1 + assigned.length, 3) }}>
              {piece}
              <div class="dvorak-assigned">
                {assigned.map((other) => (
                  <Piece key={other.top.id} scene={scene} owner={owner} pile={other} />
                ))}
              </div>
            </div>
          );
        })}
    </div>
  );
}

function notesOn(scene: Scene, thing: ThingView): string[] {
  const names = (seats: readonly number[]) => listOf(seats.map(scene.name));
  const inPlay = scene.view.players.flatMap(({ things }) => things);
  const [host, bearer] = [thing.host, thing.bearer].map((wanted) => inPlay.find(({ id }) => id === wanted));
  return [
    thing.stats && `Has ${listOf(thing.stats.map(({ name, value }) => `${value} ${name}`))}.`,
    bearer && `Attached to ${scene.face(bearer.card).name}.`,
    thing.counters > 0 && `Has ${count(thing.counters, `${scene.view.counter} counter`.trim())}.`,
    host && `Assigned to ${scene.face(host.card).name}.`,
    thing.sharers.length > 0 && `Its abilities are shared with ${names(thing.sharers)}.`,
    thing.partners.length > 0 && `Jointly controlled by ${names(thing.partners)}.`,
    thing.shielded && 'It cannot leave its controller.',
    thing.guards && `It cannot be ${thing.guards.join(' or ')}.`,
    thing.doomed ? 'It has been singled out.' : thing.targeted && 'A play aims at it.',
  ].filter((note) => typeof note === 'string');
}

function Piece({ scene, owner, pile: { top, ids, kind } }: { scene: Scene; owner: number; pile: Pile }) {
  const face = kind ? { ...scene.face(top.card), name: kind, copies: 0 } : scene.face(top.card);
  const notes = notesOn(scene, top);
  const copies = ids.length > 1 ? `, ${ids.length} copies` : '';
  return (
    <Pickable
      class={classes('dvorak-thing', (top.doomed || top.targeted) && 'aimed-at')}
      data-piece={`thing-${top.id}`}
      data-from={`hand-${owner}`}
      label={`${face.name} of ${scene.name(owner)}${copies}. ${notes.join(' ')}`.trim()}
      tip={<About face={face} notes={notes} />}
      {...scene.offer(`thing-${top.id}`, ({ things }) => ids.some((id) => things?.includes(id)))}
    >
      <Tile face={face} copies={ids.length} counters={top.counters} stats={top.stats} />
      <span class="dvorak-sharers">
        {[...new Set([...top.sharers, ...top.partners])].map((seat) => (
          <SeatMark key={seat} seat={seat} size={11} />
        ))}
      </span>
    </Pickable>
  );
}
