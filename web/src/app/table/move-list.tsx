import { useRef } from 'preact/hooks';
import { type BoardProps, Button, count, useSelection } from '../../kit';
import { Pane } from './tabs';

const searchFrom = 12;
const mostShown = 200;

/** Every legal move as a button: the way to play for a screen reader. */
export function MoveList({ board }: { board: BoardProps }) {
  const [search, setSearch] = useSelection(board.position, '');
  const words = search.toLowerCase().split(/\s+/);
  const found = board.moves.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  const heading = useRef<HTMLParagraphElement>(null);
  const choose = (move: string) => {
    // The button is about to go, and the reader's place with it.
    heading.current?.focus();
    board.play(move);
  };
  return (
    <Pane label="Legal moves" class="app-stack table-moves">
      <p ref={heading} class="app-soft" tabIndex={-1}>
        {board.moves.length > 0 ? `${count(found.length, 'move')} to choose from.` : 'You have no move to make now.'}
      </p>
      {board.moves.length > searchFrom && (
        <input
          type="search"
          aria-label="Find a move"
          placeholder="Find a move"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {found.slice(0, mostShown).map(({ move, label }) => (
        <Button key={move} onClick={() => choose(move)}>
          {label}
        </Button>
      ))}
      {found.length > mostShown && <p class="app-soft">Type a word to find the others.</p>}
    </Pane>
  );
}
