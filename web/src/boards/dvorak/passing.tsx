import { useEffect, useState } from 'preact/hooks';
import { Button, stored } from '../../kit';
import type { Props } from './scene';

/** The same whatever the hand holds, so that the time taken to pass gives nothing away. */
const passDelay = 500;

const habits = {
  always: 'Always',
  rivals: 'Not to my own plays',
  target: 'Only when I am the target',
};
type Habit = keyof typeof habits;

const chosenHabit = stored('dvorak.ask', 'rivals');

const isHabit = (word: string): word is Habit => Object.hasOwn(habits, word);

/** It looks only at what everyone sees, and never at the moves on offer. */
function wantsToBeAsked(habit: Habit, { view, seat }: Props): boolean {
  const top = view.stack.at(-1);
  if (habit === 'target') return seat !== null && Boolean(top?.concerns.includes(seat));
  return habit === 'always' || top?.seat !== seat;
}

/** Passes for a player who has asked not to be asked. Busy is true while they are choosing an answer all the same. */
export function usePassing(props: Props, busy: boolean) {
  const { view, seat, moves, draft, position, play } = props;
  const habit = isHabit(chosenHabit.value) ? chosenHabit.value : 'rivals';
  // Several people may share one device, so each seat rests on its own.
  const [resting, setResting] = useState<readonly number[]>([]);
  if (resting.includes(view.active)) setResting(resting.filter((other) => other !== view.active));
  const rests = seat !== null && resting.includes(seat);
  const asked = view.phase === 'answer' && moves.length > 0 && draft.moves.length === 0;
  const passing = asked && !busy && (rests || !wantsToBeAsked(habit, props));
  useEffect(() => {
    if (!passing) return;
    const timer = setTimeout(() => play('pass'), passDelay);
    return () => clearTimeout(timer);
  }, [passing, position]);

  const choose = (word: string) => {
    chosenHabit.value = word;
  };
  const button = asked && seat !== null && seat !== view.active && !rests && (
    <Button onClick={() => setResting([...resting, seat])}>Pass until my turn</Button>
  );
  const settings = (
    <div class="dvorak-asking">
      <label>
        Ask me to answer
        <select value={habit} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {Object.entries(habits).map(([word, label]) => (
            <option key={word} value={word}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {rests && (
        <Button small onClick={() => setResting(resting.filter((other) => other !== seat))}>
          Stop passing
        </Button>
      )}
    </div>
  );
  return { passing, button, settings };
}
