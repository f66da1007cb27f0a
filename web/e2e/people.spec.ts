import type { Page } from '@playwright/test';
import { board, expect, expectAccessible, expectFits, glowing, openTable, prompt, tableOf, test } from './fixtures';

const column = (page: Page, n: number) => board(page).getByRole('button', { name: `Column ${n}` });
const discs = (page: Page) => board(page).locator('.tt-token');
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const seatOf = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Players' }).locator('li', { hasText: name });

async function join(guest: Page, link: string, name: string) {
  await guest.goto(link);
  await guest.getByLabel('Your name').fill(name);
  await press(guest, 'Take a seat');
  await expect(seatOf(guest, name)).toContainText('you');
}

/** Ada hosts Connect Four, and Bo joins her. */
async function seatFriends(ada: Page, bo: Page) {
  const { invitation = '' } = await openTable(ada, { game: 'connect4', seats: ['me', 'open'], names: ['Ada', ''] });
  await join(bo, invitation, 'Bo');
  await expect(ada.getByRole('dialog')).toBeHidden();
}

test('of two friends who follow an invitation, one gets the seat and the other is told', async ({
  page,
  newDevice,
  server,
}) => {
  await page.goto(server.ownerLink);
  await openTable(page, { game: 'connect4', seats: ['me', 'open'], names: ['Ada', ''] });
  const invite = page.getByRole('dialog', { name: 'Invite your friends' });
  await expect(invite).toContainText('Only this computer can open the link so far.');
  await expect(invite.getByRole('button', { name: 'Share on the local network' })).toBeVisible();
  await expectAccessible(page);
  const link = await invite.getByLabel('Invitation link').inputValue();

  const [bo, cy] = [await newDevice(), await newDevice()];
  await cy.goto(link);
  await cy.getByLabel('Your name').fill('Cy');
  await expectAccessible(cy);
  await expectFits(cy);
  await join(bo, link, 'Bo');
  await press(cy, 'Take a seat');
  await expect(cy.getByText('Every seat is taken, but you can watch.')).toBeVisible();
  await cy.getByRole('link', { name: 'Watch' }).click();

  await expect(seatOf(page, 'Bo')).toContainText('here');
  await expect(page.getByText('1 watching')).toBeVisible();
  await expect(bo).not.toHaveTitle(/Your turn/);
  await column(page, 4).click();
  await expect(bo).toHaveTitle(/^Your turn/);
  await expect(discs(cy)).toHaveCount(1);
  await expect(glowing(cy)).toHaveCount(0);
});

test('once the owner shares the server, the invitation is its network address and a QR code', async ({
  page,
  server,
}) => {
  await page.goto(server.ownerLink);
  // The answer is made up, so that the test opens no port to the network.
  const json = { version: '', owner: true, shared: true, urls: ['http://192.0.2.7:5879'], pace_ms: 0 };
  await page.route('/api/share', (route) => route.fulfill({ json }));
  await openTable(page, { game: 'pig', seats: ['me', 'open'] });
  await press(page, 'Share on the local network');
  await expect(page.getByLabel('Invitation link')).toHaveValue(/^http:\/\/192\.0\.2\.7:5879\/join\/./);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();

  // Plain HTTP has no clipboard API.
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await press(page, 'Copy');
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
});

test('friends chat, agree to a take-back, resign and play again', async ({ page, newDevice }) => {
  const bo = await newDevice();
  await seatFriends(page, bo);

  const words = '<img src=x> good luck';
  await bo.getByRole('tab', { name: 'Chat' }).click();
  await bo.getByLabel('Say something').fill(words);
  await bo.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: `Bo: ${words}` })).toBeVisible();
  await page.getByRole('tab', { name: 'Chat 1' }).click();
  await expect(page.getByRole('region', { name: 'Chat lines' })).toHaveText(`Bo ${words}`);

  await column(page, 4).click();
  await column(bo, 3).click();
  await expect(discs(page)).toHaveCount(2);
  await press(page, 'Take back');
  await expect(bo.getByText('Ada asks to take back 2 moves. Do you agree?')).toBeVisible();
  await expectAccessible(bo);
  await press(bo, 'Refuse');
  await press(page, 'Take back');
  await expect(discs(page)).toHaveCount(2);
  await press(bo, 'Agree');
  await expect(discs(page)).toHaveCount(0);

  await press(bo, 'Table');
  await expectAccessible(bo);
  await press(bo, 'Resign');
  await bo.getByRole('dialog', { name: 'Resign this game?' }).getByRole('button', { name: 'Resign' }).click();
  const old = page.url();
  await page.getByRole('dialog', { name: 'You win!' }).getByRole('button', { name: 'Rematch' }).click();
  await expect(bo).not.toHaveURL(old);
  await expect(seatOf(bo, 'Bo')).toContainText('you');
  await expect(seatOf(bo, 'Ada')).toContainText('here');
  expect(bo.url()).toBe(page.url());

  await bo.goBack();
  await expect(bo.getByRole('dialog').getByRole('button', { name: 'Join the rematch' })).toBeVisible();
  expect(bo.url()).toBe(old);
});

