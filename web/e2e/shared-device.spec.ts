// Several people on one device.

import type { Page } from '@playwright/test';
import { board, expect, expectAccessible, myTurn, openTable, prompt, tableOf, test } from './fixtures';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const coverFor = (page: Page, name: string) => page.getByRole('dialog', { name: `Pass the device to ${name}` });
const faceUp = (page: Page) => board(page).locator('.tt-playing');
const discs = (page: Page) => board(page).locator('.tt-token');
const adaAndBo = { seats: ['me', 'me'], names: ['Ada', 'Bo'] };

test('a shared device shows no card until its holder asks', async ({ page }) => {
  await openTable(page, { game: 'kuhn', ...adaAndBo });
  const holder = board(page).locator('.tt-mat', { has: page.locator('.tt-playing') });
  for (const name of ['Ada', 'Bo']) {
    await expect(coverFor(page, name)).toBeVisible();
    await expect(faceUp(page)).toHaveCount(0);
    await expect(page.locator('body')).not.toContainText(/Jack|Queen|King/);
    await page.reload();
    await expect(board(page).locator('.tt-back')).toHaveCount(2);
    if (name === 'Ada') await expectAccessible(page);
    await press(page, `I am ${name}`);
    await expect(prompt(page)).toContainText(`${name}, your turn.`);
    await expect(holder).toContainText(name);
    await press(page, 'Pass');
  }
  await expect(faceUp(page)).toHaveCount(2);
});

test('Switch goes through the cover, which can be passed back', async ({ page }) => {
  await openTable(page, { game: 'kuhn', ...adaAndBo });
  await press(page, 'I am Ada');
  await press(page, 'Switch to Bo');
  await expect(coverFor(page, 'Bo')).toBeVisible();
  await expect(faceUp(page)).toHaveCount(0);
  await press(page, 'Pass it to Ada');
  await expect(coverFor(page, 'Ada')).toBeVisible();
  await press(page, 'Pass it to Bo');
  await press(page, 'I am Bo');
  await expect(board(page).locator('.tt-mat', { has: page.locator('.tt-playing') })).toContainText('Bo');
});

test('a press just after a move does not lift the cover', async ({ page }) => {
  await page.clock.install();
  await openTable(page, { game: 'kuhn', ...adaAndBo });
  await press(page, 'I am Ada');
  await myTurn(page);
  await page.clock.pauseAt(Date.now() + 5000);
  await page.request.post(`/api${new URL(page.url()).pathname}/moves`, { data: { seq: 0, move: 'pass' } });
  const lift = page.getByRole('button', { name: 'I am Bo' });
  await expect(lift).toBeVisible();
  await page.clock.runFor(500);
  await lift.click({ force: true });
  await page.clock.resume();
  await expect(lift).toBeEnabled();
  await expect(faceUp(page)).toHaveCount(0);
});

test('a player takes back their move from the cover, without seeing the next one’s card', async ({ page }) => {
  await openTable(page, { game: 'kuhn', ...adaAndBo });
  await press(page, 'I am Ada');
  await press(page, 'Bet 1');
  await expect(coverFor(page, 'Bo')).toBeVisible();
  await page.reload();
  await press(page, 'Take back Ada’s move');
  await expect(coverFor(page, 'Ada')).toBeVisible();
  await expect(faceUp(page)).toHaveCount(0);
  expect((await tableOf(page)).step).toBe(0);
});

test('a take-back past another player’s move asks that player, behind the cover', async ({ page }) => {
  await openTable(page, { game: 'kuhn', ...adaAndBo });
  await press(page, 'I am Ada');
  await press(page, 'Pass');
  await press(page, 'I am Bo');
  await press(page, 'Bet 1');
  const question = page.getByRole('dialog', { name: 'Ada asks to take back 2 moves.' });
  for (const [answer, step] of Object.entries({ Refuse: 2, Agree: 0 })) {
    await press(page, 'I am Ada');
    await myTurn(page);
    await press(page, 'Take back');
    await expect(question).toContainText('Bo, do you agree?');
    await expect(faceUp(page)).toHaveCount(0);
    await question.getByRole('button', { name: answer }).click();
    await expect(coverFor(page, 'Ada')).toBeVisible();
    await expect(coverFor(page, 'Ada')).toContainText(step > 0 ? 'Bo does not agree' : 'by agreement');
    expect((await tableOf(page)).step).toBe(step);
  }
});

test('without secrets, Take back undoes only the latest move', async ({ page }) => {
  await openTable(page, { game: 'connect4', ...adaAndBo });
  for (const moves of [1, 2]) {
    await press(page, 'Column 4');
    await expect(discs(page)).toHaveCount(moves);
    await myTurn(page);
  }
  await press(page, 'Take back');
  await expect(prompt(page)).toContainText('Bo, your turn.');
  expect(await tableOf(page)).toMatchObject({ step: 1, messages: [] });
});

test('each person’s answers are kept apart', async ({ page }) => {
  const { id } = await openTable(page, { game: 'connect4', ...adaAndBo });
  await page.request.post(`/api/tables/${id}/resign`);
  await page.getByText('Tell the designer').click();
  const change = page.getByLabel('What would you change?');
  for (const name of ['Ada', 'Bo']) {
    await expect(change).toHaveValue('');
    await change.fill(`What ${name} thinks`);
    await press(page, `Send ${name}’s answers`);
  }
  await expect(page.getByText('Sent. Thank you.')).toBeVisible();
  await page.reload();
  await page.getByText('Tell the designer').click();
  for (const [seat, name] of ['Ada', 'Bo'].entries()) {
    await page.getByLabel('Who is answering?').selectOption(`${name} (has answered)`);
    await expect(change).toHaveValue(`What ${name} thinks`);
    const { answers } = await (await page.request.get(`/api/tables/${id}?seat=${seat}`)).json();
    expect(answers).toEqual({ change: `What ${name} thinks` });
  }
});
