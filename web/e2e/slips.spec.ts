// A slip costs nothing: double clicks, quick taps, and what was typed and not yet sent.

import type { Locator, Page } from '@playwright/test';
import { board, expect, myTurn, openTable, phone, prompt, tableOf, test } from './fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const discs = (page: Page) => board(page).locator('.tt-token');
const hand = (page: Page) => board(page).getByRole('region', { name: 'Your hand' }).getByRole('button');
const deckOf = (card: object) => JSON.stringify({ name: 'Test', cards: [{ copies: 30, ...card }] });
const moat = deckOf({ name: 'Moat', type: 'Thing', text: 'Your castle is safe.' });
const glance = deckOf({
  name: 'Glance',
  type: 'Action',
  effects: { target: 'an opponent', do: "look at the target's hand" },
});

/** The worst double click: the page has fully answered the first half before the second lands. */
async function doubleClick(page: Page, target: Locator, answered: () => Promise<unknown>) {
  await target.click();
  await answered();
  await myTurn(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await myTurn(page);
}

/** Holds back each request to a route, as a slow connection would. */
async function addLag(page: Page, route: RegExp, delay: number) {
  await page.route(route, async (request) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    await request.continue();
  });
}

test('a double click plays once, however fast the server answers', async ({ page }) => {
  await openTable(page, { game: 'connect4', seats: ['me', 'me'] });
  await doubleClick(page, button(page, 'Column 4'), () => expect(discs(page)).toHaveCount(1));
  expect((await tableOf(page)).step).toBe(1);
});

test('a double click on "Put it back" does not end the turn', async ({ page }) => {
  await openTable(page, { game: 'dvorak', options: { deck: glance } });
  await myTurn(page);
  const { seq } = await tableOf(page);
  await hand(page).first().click();
  await doubleClick(page, button(page, 'Put it back'), () => expect(button(page, 'End the turn')).toBeVisible());
  expect((await tableOf(page)).seq).toBe(seq);
});

test('a double click on a pile does not spend one of its cards on another', async ({ page }) => {
  const effects = { when: 'action', cost: 'destroy this', target: 'any Thing', do: 'destroy the target' };
  const deck = deckOf({ name: 'Favour', type: 'Thing', effects });
  await openTable(page, { game: 'dvorak', seats: ['me', 'me'], options: { deck } });
  let table = await tableOf(page);
  const pile = board(page).getByRole('button', { name: /^Favour of .*, 2 copies/ });
  for (const wanted of [/^play/, /^end/, /^end/, /^play/]) {
    // Whatever else is asked on the way, such as a discard, gets its first answer.
    for (let done = false; !done; table = await tableOf(page)) {
      const found = table.moves.find(({ move }) => wanted.test(move));
      const move = (found ?? table.moves.find(({ move }) => move === 'pass') ?? table.moves[0])?.move;
      await page.request.post(`/api/tables/${table.id}/moves`, { data: { seq: table.seq, move } });
      done = found !== undefined;
    }
  }
  await page.reload();
  await page.getByRole('button', { name: /^I am / }).click();
  await doubleClick(page, pile, () => expect(button(page, 'Put it back')).toBeVisible());
  await expect(pile).toHaveAttribute('data-pick', 'open');
  expect((await tableOf(page)).seq).toBe(table.seq);
});

test('a double click that outruns the server drafts its move once, without an error', async ({ page }) => {
  await openTable(page, { game: 'dvorak', options: { deck: glance } });
  await myTurn(page);
  await addLag(page, /\/preview/, 300);
  await hand(page).first().dblclick();
  await expect(button(page, 'Put it back')).toBeVisible();
  await expect(page.locator('.app-problem')).toHaveCount(0);
});

test('a double click on Take back undoes one decision', async ({ page }) => {
  await openTable(page, { game: 'connect4' });
  for (const moves of [2, 4]) {
    await button(page, 'Column 4').click();
    await expect(discs(page)).toHaveCount(moves);
    await myTurn(page);
  }
  await doubleClick(page, button(page, 'Take back'), () => expect(discs(page)).toHaveCount(2));
  expect((await tableOf(page)).step).toBe(2);
});

test('a double click does not close the dialog that it opened', async ({ page }) => {
  await openTable(page, { game: 'connect4' });
  const dialog = page.getByRole('dialog', { name: 'This table' });
  await doubleClick(page, button(page, 'Table'), () => expect(dialog).toBeVisible());
  await expect(dialog).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(dialog).toBeHidden();
});

test('a held Enter key plays once', async ({ page }) => {
  await openTable(page, { game: 'connect4', seats: ['me', 'me'] });
  await button(page, 'Column 4').focus();
  await page.keyboard.down('Enter');
  await expect(discs(page)).toHaveCount(1);
  await myTurn(page);
  await page.keyboard.down('Enter');
  await myTurn(page);
  expect((await tableOf(page)).step).toBe(1);
});

