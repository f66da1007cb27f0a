import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { board, expect, expectAccessible, myTurn, openTable, pressByKeyboard, prompt, tableOf, test } from './fixtures';
import { testLayout } from './layout';
import type { Server } from './server';

const goods = 'Name,Cost,Text,Copies\nSalt,1,Keeps the fish.,30\n';

/** Stores a prototype that is one bare sheet, and opens a table of it. */
async function openBareSheet(page: Page, server: Server, seats: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'lusory-sheet-'));
  writeFileSync(join(folder, 'goods.csv'), goods);
  execFileSync('python3', ['-m', 'zipfile', '-c', 'bare.zip', 'goods.csv'], { cwd: folder });
  const data = readFileSync(join(folder, 'bare.zip'));
  rmSync(folder, { recursive: true });
  await page.goto(server.ownerLink);
  const stored = await page.request.post('/api/prototypes?name=bare', {
    data,
    headers: { 'Content-Type': 'application/zip' },
  });
  expect(stored.ok(), await stored.text()).toBe(true);
  return openTable(page, { game: 'bare', seats, names: ['Ada', ''].slice(0, seats.length) });
}

const zone = (page: Page, id: string) => board(page).locator(`[data-zone="${id}"]`);
const cards = (page: Page, id: string) => zone(page, id).locator('[data-places]');
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const log = async (page: Page) => (await tableOf(page)).log.map(({ text }) => text).join(' ');

async function closePrimer(page: Page) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
}

async function drag(page: Page, from: string, to: string) {
  await myTurn(page);
  await zone(page, from).locator('.tt-piece').first().dragTo(zone(page, to), { force: true });
}

test('two friends play a bare sheet by hand, to a declared winner', async ({ page, newDevice, server }) => {
  const { invitation = '' } = await openBareSheet(page, server, ['me', 'open']);
  const bo = await newDevice();
  await bo.goto(invitation);
  await bo.getByLabel('Your name').fill('Bo');
  await press(bo, 'Take a seat');
  await closePrimer(bo);
  await closePrimer(page);

  await press(page, 'Draw');
  await expect(cards(page, 'hand.0')).toHaveCount(1);
  expect(JSON.stringify(await tableOf(bo))).not.toContain('Salt');

  // Bo acts out of turn, while Ada holds her card.
  await cards(page, 'hand.0').click();
  await press(bo, 'Draw');
  await expect.poll(() => log(page)).toContain('Bo draws a card');
  await press(page, 'Face down');
  await expectAccessible(page);
  await zone(page, 'row').getByRole('button', { name: 'Row' }).click();
  await expect(cards(bo, 'row')).toHaveAccessibleName(/hidden card, face down/);
  await cards(bo, 'row').click();
  await press(bo, 'Flip');
  await expect(cards(page, 'row')).toHaveAccessibleName(/^Salt/);

  await drag(page, 'row', 'tableau.0');
  await expect(cards(bo, 'tableau.0')).toHaveCount(1);
  await drag(page, 'tableau.0', 'deck');
  await press(page, 'At the bottom');
  await expect.poll(() => log(bo)).toContain('to the bottom of the deck');

  // Escape puts back, and alike pieces move together.
  await zone(page, 'deck').click();
  await page.keyboard.press('Escape');
  await expect(prompt(page)).not.toContainText('pick a place');
  await zone(page, 'deck').click();
  for (const name of ['One more', 'One more', 'Row']) await press(page, name);
  await expect(cards(bo, 'row')).toHaveCount(3);
  await cards(page, 'row').first().click();
  await press(page, 'One more');
  await zone(page, 'hand.0').getByRole('button', { name: 'Hand' }).click();
  await expect.poll(() => log(bo)).toContain('Ada takes 2 × Salt from the row.');

  await cards(page, 'hand.0').first().click();
  for (const name of ['More…', 'Show to Bo']) await press(page, name);
  await expect(bo.getByRole('complementary', { name: 'Just now' })).toContainText('Salt');
  await zone(page, 'deck').click();
  for (const name of ['More…', 'Gather all its pieces, and shuffle']) await press(page, name);
  await expect(zone(bo, 'deck')).toHaveAccessibleName('Deck: 30 pieces');
  for (const name of ['Roll dice…', 'Roll 3 dice']) await press(page, name);
  await expect(board(bo)).toContainText('on 3 dice');

  await press(page, 'Scores');
  await page.getByRole('button', { name: 'Add 1: score of Bo' }).click({ clickCount: 3 });
  await expect(board(bo).getByRole('button', { name: 'Bo, score 3' })).toBeVisible();

  // Both type an amount before either sends it, and both changes count.
  await press(bo, 'Scores');
  const amount = (of: Page) => of.getByRole('textbox', { name: 'Amount: score of Bo' });
  await amount(page).fill('15000');
  await amount(bo).fill('-10000');
  await Promise.all([amount(page).press('Enter'), amount(bo).press('Enter')]);
  await expect(board(bo).getByRole('button', { name: 'Bo, score 5003' })).toBeVisible();
  await amount(page).fill('1.500');
  await amount(page).press('Enter');
  await expect(amount(page).and(page.locator(':invalid'))).toBeVisible();
  await amount(page).fill('20000000');
  await press(page, 'Take 20000000: score of Bo');
  await expect(board(bo).getByRole('button', { name: 'Bo, score -19994997' })).toBeVisible();
  await bo.keyboard.press('Escape');
  await expectAccessible(page);
  await press(page, 'Declare the winner…');
  await page.getByRole('checkbox', { name: /Bo/ }).check();
  await press(page, 'End the game');
  await expect(bo.getByRole('dialog')).toContainText('You win');
  await expect(bo.getByRole('dialog').getByRole('rowheader')).toHaveText(['Score']);
});

test('the keyboard searches a pile, and a take-back undoes it', async ({ page, server }) => {
  await openBareSheet(page, server, ['me']);
  await closePrimer(page);
  await zone(page, 'deck').press('Enter');
  await pressByKeyboard(page, prompt(page).getByRole('button', { name: 'More…' }));
  await pressByKeyboard(page, page.getByRole('button', { name: 'Search it' }));
  await cards(page, '(looking).0').first().press('Enter');
  await pressByKeyboard(page, zone(page, 'hand.0').getByRole('button', { name: 'Hand' }));
  await expect(cards(page, 'hand.0')).toHaveAccessibleName(/^Salt/);
  await press(page, 'Take back');
  await expect(cards(page, 'hand.0')).toHaveCount(0);
});

testLayout('Harbour played by hand', async (page) => {
  const { id } = await openTable(page, {
    game: 'harbour',
    seats: ['me', 'human', 'human', 'human'],
    options: { by_hand: true },
  });
  for (const move of ['deal 4 from deck to market', 'deal 3 from deck to each hand']) {
    const { seq } = await tableOf(page);
    expect((await page.request.post(`/api/tables/${id}/moves`, { data: { seq, move } })).ok()).toBe(true);
  }
  await cards(page, 'market').first().click();
});
