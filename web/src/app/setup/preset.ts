import { navigate } from '../shell/router';
import type { OptionValues } from './options-form';

/** Opens the new table form with options filled in, such as a deck that is too long for an address. */
export function setUpTable(game: string, options: OptionValues) {
  navigate(`/new/${game}`);
  history.replaceState({ options }, '');
}

export function presetOptions(): OptionValues {
  return history.state?.options ?? {};
}