test('a double click still places two disks', async ({ page }) => {
  await openTable(page, { game: 'innersea', options: { 'civilization.0': 'troy', growth: 6 } });
  await myTurn(page);
  const home = board(page).getByRole('button', { name: /^Troy\. / });
  await doubleClick(page, home, () => expect(home).toHaveAccessibleName(/Troy has 4 disks/));
  await expect(home).toHaveAccessibleName(/Troy has 5 disks/);
});

test('at a table run by hand, clicking again before the answer comes does not draw twice', async ({ page }) => {
  await openTable(page, { game: 'dvorak', seats: ['me', 'human'], options: { deck: moat } });
  let answer = () => {};
  const held = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route(/\/moves/, (request) => held.then(() => request.continue()));
  const draw = page.getByRole('button', { name: 'Draw', exact: true });
  for (const control of [draw, draw, button(page, 'Roll a die')]) await control.click();
  answer();
  await expect(page.locator('.table-lines')).toContainText('rolls a');
  expect((await tableOf(page)).step).toBe(2);
});

test('half-typed chat and notes outlast a change of tab and a reload', async ({ page }) => {
  await openTable(page, { game: 'connect4' });
  const fields = Object.entries({ Chat: 'Say something', Notes: 'A note on this move' });
  for (const [name, label] of fields) {
    await page.getByRole('tab', { name }).click();
    await page.getByLabel(label).fill(`For ${name}`);
  }
  await page.reload();
  for (const [name, label] of fields) {
    await page.getByRole('tab', { name }).click();
    await expect(page.getByLabel(label)).toHaveValue(`For ${name}`);
    await page.getByLabel(label).press('Enter');
    await expect(page.getByLabel(label)).toHaveValue('');
  }
  expect((await tableOf(page)).messages).toMatchObject([{ text: 'For Chat' }, { text: 'For Notes' }]);
});

for (const exit of ['Review', 'Rematch']) {
  test(`typed answers outlast their dialog, and ${exit} sends them`, async ({ page }) => {
    const { id } = await openTable(page, { game: 'connect4' });
    await page.request.post(`/api/tables/${id}/resign`);
    await page.getByText('Tell the designer').click();
    await page.getByLabel('What would you change?').fill('A wider board');
    await page.keyboard.press('Escape');
    await button(page, 'Final score').click();
    await expect(page.getByLabel('What would you change?')).toHaveValue('A wider board');
    await page.getByRole('dialog').getByText(exit, { exact: true }).click();
    await expect(page).not.toHaveURL(`/tables/${id}`);
    const { answers } = await (await page.request.get(`/api/tables/${id}`)).json();
    expect(answers).toEqual({ change: 'A wider board' });
  });
}

test('a move whose request hangs says so, and can then be made again', async ({ page }) => {
  await page.clock.install();
  await openTable(page, { game: 'connect4' });
  await page.route(/\/moves/, () => {}, { times: 1 });
  await button(page, 'Column 4').click();
  await expect(prompt(page)).toContainText('Waiting for the server…');
  await page.clock.fastForward(15_000);
  await expect(page.getByText('The server did not answer.')).toBeVisible();
  await expect(prompt(page)).toContainText('Your turn.');
  await button(page, 'Column 4').click();
  await expect(discs(page)).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true });

  /** Taps a target at the given times, in milliseconds. The events carry those times, however busy the machine is. */
  async function tapAt(page: Page, target: Locator, times: number[], between?: () => Promise<unknown>) {
    await target.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    const device = await page.context().newCDPSession(page);
    const start = Date.now();
    for (const time of times) {
      const timestamp = (start + time) / 1000;
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await between?.();
    }
  }

  test('a tap 400 ms after another plays nothing, and a later one does', async ({ page }) => {
    await openTable(page, { game: 'connect4', seats: ['me', 'me'] });
    await tapAt(page, button(page, 'Column 4'), [0, 400, 1000], () =>
      page.waitForTimeout(300).then(() => myTurn(page)),
    );
    expect((await tableOf(page)).step).toBe(2);
  });

  test('six quick taps on a counter give six, on a slow connection too', async ({ page }) => {
    await openTable(page, { game: 'dvorak', seats: ['me', 'human'], names: ['Ada', 'Bo'], options: { deck: moat } });
    await addLag(page, /\/moves/, 300);
    await page.getByRole('button', { name: 'Scores' }).click();
    await tapAt(page, page.getByRole('button', { name: 'Add 1: score of Ada' }), [600, 750, 900, 1050, 1200, 1350]);
    await expect(page.getByRole('dialog').locator('output').filter({ hasText: /^6$/ })).toBeVisible();
    await myTurn(page);
    expect((await tableOf(page)).step).toBe(6);
  });
});
