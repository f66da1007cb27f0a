import { useState } from 'preact/hooks';
import { capital, listOf } from '../../../kit';
import type { Draft } from '../draft';
import type { Grid } from '../studio.gen';

const roles = { name: 'the name', text: 'the text', type: 'the type', art: 'the art', copies: 'the number of copies' };
const corners = { left: 'in the left corner', right: 'in the right corner' };

interface ColumnUseProps {
  draft: Draft;
  grid: Grid;
  /** The first and the last of the selected columns. */
  from: number;
  to: number;
}

/** Says what the selected columns are taken for, and lets a wrong guess be put right. */
export function ColumnUse({ draft, grid, from, to }: ColumnUseProps) {
  // What was chosen shows until the server has read it.
  const [chosen, setChosen] = useState('');
  const hint = grid.hints?.find(({ heading }) => heading === grid.columns[from]);
  if (hint) return <Hint {...hint} />;
  const { design } = draft.work.value;
  const fields = grid.fields?.slice(from, to + 1).filter(Boolean) ?? [];
  const [field] = fields;
  if (!design || !field) return null;

  const look = design.looks.find(({ name }) => name === grid.key)?.fields ?? {};
  const hidden: string[] = look.hide?.match(/[^\s,"'[\]][^,"'[\]]*/g) ?? [];
  const role = Object.keys(roles).find((role) => grid.roles?.[role] === from);
  const corner = Object.keys(corners).find((corner) => look[corner] === field);
  const single = fields.length === 1;
  const use = fields.every((field) => hidden.includes(field)) ? 'hide' : (single && (role ?? corner)) || '';

  const choose = (next: string) => {
    setChosen(next);
    const others = hidden.filter((name) => !fields.includes(name));
    const hide = next === 'hide' ? [...others, ...fields] : others;
    const path = ['looks', grid.key, 'hide'];
    if (hide.join() !== hidden.join()) draft.edit(hide.length > 0 ? { path, value: hide } : { path, remove: true });
    if (!single) return;
    if (role && role !== next && next !== 'hide') draft.edit({ path: ['sheets', grid.key, role], value: 'none' });
    if (corner) draft.edit({ path: ['looks', grid.key, corner], remove: true });
    if (next in roles) draft.edit({ path: ['sheets', grid.key, next], value: field });
    if (next in corners) draft.edit({ path: ['looks', grid.key, next], value: field });
  };
  const uses = { '': 'placed as usual', ...(single && { ...roles, ...corners }), hide: 'left off the card' };
  return (
    <label class="app-field studio-column-use">
      <span>{single ? `The column ${grid.columns[from]} is` : `These ${fields.length} columns are`}</span>
      <select
        value={draft.unsaved.value.edits.length > 0 ? chosen : use}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {Object.entries(uses).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** What a built-in game takes in a column. */
function Hint({ heading, help, min, max, choices = [] }: NonNullable<Grid['hints']>[number]) {
  const words = choices.map((choice) => choice || 'empty');
  return (
    <p class="app-help">
      <b>{heading}.</b> {capital(help)} {max > min && `From ${min} to ${max}.`}
      {words.length > 0 && `The choices are ${listOf(words)}.`}
    </p>
  );
}
