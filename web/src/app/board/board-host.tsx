import type { ComponentType } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';
import type { BoardProps, Player } from '../../kit';
import { describesTable } from '../../tabletop/describes';
import type { Sitter } from '../api.gen';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { stepBetweenPieces } from './keyboard';

type BoardModule = { default: ComponentType<BoardProps> };

const boards = import.meta.glob<BoardModule>('../../boards/*/index.tsx');
/** The shared board with a game's own additions. */
const tabletops = import.meta.glob<BoardModule>('../../boards/*/tabletop.tsx');

function loadBoard(game: string, described: boolean): Promise<BoardModule> {
  if (described)
    return tabletops[`../../boards/${game}/tabletop.tsx`]?.() ?? (import('../../tabletop') as Promise<BoardModule>);
  return boards[`../../boards/${game}/index.tsx`]?.() ?? import('./generic');
}

export function playersOf(sitters: readonly Sitter[]): Player[] {
  return sitters.map(({ name, bot }) => ({ name, bot: Boolean(bot) }));
}

const nothing = () => {};

/** The props that make a board one to look at, and not to play on. */
export const readOnly = {
  moves: [],
  takenBack: false,
  draft: { moves: [], add: nothing, replace: nothing, undo: nothing },
  play: nothing,
  playThen: nothing,
} satisfies Partial<BoardProps>;

/** The API's negative seats are nobody's. */
export function seatOrNull(seat: number): number | null {
  return seat < 0 ? null : seat;
}

/**
 * Draws the table that the view describes, a game's own board, or else the view's plain fields. A board that fails
 * leaves the rest of the table standing.
 */
export function BoardHost({ game, board }: { game: string; board: BoardProps }) {
  const described = describesTable(board.view);
  const { value: code, error, stale } = useLoad(() => loadBoard(game, described), [game, described]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a board taller than its place scrolls, by keyboard too
    <section class="table-board" aria-label="Board" tabIndex={0} onKeyDown={stepBetweenPieces}>
      <Problem text={error && 'The board did not arrive. Load the page again.'} />
      {/* A table that halted may have no view to send. */}
      <Problem text={board.view === null ? 'This position cannot be drawn.' : undefined} />
      {code && !stale && board.view !== null && <Guarded Board={code.default} board={board} />}
    </section>
  );
}

function Guarded({ Board, board }: { Board: ComponentType<BoardProps>; board: BoardProps }) {
  const [fault, recover] = useErrorBoundary((error) => console.error(error));
  const faultAt = useRef(board.position);
  if (!fault) faultAt.current = board.position;
  else if (faultAt.current !== board.position) recover();
  return fault ? (
    <Problem text="This position cannot be drawn. The log and the list of moves still work." />
  ) : (
    <Board {...board} />
  );
}
