import { useState } from 'preact/hooks';
import { api } from '../api';
import type { Document, Option } from '../api.gen';
import { FileButton } from '../shell/file-button';
import { checkSize } from '../shell/files';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { humanize } from '../shell/text';
import { documentNames, ItemChoices, itemPrefix, useItemsFor } from './studio-items';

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

const mostMegabytes = 16;

function DocumentControl({ game, option, value, onChange, ...named }: ControlProps & Named) {
  const { run, error } = useAction();
  const studio = useItemsFor(game, option);
  const own = !option.choices.includes(value);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const read = async (file: File) => {
    checkSize(file, mostMegabytes);
    const query = new URLSearchParams({ name: file.name });
    const imported = await api.post<Document>(`/games/${game}/documents/${option.name}?${query}`, file);
    documentNames.set(imported.content, file.name);
    setNotes(imported.notes);
    onChange(imported.content);
  };
  const pick = async (choice: string) => {
    setNotes([]);
    onChange(choice.startsWith(itemPrefix) ? await studio.read(choice.slice(itemPrefix.length)) : choice || value);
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
        <ItemChoices items={studio.items} />
      </select>
      <FileButton small onFile={(file) => run(() => read(file))}>
        From a file…
      </FileButton>
      <Problem text={error} />
      {own && notes.length > 0 && <p class="app-help">{notes.join(' ')}</p>}
    </div>
  );
}
