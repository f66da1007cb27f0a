// Fields that each show and change one place in game.yaml.

import { useState } from 'preact/hooks';
import { classes } from '../../kit';
import type { Draft } from './draft';

interface FieldProps {
  draft: Draft;
  label: string;
  path: string[];
  /** As the server last read it. It is empty if game.yaml says nothing. */
  value: string;
  /** What holds if game.yaml says nothing. */
  usual?: string;
}

/** The value with any edit that the server has not yet seen. */
function shownValue({ draft, path, value }: FieldProps): string {
  const edit = draft.unsaved.value.edits.findLast((edit) => edit.path.join() === path.join());
  return edit ? (edit.yaml ?? String(edit.value ?? '')) : value;
}

interface ChoiceProps extends FieldProps {
  /** Each is a word, or a word and its label. */
  choices: readonly (string | readonly [string, string])[];
  onChoose?(choice: string): void;
}

export function Choice(props: ChoiceProps) {
  const { draft, label, path, usual, onChoose } = props;
  const value = shownValue(props);
  const choices = new Map(props.choices.map((choice) => (typeof choice === 'string' ? [choice, choice] : choice)));
  // The file may hold what no form offers, such as a list of sheets.
  if (value && !choices.has(value)) choices.set(value, value);
  const choose = (next: string) => {
    draft.edit(next ? { path, ...(isWhole(next) ? { yaml: next } : { value: next }) } : { path, remove: true });
    onChoose?.(next);
  };
  return (
    <label class="app-field">
      {label}
      <select value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {usual !== undefined && <option value="">{usual}</option>}
        {[...choices].map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TextProps extends FieldProps {
  wide?: boolean;
  /** It holds a number, a switch, a name or a list, and not a sentence. */
  plain?: boolean;
}

export function Text(props: TextProps) {
  const { draft, label, path, usual, wide, plain } = props;
  // The server tidies what it is sent, which must not happen under the caret.
  const [typed, setTyped] = useState<string | null>(null);
  const type = (text: string) => {
    setTyped(text);
    if (!text.trim()) draft.edit({ path, remove: true });
    else draft.edit(plain && isWhole(text) ? { path, yaml: text.trim() } : { path, value: text });
  };
  return (
    <label class={classes('app-field', wide && 'wide')}>
      {label}
      <input
        value={typed ?? shownValue(props)}
        placeholder={usual}
        autocapitalize={plain ? 'off' : undefined}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}

/** Whether a text is one whole YAML value: a word, a number, or a list or a mapping that has been closed. */
function isWhole(text: string): boolean {
  return /^(-?[\p{L}\p{N}_][\p{L}\p{N}_.-]*|\[[^[\]{}]*\]|\{[^{}]*\})$/u.test(text.trim());
}
