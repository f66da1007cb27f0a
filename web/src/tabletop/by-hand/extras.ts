import type { ComponentChildren } from 'preact';
import type { Held } from './lookup';

/** What a game adds to the table that people run by hand. It draws its own dialogs beside the table. */
export interface Extras {
  /** The words and the buttons of the prompt line, while nothing is held. */
  readonly prompt?: string | false;
  readonly buttons?: ComponentChildren;
  /** Buttons beside the table's own, and the width that they take. They show to those who cannot act, too. */
  readonly tools?: ComponentChildren;
  readonly toolsWidth?: number;
  /** Buttons of the prompt line for what is held. */
  forHeld?(held: Held, putBack: () => void): ComponentChildren;
  /** Buttons beside a player's score. */
  forSeat?(seat: number, close: () => void): ComponentChildren;
}
