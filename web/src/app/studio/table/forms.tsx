import { Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, useUnsent } from '../../../kit';
import { notify, Problem } from '../../shell/notice';
import type { Draft } from '../draft';
import { Choice, Text } from '../fields';
import { scriptName } from '../pane';
import type { Entry, Forms } from '../studio.gen';

const zoneKinds = {
  pile: 'Pile: face down',
  hand: 'Hand: secret',
  row: 'Row: face up',
  stack: 'Stack: top shows',
  grid: 'Grid of squares',
  hexes: 'Grid of hexes',
  track: 'Track',
  map: 'Map',
};

const holders = { player: 'each player', piece: 'each piece', space: 'each space' };

/** What each kind of zone needs, and the keys of other kinds that it may keep. */
const zoneKeys: Record<string, { needs: Record<string, string | number>; allows: string[] }> = {
  pile: { needs: {}, allows: ['holds'] },
  hand: { needs: { each: 'player' }, allows: ['holds'] },
  row: { needs: {}, allows: ['holds'] },
  stack: { needs: {}, allows: ['holds'] },
  grid: { needs: { columns: 4, rows: 4 }, allows: ['diagonals', 'picture', 'colour'] },
  hexes: { needs: { columns: 4, rows: 4 }, allows: ['picture', 'colour'] },
  track: { needs: { spaces: 10 }, allows: ['loop', 'at', 'picture', 'colour'] },
  map: { needs: {}, allows: ['spaces', 'routes', 'at', 'picture', 'colour'] },
};

export function DesignForms({ draft, design }: { draft: Draft; design: Forms }) {
  const top = (key: string) => ({ draft, path: [key], value: design.fields[key] ?? '' });
  const wins = [
    ['lowest', 'the lowest score'],
    ['together', 'all or none'],
  ] as const;
  return (
    <div class="studio-scroll studio-forms">
      <List
        draft={draft}
        title="Zones"
        one="zone"
        example="discard pile"
        entries={design.zones}
        first={{ kind: 'row' }}
        describe={({ kind, each, holds }) => [
          kind,
          each && each !== 'table' && `for each ${each}`,
          holds && `holds ${holds}`,
        ]}
        fields={(entry) => <ZoneFields draft={draft} entry={entry} />}
      />
      <List
        draft={draft}
        title="Counters"
        one="counter"
        example="health"
        entries={design.counters}
        first={{ each: 'player' }}
        describe={({ each, start }) => [each && each !== 'table' && `for each ${each}`, `starts at ${start ?? 0}`]}
        fields={(entry) => <CounterFields draft={draft} entry={entry} />}
      />
      <List
        draft={draft}
        title="Options"
        one="option"
        example="hand size"
        entries={design.options}
        first={{ default: 1 }}
        describe={(fields) => [fields.default, fields.choices && `of ${fields.choices}`]}
        fields={(entry) => <OptionFields draft={draft} entry={entry} />}
      />
      <section class="app-stack">
        <h2>The game</h2>
        <div class="studio-fields">
          <Text label="Title" wide {...top('title')} />
          <Text label="Players" plain usual="2-4" {...top('players')} />
          <Text label="Usually" plain {...top('usual_players')} />
          <Choice label="Who wins" choices={wins} usual="the highest score" {...top('wins')} />
          <Text label="In one sentence" wide {...top('summary')} />
          <Text label="Designed by" wide {...top('credit')} />
        </div>
      </section>
    </div>
  );
}

interface ListProps {
  draft: Draft;
  title: string;
  one: 'zone' | 'counter' | 'option';
  example: string;
  entries: readonly Entry[];
  /** What a new entry says. */
  first: Record<string, unknown>;
  describe(fields: Entry['fields']): (string | false | undefined)[];
  fields(entry: Entry): ComponentChildren;
}

