import { classes, count, listOf, Pickable, SeatMark } from '../../kit';
import { About, Tile } from './face';
import type { Scene } from './scene';
import type { ThingView } from './view.gen';

/** Things that differ in nothing but their ids lie in one pile. */
interface Pile {
  readonly top: ThingView;
  readonly ids: number[];
}

function pilesOf(things: readonly ThingView[]): Pile[] {
  const piles = new Map<string, Pile>();
  for (const thing of things) {
    const key = JSON.stringify({ ...thing, id: thing.needs > 0 ? thing.id : 0 });
    const pile = piles.get(key) ?? { top: thing, ids: [] };
    pile.ids.push(thing.id);
    piles.set(key, pile);
  }
  return [...piles.values()];
}

interface ThingsProps {
  scene: Scene;
  owner: number;
  /** How many piles fit as small cards. More are drawn as strips. */
  room: number;
}

/** A player's Things, grouped by kind, with what is assigned to one under it. */
export function Things({ scene, owner, room }: ThingsProps) {
  const group = ({ card }: ThingView) => scene.face(card).kinds?.[0] ?? '';
  const things = (scene.view.seats[owner]?.things ?? [])
    .filter(({ card }) => scene.face(card).type !== 'Title')
    .sort((a, b) => b.needs - a.needs || group(a).localeCompare(group(b)));
  const piles = pilesOf(things);
  // Things that need each other can form a chain or a ring, of which one link is drawn.
  const isHosted = ({ top }: Pile) => things.some(({ id, host }) => id === top.host && host === 0);
  return (
    <div class={classes('dvorak-things', piles.length > room && 'crowded')}>
      {piles.length === 0 && <span class="dvorak-empty">No Things in play</span>}
      {piles
        .filter((pile) => !isHosted(pile))
        .map((pile) => {
          const piece = <Piece key={pile.top.id} scene={scene} owner={owner} pile={pile} />;
          const assigned = piles.filter((other) => other.top.host === pile.top.id && isHosted(other));
          if (pile.top.needs === 0) return piece;
          return (
            <div key={pile.top.id} class="dvorak-host">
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
  const host = scene.view.seats.flatMap(({ things }) => things).find(({ id }) => id === thing.host);
  return [
    thing.counters > 0 && `Has ${count(thing.counters, `${scene.view.counter} counter`.trim())}.`,
    host && `Assigned to ${scene.face(host.card).name}.`,
    thing.sharers.length > 0 && `Its abilities are shared with ${names(thing.sharers)}.`,
    thing.partners.length > 0 && `Jointly controlled by ${names(thing.partners)}.`,
    thing.shielded && 'It cannot leave its controller.',
    thing.doomed ? 'It has been singled out.' : thing.targeted && 'A play aims at it.',
  ].filter((note) => typeof note === 'string');
}

function Piece({ scene, owner, pile: { top, ids } }: { scene: Scene; owner: number; pile: Pile }) {
  const face = scene.face(top.card);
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
      <Tile face={face} copies={ids.length} counters={top.counters} />
      <span class="dvorak-sharers">
        {[...new Set([...top.sharers, ...top.partners])].map((seat) => (
          <SeatMark key={seat} seat={seat} size={11} />
        ))}
      </span>
    </Pickable>
  );
}
