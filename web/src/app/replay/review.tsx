import { useEffect } from 'preact/hooks';
import { Button, classes, type GameEvent, SeatMark, SeatName } from '../../kit';
import { api } from '../api';
import type { Mistake, Review, ReviewProgress, Table, TurningPoint } from '../api.gen';
import { type Loaded, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { percent } from '../shell/text';
import { Pane } from '../table/tabs';
import { ChanceChart } from './chart';

const pollTime = 800;

/** A game's review, asked for again until it is complete. */
export function useReview({ id, manual }: Table): Loaded<ReviewProgress> {
  const progress = useLoad(
    async () => (manual ? { done: true, progress: 1 } : api.get<ReviewProgress>(`/tables/${id}/review`)),
    [id],
  );
  useEffect(() => {
    if (progress.value?.done !== false) return;
    const timer = setTimeout(progress.reload, pollTime);
    return () => clearTimeout(timer);
  }, [progress.value]);
  return progress;
}

interface ReviewPaneProps {
  table: Table;
  progress: Loaded<ReviewProgress>;
  step: number;
  log: readonly GameEvent[];
  onStep(step: number): void;
}

/** All that the last move did, since its last line alone is often only a draw. */
function latestOf(log: readonly GameEvent[]): string {
  const told = log.filter(({ text }) => text);
  const latest = told.filter(({ step }) => step === told.at(-1)?.step);
  return latest.map(({ text }) => text).join(' ') || 'The game begins.';
}

export function ReviewPane({ table, progress, step, log, onStep }: ReviewPaneProps) {
  const { review, done } = progress.value ?? {};
  const chances = review?.chances.length ? [review.start, ...review.chances] : [];
  const moments = review ? momentsOf(review) : [];
  const names = table.seats.map(({ name }) => name);
  return (
    <Pane label="Review of the game" class="app-stack replay-review">
      <p class="replay-latest">{latestOf(log)}</p>
      <h2>Winning chances</h2>
      <ChanceChart chances={chances} step={step} marks={moments.map(({ move }) => move)} onStep={onStep} />
      <ul class="replay-chances" aria-label="Winning chances at this move">
        {names.map((name, seat) => (
          <li key={seat}>
            <SeatName seat={seat} name={name} />
            {chances[step] && percent(chances[step][seat] ?? 0)}
          </li>
        ))}
      </ul>
      <Problem text={progress.error} />
      {progress.error && <Button onClick={progress.reload}>Try again</Button>}
      {!done && !progress.error && (
        <label class="app-help replay-progress">
          A strong bot is going over the game…
          <progress value={progress.value?.progress ?? 0} />
        </label>
      )}
      {(done || moments.length > 0) && <h2>Turning points</h2>}
      {done && moments.length === 0 && <p class="app-soft">No move swung this game, and none was clearly a mistake.</p>}
      {moments.map((moment) => (
        <Moment
          key={moment.move}
          moment={moment}
          names={names}
          together={Boolean(table.together) && names.length > 1}
          current={step === moment.move - 1}
          onStep={onStep}
        />
      ))}
    </Pane>
  );
}

interface KeyMoment {
  readonly move: number;
  readonly turn?: TurningPoint;
  readonly mistake?: Mistake;
}

/** Turning points and mistakes in the order of play, with a move that is both told once. */
function momentsOf({ turning_points: turns, mistakes }: Review): KeyMoment[] {
  const moves = [...new Set([...turns, ...mistakes].map(({ step }) => step))].sort((a, b) => a - b);
  return moves.map((move) => ({
    move,
    turn: turns.find((turn) => turn.step === move),
    mistake: mistakes.find((mistake) => mistake.step === move),
  }));
}

const causes = { mistake: 'Mistake', luck: 'Luck', play: 'Key move' } as const;

interface MomentProps {
  moment: KeyMoment;
  names: readonly string[];
  together: boolean;
  current: boolean;
  onStep(step: number): void;
}

/** It leads to the position before the move, from where the better one can be tried. */
function Moment({ moment: { move, turn, mistake }, names, together, current, onStep }: MomentProps) {
  const choice = mistake ?? turn;
  if (!choice) return null;
  const cause = mistake ? 'mistake' : (turn?.cause ?? 'play');
  const points = (share: number) => Math.round(share * 100);
  // Rounded up, since no estimate is exact.
  const margin = (of: Mistake) => Math.max(1, Math.ceil(of.margin * 100));
  return (
    <button type="button" class="replay-moment" aria-current={current} onClick={() => onStep(move - 1)}>
      <span class="app-row">
        <SeatMark seat={choice.seat} size={13} />
        <b class="app-grow">
          Move {move}, {names[choice.seat]}
        </b>
        <span class={classes('kit-badge', cause)}>{causes[cause]}</span>
      </span>
      <span>{choice.played_label}</span>
      <span class="app-help">
        {mistake
          ? `It cost about ${points(mistake.cost)} ± ${margin(mistake)} points of winning chance.`
          : turn &&
            `${together ? 'The players' : names[turn.gainer]} ${turn.swing < 0 ? 'lost' : 'gained'} ${points(Math.abs(turn.swing))} points of winning chance.`}{' '}
        {choice.better_label && choice.better !== choice.played
          ? `${mistake ? 'Better' : 'The bot leaned to'}: ${choice.better_label}`
          : 'The bot saw nothing better.'}
      </span>
    </button>
  );
}
