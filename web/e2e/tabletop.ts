// Plays any game on the board that draws a described table, by tapping what glows.

import type { Page } from '@playwright/test';
import { board, prompt } from './fixtures';

/** Returns a player who makes one tap at each call, and always the same taps in the same game. */
export function tapper(page: Page) {
  let seed = 1;
  const random = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  return async () => {
    const dialog = page.locator('dialog.tt-closeup');
    const inDialog = (await dialog.count()) > 0;
    const open = (inDialog ? dialog : board(page)).locator('[data-pick="open"]');
    const confirm = prompt(page).locator('button.primary:enabled:visible');
    const [choices, confirms] = [await open.count(), await confirm.count()];
    if (inDialog && (choices === 0 || random(3) === 0)) return page.keyboard.press('Escape');
    if (!inDialog && confirms > 0 && (choices === 0 || random(3) === 0)) return confirm.click();
    const piece = open.nth(random(Math.max(choices, 1)));
    // Of a card in a fan, only the left edge is free.
    const fanned = (await piece.getAttribute('data-overlaps')) !== null;
    await piece.click(fanned ? { position: { x: 10, y: 20 } } : {});
  };
}
