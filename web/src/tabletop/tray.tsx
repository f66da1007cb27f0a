import { Minus, Plus } from 'lucide-preact';
import { capital, Pickable, useSelection } from '../kit';
import { Words } from './icons';
import type { Decision } from './picking';
import type { Part } from './view.gen';

/** From this many values, a stepper also has a slider. */
const sliderFrom = 13;

/** The choices that lie on no piece: words as buttons, and numbers as steppers. */
export function Tray({ decision, position }: { decision: Decision; position: string }) {
  const { options, numbers, picks, take } = decision;
  return (
    <>
      {numbers.length > 0 && <Steppers rests={numbers} take={take} step={`${position} ${picks.length}`} />}
      {options
        .filter(({ kind }) => kind === 'word')
        .map((part) => (
          <Pickable key={part.label} class="tt-word" onPick={() => take(part)}>
            <Words text={capital(part.label)} />
          </Pickable>
        ))}
    </>
  );
}

interface SteppersProps {
  rests: Decision['numbers'];
  take: Decision['take'];
  step: string;
}

/** A stepper for each of the numbers that come next. Each offers only what suits those before it. */
function Steppers({ rests, take, step }: SteppersProps) {
  const [wanted, want] = useSelection<readonly number[]>(step, []);
  const steppers: { values: number[]; part: Part }[] = [];
  for (let left = rests, at = 0; left.length > 0 && left.every((rest) => rest[at]?.kind === 'number'); at++) {
    const numberOf = (rest: readonly Part[]) => rest[at]?.number ?? 0;
    const values = [...new Set(left.map(numberOf))].sort((a, b) => a - b);
    const value = values.find((it) => it >= (wanted[at] ?? it)) ?? values.at(-1);
    left = left.filter((rest) => numberOf(rest) === value);
    steppers.push({ values, part: left[0]?.[at] as Part });
  }
  const parts = steppers.map(({ part }) => part);
  const numbers = parts.map(({ number = 0 }) => number);
  return (
    <div class="tt-steppers">
      {steppers.map(({ values }, at) => (
        <Stepper
          key={at}
          label={steppers.length > 1 ? `number ${at + 1}` : 'the number'}
          values={values}
          value={numbers[at] ?? 0}
          set={(value) => want(numbers.with(at, value))}
        />
      ))}
      <Pickable class="tt-word" label={`Choose ${numbers.join(', ')}`} onPick={() => take(...parts)}>
        Choose
      </Pickable>
    </div>
  );
}

interface StepperProps {
  label: string;
  values: readonly number[];
  value: number;
  set(value: number): void;
}

function Stepper({ label, values, value, set }: StepperProps) {
  const at = values.indexOf(value);
  const button = (name: string, to: number | undefined, Sign: typeof Plus) => (
    <button
      type="button"
      aria-label={`${name} ${label}`}
      aria-disabled={to === undefined}
      data-repeatable
      onClick={() => to !== undefined && set(to)}
    >
      <Sign size={18} aria-hidden />
    </button>
  );
  return (
    <span class="tt-stepper">
      {button('Lower', values[at - 1], Minus)}
      <output aria-label={capital(label)}>{value}</output>
      {button('Raise', values[at + 1], Plus)}
      {values.length >= sliderFrom && label === 'the number' && (
        <input
          type="range"
          aria-label="Slide to a number"
          aria-valuetext={String(value)}
          max={values.length - 1}
          value={at}
          onInput={(event) => set(values[event.currentTarget.valueAsNumber] ?? value)}
        />
      )}
    </span>
  );
}
