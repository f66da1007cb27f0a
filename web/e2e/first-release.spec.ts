import type { Page } from '@playwright/test';
import { board, expect, test } from './fixtures';
import { restoreStorage } from './storage';

/** A browser's storage as the first release's page left it: an edited Lighthouse, and an imported sheet. It never changes. */
const sample = 'format-1-browser.json';

async function expectBothDecks(page: Page) {
  await page.goto('/decks');
  await page.getByRole('link', { name: 'My deck' }).click();
  await expect(page.getByLabel('Copies of Axe')).toHaveValue('4');
  await expect(page.locator('.decks-notes')).toContainText('Column E (Artist) is not used.');
  await page.getByRole('button', { name: /^Harvest/ }).click();
  await expect(page.getByRole('combobox', { name: 'Do', exact: true })).toHaveValue('win the game');
  await page.goto('/decks');
  await page.getByRole('link', { name: 'My Lighthouse' }).click();
  await expect(page.getByLabel('Copies of Stone')).toHaveValue('24');
}

test("a visitor's decks from the first release open and play", async ({ page }) => {
  await restoreStorage(page, sample);
  await expectBothDecks(page);
  await page.getByRole('button', { name: 'Play it', exact: true }).click();
  await expect(board(page)).toContainText('Stone');
});

test("the owner's decks from the first release move to the server, after their originals", async ({ page, server }) => {
  await restoreStorage(page, sample);
  await page.goto(server.ownerLink);
  const notesOf = async (name: string) =>
    (await page.request.get(`/api/studio/items/${name}/difference?from=1&to=2`)).text();
  await expect.poll(() => notesOf('my-lighthouse')).toMatch(/Stone: copies \d+ → 24/);
  await expect.poll(() => notesOf('my-deck')).toContain('Axe: copies 6 → 4');
  await expectBothDecks(page);
});
