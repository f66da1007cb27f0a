import './grid.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { classes, sum } from '../../../kit';
import { notifyError } from '../../shell/notice';
import { range } from '../../shell/text';
import {
  type Area,
  areaBetween,
  type Cell,
  copiedText,
  isOneCell,
  parseCopied,
  type Rows,
  widthOf,
  withBlock,
  withFilled,
  withPasted,
} from './cells';

/** The cell that takes the typing, and the opposite corner of the selection. */
export interface Selection {
  readonly active: Cell;
  readonly corner: Cell;
}

export const selectionOf = (cell: Cell): Selection => ({ active: cell, corner: cell });

interface GridProps {
  label: string;
  rows: Rows;
  /** The column that names a row. */
  nameColumn: number;
  selection: Selection;
  onSelect(selection: Selection): void;
  /** Changes with the same group are one step to undo. */
  onChange(rows: Rows, group?: unknown): void;
  undo(): void;
  redo(): void;
  /** What the spreadsheet's own program calls each row. */
  numbers: readonly number[];
  /** The rows that have a mistake. */
  marked: ReadonlySet<number>;
  /** Rises when the grid should take the focus. */
  focusRound: number;
}

const rowHeight = matchMedia('(pointer: coarse)').matches ? 44 : 32;
const numbersWidth = 44;
/** How many rows are drawn beyond each edge of the window. */
const spareRows = 12;

const steps: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/**
 * A sheet that works as a spreadsheet does. One text field lies over the active cell, so typing, pasting and a phone's
 * keyboard are the browser's own. Only the rows in sight are drawn, and a blank one at the end adds a card.
 */
