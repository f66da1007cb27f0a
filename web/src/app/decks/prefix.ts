// Each deck has a key of its own in the browser's storage, so that two tabs, or one deck too large, cannot overwrite
// or lose another.
export const prefix = 'lusory.deck.';
