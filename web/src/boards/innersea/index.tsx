import { useState } from 'preact/hooks';
import { Button, classes, Icon, upTo, useStillShowing } from '../../kit';
import { swordsIcon } from './art';
import { Battle } from './battle';
import { type Gestures, type Props, useGestures } from './gestures';
import { GameMap } from './map';
import { Plaques } from './plaques';
import { usePlayback } from './playback';
import { PromptButtons } from './prompt-buttons';
import { shapes } from './terrain';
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
  const playback = usePlayback(events, view, seat, acting);
  useStillShowing(!playback.current);
  const [touched, setTouched] = useState<number>();
  const fighting = playback.frames.at(-1)?.area;
  const open = view.players.findIndex(
    ({ hand, hand_size: size }, each) => hand.length === size && (decider === null || each === decider),
  );
  return (
    <div class={classes('innersea kit-cloth', !view.campaign && 'single')}>
      <PromptButtons board={board} gestures={gestures} touched={touched} competition={playback.latest} />
      <Plaques board={playback.behind ? { ...board, winners: [] } : board} gestures={gestures} />
      <div class="innersea-stage">
        <GameMap
          view={view}
          gestures={gestures}
          refusal={acting && refusalFor(view, gestures)}
          fighting={fighting}
          centre={view.players[seat ?? -1]?.home}
          onPicked={(area) => {
            setTouched(area);
            playback.close();
          }}
        />
        {view.campaign && (
          <div class="innersea-calendar">
            <Calendar view={view} />
            {playback.latest > 0 && fighting === undefined && (
              <Button small onClick={playback.review}>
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
        <Battle view={view} seat={seat} gestures={gestures} playback={playback} side={sideAwayFrom(view, fighting)} />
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

function Calendar({ view }: { view: View }) {
  const { turn, turns, epoch_turns: epochTurns, phase } = view;
  const numbers = upTo(turns).map((n) => n + 1);
  return (
    <p>
      <b>{view.spending_loot ? 'Loot' : phases[phase]}</b>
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
