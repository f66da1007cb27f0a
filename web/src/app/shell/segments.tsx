import { useId } from 'preact/hooks';

interface SegmentsProps<T> {
  label: string;
  choices: readonly T[];
  value: T | undefined;
  onChange(value: NoInfer<T>): void;
}

/** One of a few short choices, side by side. */
export function Segments<T extends string | number>({ label, choices, value, onChange }: SegmentsProps<T>) {
  const name = useId();
  return (
    <div class="app-segments" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {choice}
        </label>
      ))}
    </div>
  );
}
