import { useState } from 'preact/hooks';
import { Button, classes, Icon, upTo } from '../../kit';
import { swordsIcon } from './art';
import { Battle } from './battle';
import { shapes } from './chart';
import { type Gestures, type Props, useGestures } from './gestures';
import { GameMap } from './map';
import { Orders } from './orders';
import { Plaques } from './plaques';
import { useRetelling } from './retelling';
import { Tray } from './tray';
import type { View } from './view.gen';
import './battle.css';
import './board.css';
import './map.css';
import './tray.css';

export default function Board(board: Props) {
  const { view, moves, seat, decider, events } = board;
  const acting = moves.length > 0;
  const gestures = useGestures(board);
  const retelling = useRetelling(events, view, seat, acting);
  const [touched, setTouched] = useState<number>();
  const fighting = retelling.beats.at(-1)?.area;
  const open = view.players.findIndex(
    ({ hand, hand_size: size }, each) => hand.length === size && (decider === null || each === decider),
  );
  return (
    <div class={classes('innersea kit-cloth', !view.campaign && 'single')}>
      <Orders board={board} gestures={gestures} touched={touched} competition={retelling.latest} />
      <Plaques board={board} gestures={gestures} />
      <div class="innersea-stage">
        <GameMap
          view={view}
          gestures={gestures}
          refusal={acting && refusalFor(view, gestures)}
          fighting={fighting}
          centre={view.players[seat ?? -1]?.home}
          onPicked={(area) => {
            setTouched(area);
            retelling.close();
          }}
        />
        {view.campaign && (
          <div class="innersea-calendar">
            <Calendar view={view} />
            {retelling.latest > 0 && fighting === undefined && (
              <Button small onClick={retelling.review}>
                <Icon path={swordsIcon} /> Last Competition
              </Button>
            )}
          </div>
        )}
        {view.lesson && (
          <div class="innersea-lesson" aria-live="polite">
            <h2>
              Step {view.lesson.page} of {view.lesson.pages}
            </h2>
            <p>{view.lesson.text}</p>
          </div>
        )}
        <Battle view={view} seat={seat} gestures={gestures} retelling={retelling} side={sideAwayFrom(view, fighting)} />
      </div>
      <Tray
        view={view}
        owner={seat ?? (open < 0 ? null : open)}
        watching={seat === null}
        acting={acting}
        gestures={gestures}
      />
    </div>
  );
}

function refusalFor(view: View, { held, find }: Gestures): string | false {
  if (held.action === 'lift') return 'Only a camp of yours, a single disk on land, can be taken back.';
  if (held.action === 'build') return 'A wonder needs a city of yours that has none.';
  if (held.action === 'play') return 'That card has no effect here.';
  if (view.phase !== 'growth') return false;
  return find({ action: 'place' }) ? 'Your disks cannot reach this area.' : 'You have no more disks to place.';
}

function sideAwayFrom(view: View, area: number | undefined): 'left' | 'right' {
  const xOf = (name = '') => shapes.get(name)?.x ?? 0;
  const xs = view.areas.filter(({ in_play }) => in_play).map(({ name }) => xOf(name));
  return xOf(view.areas[area ?? -1]?.name) < (2 * Math.min(...xs) + Math.max(...xs)) / 3 + 60 ? 'right' : 'left';
}

const phases: Record<View['phase'], string> = {
  growth: 'Growth',
  cards: 'Cards',
  wonder: 'Cards',
  commit: 'Competition',
  temple: 'Competition',
  target: 'Competition',
  loss: 'Competition',
  draw: 'Draw',
  over: 'The end',
};

function Calendar({ view: { turn, turns, epoch_turns: epochTurns, phase } }: { view: View }) {
  const numbers = upTo(turns).map((n) => n + 1);
  return (
    <p>
      <b>{phases[phase]}</b>
      <span>
        Turn {turn} of {turns}, epoch {Math.ceil(turn / epochTurns)}
      </span>
      <span class="innersea-track">
        {numbers.map((each) => (
          <i key={each} class={classes(each <= turn && 'reached', each % epochTurns === 0 && 'last')} />
        ))}
      </span>
    </p>
  );
}
