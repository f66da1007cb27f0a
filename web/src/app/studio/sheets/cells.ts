// A sheet as the grid holds it, and what can be done to it. Every change returns new rows, and shares the unchanged ones.

/** The first row has the headings. */
export type Rows = readonly (readonly string[])[];

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A rectangle of cells, its last row and column included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** What the server reads of one sheet. */
const limits = { rows: 20_000, columns: 200 };

export function areaBetween(a: Cell, b: Cell): Area {
  const [top, bottom] = [Math.min(a.row, b.row), Math.max(a.row, b.row)];
  return { top, bottom, left: Math.min(a.column, b.column), right: Math.max(a.column, b.column) };
}

export const isOneCell = ({ top, left, bottom, right }: Area) => top === bottom && left === right;
export const widthOf = (rows: Rows) => rows[0]?.length ?? 0;
export const isBlank = (row: readonly string[] | undefined) => !row?.some((cell) => cell.trim());

const blankRow = (width: number) => Array<string>(width).fill('');

/** Writes a block of cells from a corner, and adds the rows and columns that it needs. */
export function withBlock(rows: Rows, at: Cell, block: Rows): Rows {
  const width = block.reduce((most, cells) => Math.max(most, at.column + cells.length), widthOf(rows));
  const height = Math.max(rows.length, at.row + block.length);
  if (height > limits.rows + 1 || width > limits.columns) {
    throw new Error(`A sheet holds up to ${limits.rows.toLocaleString('en')} rows and ${limits.columns} columns.`);
  }
  return Array.from({ length: height }, (_, row) => {
    const [old, cells] = [rows[row] ?? [], block[row - at.row]];
    if (!cells && old.length === width) return old;
    return blankRow(width).map((_, column) => cells?.[column - at.column] ?? old[column] ?? '');
  });
}

/** Writes one text in every cell of an area that the sheet has. */
export function withFilled(rows: Rows, { top, left, bottom, right }: Area, text: string): Rows {
  return rows.map((cells, row) =>
    row < top || row > bottom ? cells : cells.map((cell, column) => (column < left || column > right ? cell : text)),
  );
}

export function withRowBelow(rows: Rows, row: number, cells: readonly string[] = blankRow(widthOf(rows))): Rows {
  return rows.toSpliced(row + 1, 0, cells);
}

/** The headings stay. */
export function withoutRows(rows: Rows, { top, bottom }: Area): Rows {
  return rows.filter((_, row) => row === 0 || row < top || row > bottom);
}

export function withoutColumns(rows: Rows, { left, right }: Area): Rows {
  return rows.map((cells) => cells.toSpliced(left, right - left + 1));
}

export function withColumn(rows: Rows, heading: string): Rows {
  return withBlock(rows, { row: 0, column: widthOf(rows) }, [[heading]]);
}

/**
 * Reads the text that a spreadsheet copies: tabs between cells, and a line for each row. Spreadsheets put quotes round a
 * cell only if it has a line end, a tab or a quote, so any other quotes are part of the text.
 */
export function parseCopied(text: string): Rows {
  const source = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const quoted = /"((?:[^"]|"")*)"(?=[\t\n]|$)/y;
  const plain = /[^\t\n]*/y;
  const rows: string[][] = [[]];
  for (let at = 0; at <= source.length; at++) {
    quoted.lastIndex = plain.lastIndex = at;
    const inner = quoted.exec(source)?.[1];
    const unquote = inner !== undefined && /["\t\n]/.test(inner);
    rows.at(-1)?.push(unquote ? inner.replaceAll('""', '"') : (plain.exec(source)?.[0] ?? ''));
    at = unquote ? quoted.lastIndex : plain.lastIndex;
    if (source[at] === '\n') rows.push([]);
  }
  return rows;
}

/** The text that a spreadsheet takes as the cells of an area. */
export function copiedText(rows: Rows, { top, left, bottom, right }: Area): string {
  const quote = (cell: string) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows
    .slice(top, bottom + 1)
    .map((cells) =>
      cells
        .slice(left, right + 1)
        .map(quote)
        .join('\t'),
    )
    .join('\n');
}

/**
 * Pastes a block into an area, and returns the area that it took. One cell fills the whole area. A block that starts with
 * the sheet's own headings goes under them, column by column, so that the headings do not become a card.
 */
export function withPasted(rows: Rows, area: Area, block: Rows): [Rows, Area] {
  const [first = [], ...rest] = block;
  if (block.length === 1 && first.length === 1 && !isOneCell(area)) {
    return [withFilled(rows, area, first[0] ?? ''), area];
  }
  const plain = (heading: string) => heading.trim().toLowerCase();
  // Each column is taken once, since two may have the same heading.
  const free = (rows[0] ?? []).map(plain);
  const places = first.map((heading) => {
    const place = plain(heading) ? free.indexOf(plain(heading)) : -1;
    if (place >= 0) free[place] = '';
    return place;
  });
  const known = places.filter((place) => place >= 0).length;
  if (area.top > 0 && rest.length > 0 && known > 1 && known * 2 > first.length) {
    const pasted = first.reduce((sheet, heading, i) => {
      const place = places[i] ?? -1;
      const wider = place < 0 ? withColumn(sheet, heading) : sheet;
      const column = rest.map((cells) => [cells[i] ?? '']);
      return withBlock(wider, { row: area.top, column: place < 0 ? widthOf(sheet) : place }, column);
    }, rows);
    return [pasted, { top: area.top, left: 0, bottom: area.top + rest.length - 1, right: widthOf(pasted) - 1 }];
  }
  const width = block.reduce((most, cells) => Math.max(most, cells.length), 1);
  const taken = { ...area, bottom: area.top + block.length - 1, right: area.left + width - 1 };
  return [withBlock(rows, { row: area.top, column: area.left }, block), taken];
}

/** Numbers all rows, given the numbers that those which are not blank have in their file. The first is the heading. */
export function rowNumbers(rows: Rows, inFile: readonly number[] = []): number[] {
  const known = inFile.values();
  let last = 0;
  return rows.map((cells, row) => {
    last = Math.max(last + 1, (row > 0 && !isBlank(cells) && known.next().value) || 0);
    return last;
  });
}
