import { useId, useState } from 'preact/hooks';
import type { Problem } from './decks.gen';

/** The text of a field whose value is not text, such as a number. It stays as typed while it parses to that value. */
export function useTyped<T>(value: T, write: (value: T) => string, read: (text: string) => T, set: (value: T) => void) {
  const [typed, setTyped] = useState(() => write(value));
  const type = (text: string) => {
    setTyped(text);
    set(read(text));
  };
  return [write(read(typed)) === write(value) ? typed : write(value), type] as const;
}

/** The server marks a file's keys as code, which a form has no use for. */
export const plain = (text: string) => text.replaceAll('`', '');

/** The mistakes at exactly one path, for showing beside its field. */
export function Mistakes({ path, problems, id }: { path: string; problems: readonly Problem[]; id?: string }) {
  const messages = problems.filter((problem) => problem.path === path).map(({ message }) => plain(message));
  return messages.length > 0 ? (
    <p id={id} class="decks-mistake">
      {messages.join('\n')}
    </p>
  ) : null;
}

interface FieldProps {
  label: string;
  value: string | undefined;
  hint?: string;
  rows?: number;
  path: string;
  problems: readonly Problem[];
  onChange(text: string): void;
}

export function Field({ label, value = '', hint, rows, path, problems, onChange }: FieldProps) {
  const id = useId();
  const wrong = problems.some((problem) => problem.path === path);
  const control = {
    id,
    value,
    placeholder: hint,
    'aria-invalid': wrong,
    'aria-describedby': wrong ? `${id}-mistake` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="app-field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...control} /> : <input {...control} />}
      <Mistakes id={`${id}-mistake`} path={path} problems={problems} />
    </div>
  );
}
