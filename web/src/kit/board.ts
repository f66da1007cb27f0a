// The contract between the table page and a game's board. A board is the default
// export of web/src/boards/NAME/index.tsx, and is loaded only when it is needed.
// It holds no rules: it draws the view, and maps gestures onto the legal moves.

/** A move that the server offers, with what a board needs to show it. */
export interface LegalMove<Detail = unknown> {
  readonly move: string;
  readonly label: string;
  readonly detail?: Detail;
}

/** One event, as this viewpoint received it. Its args are the game's own. */
export interface GameEvent {
  readonly step: number;
  readonly kind: string;
  readonly seat: number;
  readonly args: readonly number[];
  readonly text: string;
}

export interface Player {
  readonly name: string;
  readonly bot: boolean;
}

/** Moves that have been tried out on the server and not yet made. */
interface Draft {
  readonly moves: readonly string[];
  /** Tries moves after the drafted ones. The view and the legal moves then show the outcome. */
  add(...moves: string[]): void;
  /** Starts the draft again with these moves, or with none. */
  replace(moves: readonly string[]): void;
  undo(): void;
}

export interface BoardProps<View = unknown, Detail = unknown> {
  /** The position, after any drafted moves. */
  readonly view: View;
  /** Empty unless this device may act now. It may act early in a sealed phase. */
  readonly moves: readonly LegalMove<Detail>[];
  /** The seat whose view this is: null for a spectator, and in a replay with everything shown. */
  readonly seat: number | null;
  /** Null once the game is over. */
  readonly decider: number | null;
  /** Empty until the game is over. */
  readonly winners: readonly number[];
  readonly players: readonly Player[];
  /** All events so far; a board animates those that are new. */
  readonly events: readonly GameEvent[];
  /** Changes with every new position, drafted ones too: a key for clearing a selection. */
  readonly position: string;
  /** A take-back led here. A board that makes moves for its player must not make one now. */
  readonly takenBack: boolean;
  /** Where the pictures that the view names are found. */
  readonly files: string;
  readonly draft: Draft;
  /** Makes the drafted moves and then these, all or nothing. */
  play(...moves: string[]): void;
  /** Plays the moves, and then `next` if it is legal. Use it when the last of the moves rolls or draws. */
  playThen(moves: readonly string[], next: string): void;
}
