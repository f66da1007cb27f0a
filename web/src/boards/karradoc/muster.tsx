import { useState } from 'preact/hooks';
import { Button, count, Prompt, SeatName, sum, useUnsent } from '../../kit';
import { Builder } from './builder';
import { Field, Square } from './field';
import { arrange, emptyRow, piecesOf, type Row, sameArmy, swapped } from './formations';
import { cell, homeSquare, layoutFor, squareName } from './geometry';
import { Piece } from './piece';
import { type Move, type Props, withAction } from './types';
import type { MusterView } from './view.gen';

/** The secret setup. The army is built here, and handed in whole. */
export function Muster({ view, moves, seat, decider, players, play, muster }: Props & { muster: MusterView }) {
  const armies = withAction(moves, 'army');
  const building = seat !== null && armies.length > 0;
  const fixed = armies.length === 1 ? armies[0]?.detail?.values : undefined;
  const [edited, setRow] = useUnsent<Row>(`army ${seat}`);
  const [lifted, setLifted] = useState<number>();
  const size = view.board_size;
  const row = edited ?? (building ? arrange(fixed ?? muster.presets[0]?.values ?? [], size) : emptyRow(size));
  const army = armies.find((move) => sameArmy(move.detail?.values, piecesOf(row)));
  const layout = layoutFor(view, seat);
  const me = seat ?? 0;

  const change = (next: Row) => {
    setRow(next);
    setLifted(undefined);
  };
  const touch = (file: number) => (lifted === undefined ? setLifted(file) : change(swapped(row, lifted, file)));
  const handIn = (chosen: Move) => {
    change(row);
    play(chosen.move, ...row.map((value, file) => `set ${squareName(homeSquare(me, file, size), size)} ${value}`));
  };

  const handedIn = seat !== null && seat !== decider && moves.length === 0 && muster.army.length > 0;
  const standing = view.players.map(({ pieces }, owner) => {
    // An army that is handed in early is shown up to its last square, since filling that one would end the setup.
    const last = handedIn && owner === seat ? sum(muster.army) - sum(pieces.map(({ value }) => value)) : 0;
    return last > 0 ? [...pieces, { square: homeSquare(me, size - 1, size), value: last }] : pieces;
  });
  return (
    <>
      <Field
        layout={layout}
        focus={lifted === undefined ? undefined : homeSquare(me, lifted, size)}
        near={row.flatMap((value, file) =>
          building && value ? [{ square: homeSquare(me, file, size), pick: () => touch(file) }] : [],
        )}
      >
        {standing.map((pieces, owner) =>
          building && owner === me ? (
            <HomeRow key={owner} seat={me} row={row} lifted={lifted} touch={touch} />
          ) : pieces.length === 0 ? (
            <Screen key={owner} atFoot={owner === me} side={size * cell} />
          ) : (
            pieces.map(({ square, value }) => (
              <Square key={square} square={square} layout={layout} label={`A ${value} on ${squareName(square, size)}`}>
                <Piece seat={owner} value={value} />
              </Square>
            ))
          ),
        )}
      </Field>
      <section class="karradoc-builder karradoc-panel" aria-label="Armies">
        {building ? (
          <Builder seat={me} row={row} muster={muster} fixed={!!fixed} change={change} />
        ) : (
          <>
            <h2>The armies muster</h2>
            {players.map((player, owner) => (
              <SeatName key={owner} seat={owner} name={player.name} />
            ))}
            <p>Each side lays out {muster.points} points in secret. Both armies are shown once both are ready.</p>
            <p>Until then, a player may take their army back and change it.</p>
          </>
        )}
      </section>
      {building ? (
        <Prompt text={lifted === undefined ? advice(row, muster, army) : `Pick a home square for the ${row[lifted]}.`}>
          <Button kind="primary" disabled={!army} onClick={() => army && handIn(army)}>
            Ready
          </Button>
        </Prompt>
      ) : (
        moves.length > 0 && (
          <Prompt>
            {moves.map((move) => (
              <Button key={move.move} onClick={() => play(move.move)}>
                {move.label}
              </Button>
            ))}
          </Prompt>
        )
      )}
    </>
  );
}

function advice(row: Row, muster: MusterView, army: Move | undefined): string {
  const short = muster.points - sum(row);
  if (army) return 'Lay out your army in secret, then press Ready.';
  if (short > 0) return `Add ${count(short, 'more point')} to your army.`;
  if (short < 0) return `Your army has ${count(-short, 'point')} too many.`;
  return `An army needs ${muster.min_pieces} to ${muster.max_pieces} pieces.`;
}

/** What hides a home row from those who may not see it yet. */
function Screen({ atFoot, side }: { atFoot: boolean; side: number }) {
  const y = atFoot ? side - 1.5 * cell : 0;
  return (
    <g class="karradoc-screen">
      <rect x={3} y={y + 3} width={side - 6} height={1.5 * cell - 6} rx={5} />
      <text x={side / 2} y={y + 28}>
        A secret army
      </text>
    </g>
  );
}

interface HomeRowProps {
  seat: number;
  row: Row;
  lifted: number | undefined;
  touch: (file: number) => void;
}

function HomeRow({ seat, row, lifted, touch }: HomeRowProps) {
  const size = row.length;
  return row.map((value, file) => {
    const square = homeSquare(seat, file, size);
    return (
      (value > 0 || lifted !== undefined) && (
        <Square
          key={square}
          square={square}
          layout={{ size, turned: seat === 1 }}
          class={value ? undefined : 'karradoc-place'}
          label={value ? `Your ${value} on ${squareName(square, size)}` : `Set it on ${squareName(square, size)}`}
          selected={value ? lifted === file : undefined}
          onPick={() => touch(file)}
        >
          {value ? <Piece seat={seat} value={value} /> : <circle r={4.5} />}
        </Square>
      )
    );
  });
}
