import { classes, type LegalMove, Pickable, seatClass } from '../../kit';

type Mark = string | number | boolean | null;
type Rows = readonly (readonly Mark[])[];

/** Rows of equal length whose items are short marks. */
export function isGrid(value: unknown): value is Rows {
  if (!Array.isArray(value) || value.length < 2 || !Array.isArray(value[0])) return false;
  const width = value[0].length;
  const isMark = (item: unknown) => (typeof item !== 'object' || item === null) && textOf(item as Mark).length <= 3;
  return width > 1 && value.every((row) => Array.isArray(row) && row.length === width && row.every(isMark));
}

/** The place that a move's label names: "Column 3", or "Row 2, column 3". Both count from 1. */
function placeOf({ label }: LegalMove): { row?: number; column: number } | undefined {
  const match = label.match(/^(?:row (\d+),? )?column (\d+)$/i);
  return match ? { row: match[1] ? Number(match[1]) - 1 : undefined, column: Number(match[2]) - 1 } : undefined;
}

export function playedOnGrid(move: LegalMove, rows: Rows): boolean {
  const place = placeOf(move);
  return place !== undefined && rows[place.row ?? 0]?.[place.column] !== undefined;
}

function textOf(mark: Mark): string {
  if (mark === true) return '•';
  return mark === null || mark === false || mark === '.' ? '' : String(mark).trim();
}

/** X and O are the first two seats. Other marks are ivory, and told apart by their letters. */
function Disc({ mark }: { mark: Mark }) {
  const text = textOf(mark);
  const seat = ['X', 'O'].indexOf(text.toUpperCase());
  return text ? <span class={classes('generic-disc', seatClass(seat))}>{text}</span> : null;
}

interface GridProps {
  rows: Rows;
  moves?: readonly LegalMove[];
  play?(move: string): void;
}

export function Grid({ rows, moves = [], play }: GridProps) {
  const size = { '--rows': String(rows.length), '--columns': String(rows[0]?.length) };
  const spoken = rows.map((row, y) => `Row ${y + 1}: ${row.map((mark) => textOf(mark) || 'empty').join(', ')}.`);
  return (
    <div class="generic-grid" style={size}>
      <p class="sr-only">{spoken.join(' ')}</p>
      {rows.flatMap((row, y) =>
        row.map((mark, x) => (
          <span key={`${x} ${y}`} class="generic-cell" style={{ gridArea: `${y + 1} / ${x + 1}` }} aria-hidden="true">
            <Disc mark={mark} />
          </span>
        )),
      )}
      {moves
        .filter((move) => playedOnGrid(move, rows))
        .map((move) => {
          const { row, column = 0 } = placeOf(move) ?? {};
          const area = { gridColumn: String(column + 1), gridRow: row === undefined ? '1 / -1' : String(row + 1) };
          return (
            <Pickable
              key={move.move}
              class={classes(row === undefined && 'generic-column')}
              style={area}
              label={move.label}
              onPick={() => play?.(move.move)}
            />
          );
        })}
    </div>
  );
}
