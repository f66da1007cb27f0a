import { useEffect, useState } from 'preact/hooks';
import { Button, stored } from '../../kit';
import type { Props } from './scene';

/** The same whatever the hand holds, so that the time taken to pass gives nothing away. */
const passDelay = 500;

const policies = {
  always: 'Always',
  rivals: 'Not to my own plays',
  target: 'Only when I am the target',
};
type Policy = keyof typeof policies;

const chosenPolicy = stored('dvorak.ask', 'rivals');

const isPolicy = (word: string): word is Policy => Object.hasOwn(policies, word);

/** It looks only at what everyone sees, and never at the moves on offer. */
function wantsToBeAsked(policy: Policy, { view, seat }: Props): boolean {
  const top = view.stack.at(-1);
  if (policy === 'target') return seat !== null && Boolean(top?.concerns.includes(seat));
  return policy === 'always' || top?.seat !== seat;
}

/** Passes for a player who has asked not to be asked. `busy` is true while they are choosing an answer anyway. */
export function usePassing(props: Props, busy: boolean) {
  const { view, seat, moves, draft, position, takenBack, play } = props;
  const policy = isPolicy(chosenPolicy.value) ? chosenPolicy.value : 'rivals';
  // Several people may share one device, so each seat passes until its own turn.
  const [skipping, setSkipping] = useState<readonly number[]>([]);
  if (skipping.includes(view.active)) setSkipping(skipping.filter((other) => other !== view.active));
  useEffect(() => {
    if (takenBack) setSkipping([]);
  }, [takenBack, position]);
  const skips = seat !== null && skipping.includes(seat);
  const asked = view.phase === 'answer' && moves.length > 0 && draft.moves.length === 0;
  const passing = asked && !busy && (skips || (!takenBack && !wantsToBeAsked(policy, props)));
  useEffect(() => {
    if (!passing) return;
    const timer = setTimeout(() => play('pass'), passDelay);
    return () => clearTimeout(timer);
  }, [passing, position]);

  const choose = (word: string) => {
    chosenPolicy.value = word;
  };
  const button = asked && seat !== null && seat !== view.active && !skips && (
    <Button onClick={() => setSkipping([...skipping, seat])}>Pass until my turn</Button>
  );
  const settings = (
    <div class="dvorak-asking">
      <label>
        Ask me to answer
        <select value={policy} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {Object.entries(policies).map(([word, label]) => (
            <option key={word} value={word}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {skips && (
        <Button small onClick={() => setSkipping(skipping.filter((other) => other !== seat))}>
          Stop passing
        </Button>
      )}
    </div>
  );
  return { passing, button, settings };
}
