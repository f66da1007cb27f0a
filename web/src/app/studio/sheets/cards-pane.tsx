import './cards-pane.css';
import { Plus, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Actions, Button, Dialog } from '../../../kit';
import { Confirmation } from '../../shell/confirmation';
import { Problem } from '../../shell/notice';
import { address, navigate } from '../../shell/router';
import { humanize } from '../../shell/text';
import type { Draft } from '../draft';
import { type PaneProps, scriptName } from '../pane';
import { itemPage } from '../paths';
import { sheetOf } from '../problems';
import { columnOf } from './art';
import { CardSide } from './card-side';
import {
  areaBetween,
  isBlank,
  type Rows,
  rowNumbers,
  widthOf,
  withColumn,
  withoutColumns,
  withoutRows,
  withRowBelow,
} from './cells';
import { ColumnUse } from './column-use';
import { Grid, type Selection, selectionOf } from './grid';

const sheetPage = (draft: Draft, key: string) => `${itemPage(draft.name)}/cards/${encodeURIComponent(key)}`;

/** Each sheet in a grid, beside the card of the row that is selected. */
export function CardsPane({ draft, path: [wanted = ''] }: PaneProps) {
  const sheets = draft.sheets.value;
  const [adding, setAdding] = useState(false);
  const [added, setAdded] = useState<string>();
  const [longest] = useState(() => [...sheets].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '');
  const key = [wanted, longest, ...sheets.keys()].find((key) => sheets.has(key));
  const rows = sheets.get(key ?? '');
  const tabs = (
    <nav class="studio-chips" aria-label="Sheets">
      {[...sheets.keys()].map((other) => (
        <a key={other} href={sheetPage(draft, other)} aria-current={other === key ? 'true' : undefined}>
          {humanize(other)}
        </a>
      ))}
      {draft.work.value.item.kind === 'prototype' && (
        <Button small kind="quiet" onClick={() => setAdding(true)}>
          <Plus size={15} aria-hidden /> New sheet
        </Button>
      )}
      {adding && <NewSheet draft={draft} onAdded={setAdded} onClose={() => setAdding(false)} />}
    </nav>
  );
  if (key && rows) return <Sheet key={key} draft={draft} name={key} rows={rows} tabs={tabs} focused={key === added} />;
  return (
    <div class="studio-pane single">
      <div class="app-panel app-stack">
        <p>There are no cards yet. Drop a spreadsheet here, or start a sheet.</p>
        {tabs}
      </div>
    </div>
  );
}

interface SheetProps {
  draft: Draft;
  name: string;
  rows: Rows;
  tabs: ComponentChildren;
  /** The grid starts with the focus. */
  focused: boolean;
}

/** Where each sheet was left, for coming back from a table. */
const lastSelections = new Map<string, Selection>();

