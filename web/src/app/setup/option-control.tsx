import { useState } from 'preact/hooks';
import type { Option } from '../api.gen';
import { importDeck } from '../decks/files';
import { FileButton } from '../shell/file-button';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { humanize } from '../shell/text';
import { readText } from './read-text';

export interface ControlProps {
  option: Option;
  value: string;
  onChange(text: string): void;
}

type Named = { id?: string; 'aria-label'?: string; 'aria-describedby'?: string };

/** The control for one option's value. */
export function OptionControl({ option, value, onChange, ...named }: ControlProps & Named) {
  const typed = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value);
  switch (option.kind) {
    case 'switch':
      return (
        <input
          type="checkbox"
          checked={value === 'on'}
          onChange={(event) => onChange(event.currentTarget.checked ? 'on' : 'off')}
          {...named}
        />
      );
    case 'number':
      return <input type="number" min={option.min} max={option.max} value={value} onInput={typed} {...named} />;
    case 'numbers':
      return <input value={value} onInput={typed} {...named} />;
    case 'choice':
      return (
        <select value={value} onChange={typed} {...named}>
          <Choices names={option.choices} />
        </select>
      );
    case 'document':
      return <DocumentControl option={option} value={value} onChange={onChange} {...named} />;
  }
}

function Choices({ names }: { names: readonly string[] }) {
  return names.map((name) => (
    <option key={name} value={name}>
      {humanize(name)}
    </option>
  ));
}

function DocumentControl({ option, value, onChange, ...named }: ControlProps & Named) {
  const { run, error } = useAction();
  const [fileName, setFileName] = useState(`Your own ${option.format ?? 'file'}`);
  const own = !option.choices.includes(value);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const read = async (file: File) => {
    if (option.format === 'deck') {
      const imported = await importDeck(file);
      setFileName(file.name);
      setNotes(imported.notes);
      // A value of one line would be taken for a built-in deck's name.
      return onChange(`${imported.yaml}\n`);
    }
    if (file.size > option.max) throw new Error(`${file.name} is over the limit of ${option.max} bytes.`);
    const text = await readText(file);
    if (text.includes('\0')) throw new Error(`${file.name} is not a text file.`);
    if (!text.trim()) throw new Error(`${file.name} is empty.`);
    setFileName(file.name);
    onChange(text);
  };
  return (
    <div class="setup-document">
      <select value={own ? '' : value} onChange={(event) => onChange(event.currentTarget.value || value)} {...named}>
        <Choices names={option.choices} />
        {own && <option value="">{value ? fileName : 'None'}</option>}
      </select>
      <FileButton small onFile={(file) => run(() => read(file))}>
        From a file…
      </FileButton>
      <Problem text={error} />
      {own && notes.length > 0 && <p class="app-help">{notes.join(' ')}</p>}
    </div>
  );
}