function List({ draft, title, one, example, entries, first, describe, fields }: ListProps) {
  const [open, setOpen] = useState('');
  const [typed, setTyped] = useUnsent<string>(`new ${one}`);
  const [error, setError] = useState<string>();
  const list = `${one}s`;
  const free = (name: string) => {
    const taken = entries.some((entry) => entry.name === name);
    setError(taken ? `There is already a ${one} called ${name}.` : name ? undefined : `Give the ${one} a name.`);
    return name && !taken;
  };
  const add = (event: Event) => {
    event.preventDefault();
    const name = scriptName(typed ?? '');
    if (!free(name)) return;
    draft.edit({ path: [list, name], value: first });
    setTyped(null);
    setOpen(name);
  };
  const rename = (from: string, to: string) => {
    const asked = draft.unsaved.value.edits.some(({ rename }) => rename === to);
    if (to === from || asked || !free(to)) return;
    draft.edit({ path: [list, from], rename: to });
    setOpen(to);
  };
  const remove = (name: string) => {
    draft.edit({ path: [list, name], remove: true });
    notify(`The ${one} ${name} is removed.`);
  };
  return (
    <section class="app-stack">
      <h2>{title}</h2>
      <ul class="studio-list studio-entries">
        {entries.map((entry) => {
          const { name } = entry;
          return (
            <li key={name}>
              <button type="button" aria-expanded={open === name} onClick={() => setOpen(open === name ? '' : name)}>
                <code>{name}</code> <span class="app-help">{describe(entry.fields).filter(Boolean).join(', ')}</span>
              </button>
              {open === name && (
                <fieldset class="studio-fields" aria-label={`The ${one} ${name}`}>
                  <label class="app-field">
                    Name
                    <input
                      defaultValue={name}
                      onChange={(event) => rename(name, scriptName(event.currentTarget.value))}
                    />
                  </label>
                  {fields(entry)}
                  <p class="app-row wide">
                    <span class="app-help app-grow">
                      In the script:{' '}
                      <code>{`${one === 'option' ? 'options' : (entry.fields.each ?? 'table')}.${name}`}</code>
                    </span>
                    <Button small kind="danger" onClick={() => remove(name)}>
                      Remove
                    </Button>
                  </p>
                </fieldset>
              )}
            </li>
          );
        })}
      </ul>
      <form class="app-row" onSubmit={add}>
        <input
          class="app-grow"
          aria-label={`Name of a new ${one}`}
          placeholder={`A name, such as ${example}`}
          maxLength={40}
          value={typed ?? ''}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" aria-label={`Add the ${one}`}>
          <Plus size={16} aria-hidden /> Add
        </Button>
      </form>
      <Problem text={error} />
    </section>
  );
}

interface FieldsProps {
  draft: Draft;
  entry: Entry;
}

function fieldOf(list: string, { draft, entry }: FieldsProps) {
  return (key: string) => ({ draft, path: [list, entry.name, key], value: entry.fields[key] ?? '' });
}

function ZoneFields(props: FieldsProps) {
  const { draft, entry } = props;
  const field = fieldOf('zones', props);
  const { kind = '', each = 'table' } = entry.fields;
  const sheets = [...draft.sheets.value.keys()];
  const yes = [['true', 'yes']] as const;
  // Another kind takes what it needs, and drops what would be a mistake.
  const changeKind = (next: string) => {
    const { needs = {}, allows = [] } = zoneKeys[next] ?? {};
    const kept = ['kind', 'each', 'label', 'place', ...allows, ...Object.keys(needs)];
    for (const key of Object.keys(entry.fields)) {
      if (!kept.includes(key)) draft.edit({ path: field(key).path, remove: true });
    }
    for (const [key, value] of Object.entries(needs)) {
      if (key === 'each' || !entry.fields[key]) draft.edit({ path: field(key).path, value });
    }
  };
  return (
    <>
      <Choice label="Kind" choices={Object.entries(zoneKinds)} onChoose={changeKind} {...field('kind')} />
      <Choice label="Belongs to" choices={Object.entries(holders).slice(0, 2)} usual="the table" {...field('each')} />
      {zoneKeys[kind]?.allows.includes('holds') && (
        <Choice label="Starts with" choices={sheets} usual="nothing" {...field('holds')} />
      )}
      {(kind === 'grid' || kind === 'hexes') && (
        <>
          <Text label="Columns" plain {...field('columns')} />
          <Text label="Rows" plain {...field('rows')} />
        </>
      )}
      {kind === 'grid' && <Choice label="Diagonals" choices={yes} usual="no" {...field('diagonals')} />}
      {kind === 'track' && <Text label="Spaces" plain {...field('spaces')} />}
      {kind === 'track' && <Choice label="A loop" choices={yes} usual="no" {...field('loop')} />}
      {kind === 'map' && <Choice label="Sheet of spaces" choices={sheets} usual="none yet" {...field('spaces')} />}
      {kind === 'map' && <Choice label="Sheet of routes" choices={sheets} usual="none" {...field('routes')} />}
      {each === 'table' && (
        <Choice label="Place" choices={['top', 'bottom', 'left', 'right', 'off']} usual="middle" {...field('place')} />
      )}
      <Text label="Label" usual={entry.name.replaceAll('_', ' ')} {...field('label')} />
    </>
  );
}

function CounterFields(props: FieldsProps) {
  const field = fieldOf('counters', props);
  const icons = 'coin gem star heart sword shield bolt wheat wood stone water fire crown flag clock'.split(' ');
  return (
    <>
      <Choice label="Belongs to" choices={Object.entries(holders)} usual="the table" {...field('each')} />
      <Text label="Starts at" plain usual="0" {...field('start')} />
      <Choice label="Icon" choices={icons} usual="by its label" {...field('icon')} />
      <Text label="Label" usual={props.entry.name.replaceAll('_', ' ')} {...field('label')} />
    </>
  );
}

function OptionFields(props: FieldsProps) {
  const field = fieldOf('options', props);
  return (
    <>
      <Text label="Default" plain {...field('default')} />
      <Text label="Least" plain {...field('min')} />
      <Text label="Most" plain {...field('max')} />
      <Text label="Choices" plain usual="[calm, stormy]" {...field('choices')} />
      <Text label="By players" plain usual="{2: 5, 3-4: 7}" {...field('by_players')} />
      <Text label="What it does" wide {...field('help')} />
    </>
  );
}
