import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../api.gen';

/** A sheet may have thousands of numbers. Past this many, a list shows only those that a search finds. */
export const mostListed = 100;

/** Turns ROW.COLUMN into words. A row's name may have dots of its own. */
export function labelOfCell(name: string): string {
  const dot = name.lastIndexOf('.');
  return `${name.slice(0, dot)}: ${name.slice(dot + 1).replaceAll('_', ' ')}`;
}

/** The first items whose labels have all the words of a search, and any that must stay in sight. */
export function searched<T>(
  items: readonly T[],
  search: string,
  labelOf: (item: T) => string,
  stays: (item: T) => boolean,
) {
  const words = search.toLowerCase().split(/\s+/);
  const found = items.filter((item) => words.every((word) => labelOf(item).toLowerCase().includes(word)));
  const first = new Set(found.slice(0, mostListed));
  return { shown: items.filter((item) => first.has(item) || stays(item)), found: found.length };
}

interface SearchFieldProps {
  among: string;
  value: string;
  found: number;
  onChange(value: string): void;
}

export function SearchField({ among, value, found, onChange }: SearchFieldProps) {
  return (
    <label class="app-field">
      Search {among}
      <input
        type="search"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        // Enter would send the whole form.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <span class="app-help" role="status">
        {found > mostListed ? `The first ${mostListed} of ${found.toLocaleString()} are listed.` : `${found} found.`}
      </span>
    </label>
  );
}

interface FamilyProps {
  title: string;
  help?: string;
  entries: readonly Entry[];
  labelOf(entry: Entry): string;
  isChanged(entry: Entry): boolean;
  field(entry: Entry): ComponentChildren;
}

/** An option with a number for each of many names. */
export function Family({ title, help, entries, labelOf, isChanged, field }: FamilyProps) {
  const [search, setSearch] = useState('');
  const { shown, found } = searched(entries, search, labelOf, isChanged);
  return (
    <details class="setup-family">
      <summary>
        {title} <span class="app-help">{help}</span>
      </summary>
      {(entries.length > mostListed || search) && (
        <SearchField among="these numbers" value={search} found={found} onChange={setSearch} />
      )}
      {shown.map(field)}
    </details>
  );
}
