import { useState } from 'preact/hooks';
import { classes, count, Dialog, Pickable, SeatMark, SeatName, seatClass, sum } from '../../kit';
import { DrawPile } from './draw-pile';
import { About, Face, hueOf, Picture, Tile } from './face';
import type { Scene } from './scene';
import type { PlayView } from './view.gen';

/** The piles, and beside them the stack or else the latest plays. */
export function Centre({ scene }: { scene: Scene }) {
  const { stack } = scene.view;
  return (
    <section class="dvorak-centre" aria-label="The piles and the stack">
      <DrawPile scene={scene} />
      <DiscardPile scene={scene} />
      {stack.length > 0 ? (
        <ol class="dvorak-stack" aria-label="The stack, top first">
          {stack.map((play, place) => <Play key={place} scene={scene} play={play} place={place} />).reverse()}
        </ol>
      ) : (
        <LatestPlays scene={scene} />
      )}
    </section>
  );
}

function DiscardPile({ scene }: { scene: Scene }) {
  const { discards, last_discard: last } = scene.view;
  const taking = scene.moves.some(({ detail }) => detail?.discard !== undefined);
  // The pile opens by itself when a card is to be taken, and can be closed to see the table.
  const [turned, setTurned] = useState({ taking, open: taking });
  if (turned.taking !== taking) setTurned({ taking, open: taking });
  const show = (open: boolean) => () => setTurned({ taking, open });
  const top = discards.find(({ card }) => card === last) ?? discards.at(-1);
  const total = sum(discards.map(({ copies }) => copies));
  return (
    <>
      <button
        type="button"
        class="dvorak-pile"
        data-pick={taking ? 'open' : 'idle'}
        aria-haspopup="dialog"
        onClick={show(true)}
      >
        {top ? <Tile face={scene.face(top.card)} /> : <span class="dvorak-slot" />}
        <span>{total} discarded</span>
      </button>
      {turned.open && (
        <Dialog wide title={taking ? 'Take a card' : `The discard pile: ${count(total, 'card')}`} onClose={show(false)}>
          <section class="dvorak-discards" aria-label="Discarded cards" tabIndex={taking ? undefined : 0}>
            {discards.map(({ card, copies }) => (
              <Pickable
                key={card}
                tip={<About face={scene.face(card)} />}
                {...scene.offer(`discard-${card}`, ({ discard }) => discard === card)}
              >
                <Face face={scene.face(card)} copies={copies} />
              </Pickable>
            ))}
          </section>
        </Dialog>
      )}
    </>
  );
}

const stateWords = { waiting: '', negated: 'Negated', resolving: 'Resolving', announcing: 'Playing', drawn: 'Drawn' };

function Play({ scene, play, place }: { scene: Scene; play: PlayView; place: number }) {
  const face = scene.face(play.card);
  const next = play.state === 'waiting' && place > 0 && place === scene.view.stack.length - 1;
  return (
    <li class={classes(seatClass(play.seat), play.state)} data-piece={`play-${place}`} data-from={`hand-${play.seat}`}>
      <Pickable
        class="dvorak-play kit-print"
        style={{ '--card-hue': hueOf(face) }}
        tip={<About face={face} />}
        {...scene.offer(`play-${place}`, (detail) => detail.play === place)}
      >
        <Picture face={face} />
        <span class="dvorak-play-words">
          <span class="dvorak-play-by">
            <SeatName seat={play.seat} name={scene.name(play.seat)} />
            {next ? 'On top' : stateWords[play.state]}
          </span>
          <strong>{face.name}</strong>
          {play.subject >= 0 && (
            <span class="dvorak-play-aim">
              at <SeatMark seat={play.subject} size={12} /> {scene.name(play.subject)}
              {play.target >= 0 && `: ${scene.face(play.target).name}`}
            </span>
          )}
          <span class="dvorak-play-text">{face.text}</span>
        </span>
      </Pickable>
    </li>
  );
}

const latest = 4;
const shownEvents = new Set([
  'play',
  'negate',
  'fizzle',
  'claim',
  'decline',
  'save',
  'see',
  'steal',
  'end',
  'dice',
  'flip',
  'name',
  'skip',
]);

/** A play that nobody can answer resolves at once and is never seen on the stack, so it is listed here. */
function LatestPlays({ scene }: { scene: Scene }) {
  const told = scene.events.filter(({ kind }) => shownEvents.has(kind));
  return (
    <ol class="dvorak-latest" aria-label="The latest plays">
      {told.slice(-latest).map(({ seat, text }, n) => (
        <li key={Math.max(told.length - latest, 0) + n}>
          {seat >= 0 && <SeatMark seat={seat} size={12} />}
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}
