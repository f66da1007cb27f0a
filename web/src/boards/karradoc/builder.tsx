import { Minus, Plus } from 'lucide-preact';
import { Button, classes, count, sum } from '../../kit';
import { added, arrange, formationsFor, piecesOf, type Row, removed, sameArmy } from './formations';
import { LoosePiece } from './piece';
import type { MusterView } from './view.gen';

const values = [5, 4, 3, 2, 1];

interface BuilderProps {
  seat: number;
  row: Row;
  muster: MusterView;
  /** The options have fixed the army, so only its layout is open. */
  fixed: boolean;
  change: (row: Row) => void;
}

/** The panel in which an army is chosen: a preset, or so many of each piece, and a formation. */
export function Builder({ seat, row, muster, fixed, change }: BuilderProps) {
  const pieces = piecesOf(row);
  return (
    <>
      <h2>
        Your army
        <span class={classes('karradoc-budget', sum(row) !== muster.points && 'off')}>
          {sum(row)} of {muster.points} points
        </span>
      </h2>
      {fixed ? (
        <p>This table has fixed your pieces. Where they stand is up to you.</p>
      ) : (
        <>
          <div class="karradoc-presets">
            {muster.presets.map(({ name, values: army }) => (
              <Button
                key={name}
                aria-pressed={sameArmy(army, pieces)}
                onClick={() => change(arrange(army, row.length))}
              >
                {name}
                <small>{count(army.length, 'piece')}</small>
              </Button>
            ))}
          </div>
          <div class="karradoc-counts">
            {values.map((value) => {
              const held = pieces.filter((piece) => piece === value).length;
              return (
                <div key={value}>
                  <LoosePiece seat={seat} value={value} size={40} />
                  <Button
                    aria-label={`Add a ${value}`}
                    aria-disabled={!row.includes(0)}
                    onClick={() => change(added(row, value))}
                  >
                    <Plus size={16} aria-hidden />
                  </Button>
                  <output aria-label={`Number of ${value}s`}>{held}</output>
                  <Button
                    aria-label={`Remove a ${value}`}
                    aria-disabled={!held}
                    onClick={() => change(removed(row, value))}
                  >
                    <Minus size={16} aria-hidden />
                  </Button>
                </div>
              );
            })}
          </div>
          <p>A piece’s value is its points, its strength and its steps.</p>
        </>
      )}
      <h3>Formation</h3>
      <div class="karradoc-formations">
        {Object.entries(formationsFor(seat === 1)).map(([name, files]) => (
          <Button key={name} small onClick={() => change(arrange(pieces, row.length, files))}>
            {name}
          </Button>
        ))}
      </div>
      <p>Or pick a piece on the board, then a square of your home row.</p>
    </>
  );
}