test('the invitation opens by itself, once, in a game that starts with a roll', async ({ page }) => {
  await openTable(page, { game: 'alea', seats: ['me', 'open'] });
  expect((await tableOf(page)).step).toBeGreaterThan(0);
  await expect(page.getByRole('dialog', { name: 'Invite your friends' })).toBeVisible();
  await page.reload();
  await expect(page.getByText('1 seat is open.')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('on a phone a take-back request is in sight, and one that lapses says so', async ({ page, newDevice }) => {
  const bo = await newDevice();
  await seatFriends(page, bo);
  await column(page, 4).click();
  await column(bo, 3).click();
  await expect(discs(page)).toHaveCount(2);
  await bo.setViewportSize({ width: 360, height: 640 });
  await bo.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await press(page, 'Take back');
  await expect(prompt(page)).toContainText('You ask to take back 2 moves. Waiting for Bo to agree.');
  await expect(prompt(bo)).toContainText('Ada asks to take back 2 moves. Do you agree?');
  await expect(bo.getByRole('button', { name: 'Agree' })).toBeInViewport({ ratio: 1 });
  await column(page, 5).click();
  const lapsed = 'The request of Ada to take a move back has lapsed';
  for (const device of [page, bo]) await expect(device.locator('.app-notices').getByText(lapsed)).toBeInViewport();
});

test('a player in the review is told of a rematch', async ({ page, newDevice }) => {
  const bo = await newDevice();
  await seatFriends(page, bo);
  await bo.request.post(`/api${new URL(page.url()).pathname}/resign`);
  await bo.setViewportSize({ width: 360, height: 640 });
  await bo.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
  await expect(prompt(bo)).toContainText('Move 0 of 0');
  await bo.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
  const join = bo.getByRole('link', { name: 'Join the rematch' });
  await expect(join).toBeInViewport({ ratio: 1 });
  await join.click();
  await expect(bo).toHaveURL(page.url());
});

test('a rematch waits for somebody who is answering the questions', async ({ page, newDevice }) => {
  const bo = await newDevice();
  await seatFriends(page, bo);
  const old = new URL(page.url()).pathname;
  await bo.request.post(`/api${old}/resign`);
  await bo.getByText('Tell the designer').click();
  await bo.getByLabel('What would you change?').fill('A wider board');
  await page.getByRole('dialog').getByRole('button', { name: 'Rematch' }).click();
  await expect(bo.getByRole('dialog').getByRole('button', { name: 'Join the rematch' })).toBeVisible();
  await press(bo, 'Send the answers');
  await expect(bo).not.toHaveURL(old);
  expect(await (await bo.request.get(`/api${old}`)).json()).toMatchObject({ answers: { change: 'A wider board' } });
});

test('a halted table says so, even with no view to draw, and offers a rematch', async ({ page, server }) => {
  // None of the program's games fails, so the messages are changed on their way.
  await page.routeWebSocket(/\/live/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      const halt = { halted: true, view: null, moves: [], awaited: [] };
      socket.send(JSON.stringify({ ...JSON.parse(String(message)), ...halt }));
    }),
  );
  await page.goto(server.ownerLink);
  await openTable(page, { game: 'karradoc' });
  await expect(page.getByText('This table has halted: its rules or a bot failed.')).toBeVisible();
  await expect(board(page)).toHaveText('This position cannot be drawn.');
  await expect(page.getByRole('link', { name: 'Download the record' })).toBeVisible();
  await expect(prompt(page).getByRole('button', { name: 'Rematch' })).toBeVisible();
  await expectFits(page);
  await press(page, 'Table');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Delete the table' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Resign' })).toBeHidden();
});

test('a seat moves to another device, and the host hands it to a bot when its player leaves', async ({
  page,
  newDevice,
}) => {
  const [bo, phone] = [await newDevice(), await newDevice()];
  await seatFriends(page, bo);
  await press(bo, 'Table');
  await press(bo, 'Move to another device');
  await phone.goto(await bo.getByLabel('Link to your seat').inputValue());
  await press(phone, 'Move the seat to this device');
  await expect(seatOf(phone, 'Bo')).toContainText('you');
  await expect(bo.getByText('Your seat is now on the other device.')).toBeVisible();

  await phone.close();
  await expect(seatOf(page, 'Bo')).toContainText('away');
  await column(page, 4).click();
  await press(page, 'Table');
  await page.getByLabel('Who takes over from Bo').selectOption('Easy bot');
  await press(page, 'Hand over the seat of Bo');
  const question = page.getByRole('dialog', { name: 'Take the seat from Bo?' });
  await question.getByRole('button', { name: 'Cancel' }).click();
  expect((await tableOf(page)).seats[1]).toMatchObject({ name: 'Bo' });
  await page.getByLabel('Who takes over from Bo').selectOption('Easy bot');
  await press(page, 'Hand over the seat of Bo');
  await question.getByRole('button', { name: 'Hand it over' }).click();
  await expect(discs(page)).toHaveCount(2);

  await press(page, 'Delete the table');
  await press(page, 'Delete');
  await expect(page.getByRole('heading', { name: 'Pull up a chair.' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your tables' })).toBeHidden();
  await expect(bo.getByRole('heading', { name: 'No such table' })).toBeVisible();
});

test('in a sealed phase both choose at once, and one’s progress leaves the other’s choice alone', async ({
  page,
  newDevice,
}) => {
  const { invitation = '' } = await openTable(page, { game: 'karradoc', seats: ['me', 'open'], names: ['Ada', ''] });
  const bo = await newDevice();
  await join(bo, invitation, 'Bo');
  const position = (await page.locator('.table-stage').getAttribute('data-position')) ?? '';
  await press(bo, 'Ready');
  await expect(prompt(bo)).toContainText('Your choice is in. Waiting for Ada.');
  await expect(seatOf(page, 'Bo')).not.toHaveClass(/awaited/);
  await expect(page.locator('.table-stage')).toHaveAttribute('data-position', position);
  await press(page, 'Ready');
  await expect(prompt(bo)).not.toContainText('Your choice is in.');
});