function Sheet({ draft, name, rows, tabs, focused }: SheetProps) {
  const place = sheetPage(draft, name);
  const [chosen, setChosen] = useState(lastSelections.get(place) ?? selectionOf({ row: 1, column: 0 }));
  const [focusRound, setFocusRound] = useState(focused ? 1 : 0);
  const [removing, setRemoving] = useState(false);
  const history = draft.historyOf(name);
  const within = ({ row, column }: Selection['active']) => ({
    row: Math.min(row, rows.length),
    column: Math.min(column, widthOf(rows) - 1),
  });
  const selection = { active: within(chosen.active), corner: within(chosen.corner) };
  const area = areaBetween(selection.active, selection.corner);
  const { row, column } = selection.active;
  lastSelections.set(place, selection);

  const change = (next: Rows, group?: unknown) => {
    history.record(rows, group);
    draft.setSheet(name, next);
  };
  const goTo = (row: number, column: number) => {
    setChosen(selectionOf({ row, column }));
    setFocusRound((round) => round + 1);
  };
  const changeAt = (next: Rows, row: number, column: number) => {
    change(next);
    goTo(row, column);
  };
  // An undo shows what it has changed.
  const travel = (next: Rows) => {
    draft.setSheet(name, next);
    const row = next.findIndex((cells, i) => cells !== rows[i]);
    const column = next[row]?.findIndex((cell, i) => cell !== rows[row]?.[i]) ?? -1;
    if (column >= 0) setChosen(selectionOf({ row, column }));
  };
  const [undo, redo] = [() => travel(history.undo(rows)), () => travel(history.redo(rows))];

  const { sheets, problems, item } = draft.work.value;
  const grid = sheets.find(({ key }) => key === name);
  /** The rows that are not blank, which are the ones that the server has. */
  const filled = useMemo(() => rows.flatMap((cells, i) => (i > 0 && !isBlank(cells) ? [i] : [])), [rows]);
  const rowAt = (line: number) => filled[grid?.lines?.indexOf(line) ?? -1] ?? 0;
  const numbers = useMemo(() => rowNumbers(rows, grid?.numbers), [rows, grid]);
  const own = problems.filter((problem) => grid && sheetOf(draft, problem) === grid);
  const marked = new Set(own.map(({ line }) => rowAt(line)));
  useEffect(() => {
    const line = Number(address.value.searchParams.get('line'));
    if (line) goTo(rowAt(line), 0);
  }, [address.value]);

  const hasRow = row > 0 && row < rows.length;
  const tool = (label: string, enabled: boolean, action: () => void) => (
    <Button small kind="quiet" disabled={!enabled} onClick={action}>
      {label}
    </Button>
  );
  return (
    <div class="studio-pane cards" data-sheet={name}>
      <section class="studio-column" aria-label="The sheet">
        {tabs}
        <Grid
          label={humanize(name)}
          rows={rows}
          nameColumn={Math.max(0, columnOf(draft, name, 'name'))}
          selection={selection}
          onSelect={setChosen}
          onChange={change}
          undo={undo}
          redo={redo}
          numbers={numbers}
          marked={marked}
          focusRound={focusRound}
        />
        <div class="app-row wrap studio-tools">
          <Button small kind="quiet" repeatable disabled={!history.canUndo} onClick={undo}>
            <Undo2 size={15} aria-hidden /> Undo
          </Button>
          <Button small kind="quiet" repeatable disabled={!history.canRedo} onClick={redo}>
            <Redo2 size={15} aria-hidden /> Redo
          </Button>
          {tool('Add a row', true, () => goTo(rows.length, 0))}
          {tool('Copy the row', hasRow, () => changeAt(withRowBelow(rows, row, rows[row]), row + 1, 0))}
          {tool(area.top < area.bottom ? 'Delete the rows' : 'Delete the row', hasRow, () =>
            changeAt(withoutRows(rows, area), Math.max(1, area.top), column),
          )}
          {tool('Add a column', true, () => changeAt(withColumn(rows, 'New column'), 0, widthOf(rows)))}
          {tool(
            area.left < area.right ? 'Delete the columns' : 'Delete the column',
            area.right - area.left + 1 < widthOf(rows),
            () => changeAt(withoutColumns(rows, area), row, area.left),
          )}
          {item.kind === 'prototype' && tool('Delete the sheet…', true, () => setRemoving(true))}
        </div>
      </section>
      <CardSide
        draft={draft}
        sheet={name}
        row={row}
        index={filled.indexOf(row || 1)}
        notes={own.filter(({ line }) => row > 0 && rowAt(line) === row).map(({ text }) => text)}
      >
        {grid && <ColumnUse draft={draft} grid={grid} from={area.left} to={area.right} />}
      </CardSide>
      {removing && (
        <Confirmation
          question={`Delete the sheet ${humanize(name)}?`}
          action="Delete it"
          confirm={() => draft.setSheet(name, [])}
          onCancel={() => setRemoving(false)}
        >
          The versions that are saved keep it.
        </Confirmation>
      )}
    </div>
  );
}

function NewSheet({ draft, onAdded, onClose }: { draft: Draft; onAdded(key: string): void; onClose(): void }) {
  const [name, setName] = useState('');
  const key = scriptName(name);
  const taken = draft.sheets.value.has(key);
  const add = (event: Event) => {
    event.preventDefault();
    if (!key || taken) return;
    const first = ['First card', '', '1'];
    draft.setSheet(key, [['Name', 'Text', 'Copies'], first]);
    onAdded(key);
    onClose();
    navigate(sheetPage(draft, key));
  };
  return (
    <Dialog title="A new sheet" onClose={onClose}>
      <form class="app-stack" onSubmit={add}>
        <label class="app-field">
          What is on it?
          <input
            autofocus
            required
            maxLength={40}
            placeholder="Events"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="app-help">To bring its cards into play, go to Table, and let a zone hold the sheet.</p>
        <Problem text={taken ? 'There is a sheet of that name.' : undefined} />
        <Actions>
          <Button type="submit" kind="primary">
            Add the sheet
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
