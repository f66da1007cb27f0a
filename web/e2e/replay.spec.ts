import type { Page } from '@playwright/test';
import { board, expect, expectAccessible, expectFits, myTurn, openTable, prompt, tableOf, test } from './fixtures';

const discs = (page: Page) => board(page).locator('.tt-token');
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function drop(page: Page, columns: number[]) {
  for (const column of columns) {
    await myTurn(page);
    const before = await discs(page).count();
    await press(page, `Column ${column}`);
    await expect(discs(page)).toHaveCount(before + 1);
  }
}

/** Ada builds a tower in the first column, and on move 6 Bo fails to stop it. */
async function playShortGame(page: Page): Promise<string> {
  const { id } = await openTable(page, { game: 'connect4', seats: ['me', 'me'], names: ['Ada', 'Bo'] });
  await drop(page, [1, 4, 1, 4, 1, 7, 1]);
  return id;
}

test('a finished game is replayed, reviewed, linked to and played on', async ({ page }) => {
  await playShortGame(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
  await expect(prompt(page)).toContainText('Move 0 of 7');
  await press(page, 'Forward');
  await page.keyboard.press('ArrowRight');
  await expect(discs(page)).toHaveCount(2);
  await page.keyboard.press('End');
  await expect(discs(page)).toHaveCount(7);
  await page.getByRole('slider').fill('3');
  await expect(page).toHaveURL(/\?move=3$/);
  await page.reload();
  await expect(discs(page)).toHaveCount(3);

  const blunder = page.getByRole('button', { name: /^Move 6, Bo Mistake/ });
  await expect(blunder).toContainText('Better: Column 1', { timeout: 120_000 });
  await blunder.click();
  await expect(discs(page)).toHaveCount(5);
  await expect(page.locator('.replay-chart polyline')).toHaveCount(2);
  await expectAccessible(page);
  await expectFits(page);

  await press(page, 'Play from here');
  await press(page, 'Start the game');
  await expect(prompt(page)).toContainText('Your turn.');
  await expect(discs(page)).toHaveCount(5);
  expect(await tableOf(page)).toMatchObject({ seat: 1, over: false });
});

test('a replay shows what one seat saw, or everything', async ({ page }) => {
  const { id } = await openTable(page, { game: 'kuhn', names: ['Ada', ''] });
  await page.goto(`/replay/${id}`);
  await page.getByRole('link', { name: 'Go to the table' }).click();
  await press(page, 'Bet 1');
  await page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
  const faceUp = board(page).locator('.tt-playing');
  for (const [eyes, cards] of Object.entries({ 'Everything shown': 2, Ada: 1, 'A spectator': 0 })) {
    await page.getByLabel('Seen as').selectOption(eyes);
    await expect(faceUp).toHaveCount(cards);
  }
});

test('a record is downloaded and opened elsewhere, and a damaged one is refused', async ({ page, newDevice }) => {
  await page.goto(`/replay/${await playShortGame(page)}`);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the record' }).click();

  const other = await newDevice();
  await other.goto('/');
  const chooser = other.locator('input[type="file"]');
  await chooser.setInputFiles({
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"format": 1, "ga'),
  });
  await expect(other.getByRole('alert')).toContainText(/record/);
  await chooser.setInputFiles(await (await download).path());
  await press(other, 'To the end');
  await expect(discs(other)).toHaveCount(7);
  await other.getByRole('tab', { name: 'Score' }).click();
  await expect(other.getByRole('heading', { name: 'Ada wins.' })).toBeVisible();
});

test('notes and answers reach the owner, beside the bots’ figures', async ({ page, newDevice, server }) => {
  await openTable(page, { game: 'pig', options: { goal: 2 }, names: ['Ada', ''] });
  await page.getByRole('tab', { name: 'Notes' }).click();
  await page.getByLabel('A note on this move').fill('Going first feels unfair');
  await press(page, 'Pin');
  await expect(page.getByRole('region', { name: 'Pinned notes' })).toContainText('Ada at move 0');
  while (await myTurn(page)) await press(page, 'Roll');
  await page.getByText('Tell the designer').click();
  await page.getByRole('radiogroup', { name: 'How much fun was it?' }).getByLabel('4').check();
  await page.getByLabel('What would you change?').fill('A higher goal');
  await press(page, 'Send the answers');
  await expect(page.getByText('Sent. Thank you.')).toBeVisible();
  await page.goto('/playtests');
  await expect(page.getByRole('alert')).toContainText(/owner/);

  const owner = await newDevice();
  await owner.goto(server.ownerLink);
  await owner.getByRole('link', { name: 'Playtests' }).click();
  await expect(owner.getByRole('link', { name: /Goal: 2\b/ })).toBeVisible();
  await expectAccessible(owner);
  await owner.getByRole('link', { name: /Goal: 2\b/ }).click();
  await expect(owner.getByRole('region', { name: 'People' })).toContainText('4.0 of 5, from 1 answer');
  await expect(owner.getByRole('region', { name: 'Bots' })).toContainText(/Seat 1 won\s*\d+% \(\d+% to \d+%\)/);
  await expect(owner.getByRole('blockquote')).toContainText(['Going first feels unfair', 'A higher goal']);
  await expectAccessible(owner);
  await expectFits(owner);
  const download = owner.waitForEvent('download');
  await owner.getByRole('link', { name: 'Export CSV' }).click();
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);
});