export function Grid({
  label,
  rows,
  nameColumn,
  selection,
  onSelect,
  onChange,
  undo,
  redo,
  numbers,
  marked,
  focusRound,
}: GridProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  // While a cell is edited, the arrow keys move the caret if the edit began with F2 or a click, and else leave the cell.
  const [edit, setEdit] = useState<{ before: Rows; caret: boolean } | null>(null);
  const tabLeaves = useRef(false);
  const { active, corner } = selection;
  const area = areaBetween(active, corner);
  const columns = widthOf(rows);
  const widths = useMemo(() => columnWidths(rows), [rows.length, columns, edit === null && rows]);
  const left = numbersWidth + sum(widths.slice(0, active.column));
  const width = widths[active.column] ?? 0;
  const text = rows[active.row]?.[active.column] ?? '';

  const within = (row: number, column: number): Cell => ({
    row: Math.max(0, Math.min(row, rows.length)),
    column: Math.max(0, Math.min(column, columns - 1)),
  });
  const select = (next: Selection) => {
    setEdit(null);
    onSelect(next);
  };
  const attempt = (change: () => void) => {
    try {
      change();
    } catch (error) {
      notifyError(error);
    }
  };
  const write = (value: string) => {
    const session = edit ?? { before: rows, caret: false };
    setEdit(session);
    attempt(() => onChange(withBlock(rows, active, [[value]]), session.before));
  };
  const startEditing = () => {
    setEdit({ before: edit?.before ?? rows, caret: true });
    field.current?.setSelectionRange(text.length, text.length);
  };

  useLayoutEffect(() => {
    if (!edit && document.activeElement === field.current) field.current?.select();
  });
  useLayoutEffect(() => {
    if (focusRound === 0) return;
    field.current?.focus({ preventScroll: true });
    field.current?.select();
  }, [focusRound]);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || dragging.current) return;
    const [top, from] = [corner.row * rowHeight, numbersWidth + sum(widths.slice(0, corner.column))];
    const to = from + (widths[corner.column] ?? 0);
    if (corner.row > 0)
      box.scrollTop = Math.min(top - rowHeight, Math.max(box.scrollTop, top + rowHeight - box.clientHeight));
    box.scrollLeft = Math.min(from - numbersWidth, Math.max(box.scrollLeft, to - box.clientWidth));
  }, [corner.row, corner.column]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    const { key, shiftKey, altKey } = event;
    const command = event.ctrlKey || event.metaKey;
    const leaves = tabLeaves.current;
    if (key !== 'Shift') tabLeaves.current = key === 'Escape' && !edit;
    const step = steps[key];
    const back = shiftKey ? -1 : 1;
    const letter = command ? key.toLowerCase() : '';
    if (letter === 'z' || letter === 'y') {
      setEdit(null);
      if (letter === 'y' || shiftKey) redo();
      else undo();
    } else if (letter === 'a' && !edit) {
      select({ active: within(rows.length - 1, columns), corner: within(0, 0) });
    } else if (step && !edit?.caret) {
      const [from, far] = [shiftKey ? corner : active, command ? rows.length + columns : 1];
      const to = within(from.row + step[0] * far, from.column + step[1] * far);
      select(shiftKey ? { active, corner: to } : selectionOf(to));
    } else if (key === 'Enter' && edit && (altKey || command || shiftKey)) {
      field.current?.setRangeText('\n', field.current.selectionStart, field.current.selectionEnd, 'end');
      write(field.current?.value ?? '');
    } else if (key === 'F2' || (key === 'Enter' && !edit && !shiftKey)) startEditing();
    else if (key === 'Enter') select(selectionOf(within(active.row + back, active.column)));
    else if (key === 'Tab') {
      const place = active.row * columns + active.column + back;
      if (leaves || place < 0 || place >= (rows.length + 1) * columns) return;
      select(selectionOf({ row: Math.floor(place / columns), column: place % columns }));
    } else if (key === 'Escape' && edit) {
      onChange(edit.before, edit.before);
      setEdit(null);
    } else if ((key === 'Delete' || key === 'Backspace') && !edit) onChange(withFilled(rows, area, ''));
    else return;
    event.preventDefault();
  };

  const onPaste = (event: ClipboardEvent) => {
    const copied = event.clipboardData?.getData('text/plain') ?? '';
    // Lines without tabs go into a cell that is being edited.
    if (!copied || (edit && !copied.includes('\t'))) return;
    event.preventDefault();
    attempt(() => {
      const [pasted, taken] = withPasted(rows, area, parseCopied(copied));
      onChange(pasted);
      select({ active: { row: taken.top, column: taken.left }, corner: { row: taken.bottom, column: taken.right } });
    });
  };
  // The active cell looks selected without the focus too, so it takes a paste that no other field does.
  useLayoutEffect(() => {
    const paste = (event: ClipboardEvent) => {
      if (document.activeElement?.closest('input, textarea, [contenteditable], dialog')) return;
      field.current?.focus({ preventScroll: true });
      onPaste(event);
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  });
  const onCopy = (event: ClipboardEvent) => {
    if (edit) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copiedText(rows, area));
    if (event.type === 'cut') onChange(withFilled(rows, area, ''));
  };

  const dragging = useRef(false);
  const cellAt = ({ target }: Event): Cell | undefined => {
    const { row, column } = (target instanceof Element && target.closest<HTMLElement>('[data-row]')?.dataset) || {};
    return row === undefined ? undefined : { row: Number(row), column: Number(column) };
  };
  const press = (event: MouseEvent) => {
    const cell = cellAt(event);
    if (!cell || event.button !== 0) return;
    event.preventDefault();
    const { row } = cell;
    // A row's number selects the whole row.
    if (cell.column < 0) select({ active: within(event.shiftKey ? active.row : row, 0), corner: within(row, columns) });
    else select(event.shiftKey ? { active, corner: cell } : selectionOf(cell));
    field.current?.focus({ preventScroll: true });
    dragging.current = true;
    const release = () => {
      dragging.current = false;
    };
    addEventListener('mouseup', release, { once: true });
  };
  const drag = (event: MouseEvent) => {
    const cell = dragging.current && cellAt(event);
    if (cell && cell.column >= 0) onSelect({ active, corner: cell });
  };

  const first = Math.max(1, Math.floor(scrollTop / rowHeight) - spareRows);
  const last = Math.min(rows.length, first + Math.ceil(innerHeight / rowHeight) + 2 * spareRows);
  const heading = rows[0]?.[active.column] || `Column ${active.column + 1}`;
  const rowName =
    rows[active.row]?.[nameColumn] || (active.row < rows.length ? `row ${numbers[active.row]}` : 'a new row');
  const cellsOf = (row: number) =>
    widths.map((_, column) => {
      const Tag = row === 0 ? 'th' : 'td';
      const cell = rows[row]?.[column] ?? '';
      return (
        <Tag
          key={column}
          scope={row === 0 ? 'col' : undefined}
          class={classes(!isOneCell(area) && holds(area, row, column) && 'selected')}
          data-row={row}
          data-column={column}
        >
          {row === rows.length && column === 0 ? <span class="app-soft">New row…</span> : cell.replaceAll('\n', ' ↵ ')}
        </Tag>
      );
    });
  return (
    <div ref={scroller} class="studio-grid" onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}>
      <div style={{ height: `${(rows.length + 3) * rowHeight}px`, '--row': `${rowHeight}px` }}>
        {/* biome-ignore lint/a11y/useKeyWithMouseEvents: the text field below has the keys */}
        <table
          aria-label={label}
          aria-rowcount={rows.length + 1}
          style={{ width: `${numbersWidth + sum(widths)}px` }}
          onMouseDown={press}
          onMouseOver={drag}
        >
          <colgroup>
            {[numbersWidth, ...widths].map((width, i) => (
              <col key={i} style={{ width: `${width}px` }} />
            ))}
          </colgroup>
          <thead>
            <tr aria-rowindex={1}>
              <td />
              {cellsOf(0)}
            </tr>
          </thead>
          <tbody>
            {/* It stands for the rows that are out of sight. */}
            {first > 1 && <tr style={{ height: `${(first - 1) * rowHeight}px` }} />}
            {range(first, last).map((row) => (
              <tr
                key={row}
                aria-rowindex={row + 1}
                class={classes(row === active.row && 'active', marked.has(row) && 'marked')}
              >
                <th scope="row" data-row={row} data-column={-1}>
                  {row === rows.length ? '+' : marked.has(row) ? `! ${numbers[row]}` : numbers[row]}
                </th>
                {cellsOf(row)}
              </tr>
            ))}
          </tbody>
        </table>
        <textarea
          ref={field}
          class={classes(edit && 'editing', active.row === 0 && 'heading')}
          style={{
            top: `${active.row === 0 ? scrollTop : active.row * rowHeight}px`,
            left: `${left}px`,
            width: `${width}px`,
            height: edit ? `${rowHeight + (linesOf(text, width) - 1) * 20}px` : undefined,
          }}
          aria-label={active.row === 0 ? `Heading of column ${active.column + 1}` : `${heading} of ${rowName}`}
          autocapitalize="off"
          spellcheck={Boolean(edit)}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          onCopy={onCopy}
          onCut={onCopy}
          onFocus={(event) => event.currentTarget.select()}
          onMouseDown={() => setEdit({ before: edit?.before ?? rows, caret: true })}
          onBlur={() => setEdit(null)}
        />
      </div>
    </div>
  );
}

function holds({ top, left, bottom, right }: Area, row: number, column: number): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

const letterWidth = 7.6;

/** Each column is as wide as its longest cell near the top, within limits. */
function columnWidths(rows: Rows): number[] {
  const sample = rows.slice(0, 200);
  return range(0, widthOf(rows) - 1).map((column) => {
    // Headings are bold.
    const longest = Math.max(...sample.map((cells, row) => (cells[column]?.length ?? 0) * (row === 0 ? 1.2 : 1)));
    return Math.round(Math.max(column === 0 ? 110 : 72, Math.min(longest * letterWidth + 26, 330)));
  });
}

function linesOf(text: string, width: number): number {
  const lines = text.split('\n').map((line) => Math.max(1, Math.ceil((line.length * letterWidth) / (width - 20))));
  return Math.min(sum(lines), 8);
}
