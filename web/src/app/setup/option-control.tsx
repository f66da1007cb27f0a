import { useState } from 'preact/hooks';
import { api } from '../api';
import type { Document, Option } from '../api.gen';
import { FileButton } from '../shell/file-button';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { humanize } from '../shell/text';
import { documentNames, onShelf, ShelfChoices, useShelf } from './shelf';

export interface ControlProps {
  game: string;
  option: Option;
  value: string;
  onChange(text: string): void;
}

type Named = { id?: string; 'aria-label'?: string; 'aria-describedby'?: string };

/** The control for one option's value. */
export function OptionControl({ game, option, value, onChange, ...named }: ControlProps & Named) {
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
      return <DocumentControl game={game} option={option} value={value} onChange={onChange} {...named} />;
  }
}

function Choices({ names }: { names: readonly string[] }) {
  return names.map((name) => (
    <option key={name} value={name}>
      {humanize(name)}
    </option>
  ));
}

/** The server refuses a larger file too, but only a browser that has sent it all shows why. */
const mostMegabytes = 16;

function DocumentControl({ game, option, value, onChange, ...named }: ControlProps & Named) {
  const { run, error } = useAction();
  const shelf = useShelf(game, option);
  const own = !option.choices.includes(value);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const read = async (file: File) => {
    if (file.size > mostMegabytes << 20) throw new Error(`${file.name} is over the limit of ${mostMegabytes} MB.`);
    const query = new URLSearchParams({ name: file.name });
    const imported = await api.post<Document>(`/games/${game}/documents/${option.name}?${query}`, file);
    documentNames.set(imported.content, file.name);
    setNotes(imported.notes);
    onChange(imported.content);
  };
  const pick = async (choice: string) => {
    setNotes([]);
    onChange(choice.startsWith(onShelf) ? await shelf.read(choice.slice(onShelf.length)) : choice || value);
  };
  const ownName = documentNames.get(value) ?? `Your own ${option.format ?? 'file'}`;
  return (
    <div class="setup-document">
      <select
        value={own ? '' : value}
        onChange={({ currentTarget: { value: choice } }) => run(() => pick(choice))}
        {...named}
      >
        <Choices names={option.choices} />
        {own && <option value="">{value ? ownName : (named['aria-label'] ?? 'None')}</option>}
        <ShelfChoices items={shelf.items} />
      </select>
      <FileButton small onFile={(file) => run(() => read(file))}>
        From a file…
      </FileButton>
      <Problem text={error} />
      {own && notes.length > 0 && <p class="app-help">{notes.join(' ')}</p>}
    </div>
  );
}
