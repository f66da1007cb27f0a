import type { Locator, Page } from '@playwright/test';
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  glowing,
  myTurn,
  openTable,
  phone,
  playToEnd,
  pressByKeyboard,
  prompt,
  tableOf,
  test,
} from './fixtures';
import { tapWithoutShift } from './layout';

const short = { army_points: 10, min_pieces: 2, capture_tokens: 6, die_tokens: 4, rescue_tokens: 1, shield_tokens: 2 };
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const open = (page: Page, name: RegExp) => glowing(page).and(button(page, name));

async function firstOf(...choices: Locator[]): Promise<Locator> {
  for (const choice of choices) if ((await choice.count()) > 0) return choice.last();
  throw new Error('the board offers nothing to pick');
}

/** Does the most warlike thing on offer. */
async function fight(page: Page, press: (target: Locator) => Promise<void>, square: Locator) {
  const choice = await firstOf(
    prompt(page).getByRole('button', { name: /^(Ready|Attack|End the turn)$/ }),
    open(page, /^(Attack the|Shield it|Rescue token)/),
    square,
    open(page, /^Die token/),
    button(page, /^Give up/),
    open(page, /^Your \d/),
    button(page, 'Pass'),
  );
  const rescue = button(page, /^Rescue a/);
  await press((await rescue.count()) > 0 ? rescue.first() : choice);
}

test('a whole game is played by touching the pieces', async ({ page }) => {
  await openTable(page, { game: 'karradoc', options: { ...short, quiet_turns: 6 } });
  await playToEnd(page, () => fight(page, (target) => target.click(), open(page, /^(Move to|Set it on)/)));
  const { over, result } = await tableOf(page);
  expect(over).toBe(true);
  await expect(board(page).getByText('Winner')).toHaveCount(result?.winners.length ?? -1);
  await expectAccessible(page);
  await expectFits(page);
});

test('a whole game is played by keyboard', async ({ page }) => {
  await openTable(page, { game: 'karradoc', options: { ...short, quiet_turns: 2 } });
  const tabStop = open(page, /^(Move to|Set it on)/).and(page.locator('[tabindex="0"]'));
  await playToEnd(page, () => fight(page, (target) => pressByKeyboard(page, target), tabStop));
  expect((await tableOf(page)).over).toBe(true);
});

test('an army is built from a preset, changed by hand and laid out', async ({ page }) => {
  await openTable(page, { game: 'karradoc', seats: ['bot:easy', 'me'] });
  await myTurn(page);
  await button(page, /^Knights/).click();
  await button(page, 'Remove a 4').click();
  await expect(prompt(page)).toContainText('Add 4 more points');
  await expect(button(page, 'Ready')).toBeDisabled();
  await button(page, 'Add a 3').click();
  await button(page, 'Add a 1').click();
  await button(page, 'Right').click();
  await button(page, 'Your 1 on a20').click();
  await button(page, 'Set it on t20').click();
  await expectAccessible(page);
  await expectFits(page);
  await button(page, 'Ready').click();
  await expect(button(page, /^Pass$|^Give up/)).toBeVisible();
  await expect(button(page, 'Your 1 on t20')).toBeVisible();
  await expect(button(page, 'Your 3 on b20')).toBeVisible();
  await expect(button(page, /^Your \d on/)).toHaveCount(8);
});

test('an army that is handed in early is shown whole, and can be changed', async ({ page }) => {
  await openTable(page, { game: 'karradoc', seats: ['human', 'me'] });
  await button(page, 'Left').click();
  await button(page, 'Ready').click();
  await expect(prompt(page)).toContainText('Your choice is in.');
  await page.reload();
  await expect(board(page).getByLabel(/^A 5 on [o-t]20$/)).toHaveCount(6);
  await button(page, 'Take back').click();
  await expect(button(page, 'Ready')).toBeEnabled();
});

test('a half-built army outlasts a reload, for its own seat only', async ({ page }) => {
  await openTable(page, { game: 'karradoc', seats: ['me', 'me'] });
  const uncover = page.getByRole('button', { name: /^I am / });
  await uncover.click();
  await button(page, /^Knights/).click();
  await button(page, 'Remove a 4').click();
  await button(page, 'Left').click();
  const army = () => button(page, /^Your \d on/).evaluateAll((pieces) => pieces.map((piece) => piece.ariaLabel));
  const built = await army();
  await page.reload();
  await uncover.click();
  await expect(prompt(page)).toContainText('Add 4 more points');
  expect(await army()).toEqual(built);

  await button(page, 'Add a 4').click();
  await button(page, 'Ready').click();
  await uncover.click();
  await expect(button(page, /^Your 5 on/)).toHaveCount(6);
});

/** The first hand takes eight of nine tokens, so it is sure to hold a Die and the Dragon Mage. */
async function openWithDieAndMage(page: Page) {
  const tokens = { capture_tokens: 4, die_tokens: 3, rescue_tokens: 0, shield_tokens: 0, mage_tokens: 2 };
  await openTable(page, { game: 'karradoc', options: { ...tokens, hand_size: 8 } });
  await button(page, 'Ready').click();
  await expect(button(page, 'Pass')).toBeVisible();
}

test('the Dragon Mage stays chosen through a roll for speed', async ({ page }) => {
  await openWithDieAndMage(page);
  await button(page, 'Your 5 on j1').click();
  await open(page, /^Dragon Mage token/)
    .first()
    .click();
  await button(page, 'Die for speed').click();
  await expect(button(page, 'Die for speed')).toBeHidden();
  await expect(prompt(page)).toContainText('The Dragon Mage goes with the move.');
  await open(page, /^Move to j4/).click();
  await expect.poll(async () => (await tableOf(page)).log.map(({ kind }) => kind)).toContain('mage');
});

test('a hint raises a whole army and lays it out', async ({ page }) => {
  await openTable(page, { game: 'karradoc', options: short, settings: { hints: true } });
  await button(page, 'Hint').click();
  await expect(page.getByText(/Hint: Field .* → 20 more steps/)).toBeVisible();
  await button(page, 'Play it').click();
  await expect(prompt(page)).toContainText('Your turn. Pick a piece');
});

test('a piece shows its reach, and a target its path, cost and odds', async ({ page }) => {
  // The first hand takes eight of nine tokens, so it is sure to hold a Capture and a Die.
  const tokens = { capture_tokens: 5, die_tokens: 4, rescue_tokens: 0, shield_tokens: 0, mage_tokens: 0 };
  const options = { ...tokens, hand_size: 8, army_points: 5, min_pieces: 1, 'army.0': [5], 'army.1': [5] };
  const { id } = await openTable(page, { game: 'karradoc', seats: ['me', 'me'], options });
  const send = async (seat: number, ...moves: string[]) => {
    const { seq } = await (await page.request.get(`/api/tables/${id}?seat=${seat}`)).json();
    const response = await page.request.post(`/api/tables/${id}/moves?seat=${seat}`, { data: { seq, moves } });
    expect(response.ok(), await response.text()).toBe(true);
  };
  const row = (rank: number) => [...'abcdefghijklmnopqrst'].map((file) => `set ${file}${rank} ${file === 'j' ? 5 : 0}`);
  await send(0, 'army 5', ...row(1));
  await send(1, 'army 5', ...row(20));
  await send(0, 'piece j1', 'to j6');
  await send(1, 'piece j20', 'to j15');
  await send(0, 'pass');
  await send(1, 'piece j15', 'to j11');
  await page.reload();
  await page.getByRole('button', { name: /^I am|^Show/ }).click();

  await button(page, 'Threats').click();
  await expect(board(page).locator('.karradoc-badge.capture')).toHaveCount(2);
  await expect(page.getByRole('region', { name: 'This turn' })).toContainText(/Turn 4.*marked ! can be attacked/);
  await button(page, 'Your 5 on j6').click();
  await expect(open(page, /^Move to/)).toHaveCount(119);
  await expect(button(page, 'Move to j7, within an enemy’s reach')).toBeVisible();
  await button(page, 'Attack the 5 on j11').click();
  await button(page, 'Move to e1').hover();
  await expect(board(page).locator('.karradoc-path.attack')).toHaveCount(1);
  await expect(page.getByRole('region', { name: 'This turn' })).toContainText(/5 steps\. Costs a Capture\.\s*100%/);
  await expectAccessible(page);
  await expectFits(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true });

  test('with a Die in hand, a second tap on the same spot takes the square that was aimed at', async ({ page }) => {
    await openWithDieAndMage(page);
    await button(page, 'Your 5 on j1').tap();
    await expect(button(page, 'Die for speed')).toBeVisible();
    const square = button(page, 'Move to l4');
    const { x = 0, y = 0, width = 0, height = 0 } = (await square.boundingBox()) ?? {};
    await tapWithoutShift(page, square);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(button(page, 'Your 5 on l4')).toBeVisible();
  });

  test('the board zooms in on a piece, and a move takes a second touch', async ({ page }) => {
    await openTable(page, { game: 'karradoc' });
    await button(page, 'Ready').tap();
    await expect(button(page, 'Pass')).toBeVisible();
    await button(page, 'Your 5 on j1').tap();
    const square = button(page, 'Move to l4');
    await expect.poll(async () => (await square.boundingBox())?.width).toBeGreaterThan(32);
    await square.tap();
    await expect(prompt(page)).toContainText('Move to l4?');
    await square.tap();
    await expect(button(page, 'Your 5 on l4')).toBeVisible();
    await expect(button(page, 'Zoom in')).toBeVisible();
  });
});

test('a designer’s token adds steps or strength on a 12 by 12 board', async ({ page }) => {
  // The first hand takes eight of nine tokens, so it is sure to hold each kind.
  const tokens = 'Name,Copies,Use,Steps,Strength\nCapture,3,capture,,\nDie,2,die,,\nForced March,4,,2,1\n';
  const armies = { army_points: 5, min_pieces: 1, 'army.0': [4, 1], 'army.1': [5] };
  const options = { tokens, board_size: 12, hand_size: 8, ...armies };
  const { id } = await openTable(page, { game: 'karradoc', seats: ['me', 'me'], options });
  const send = async (seat: number, ...moves: string[]) => {
    const { seq } = await (await page.request.get(`/api/tables/${id}?seat=${seat}`)).json();
    const response = await page.request.post(`/api/tables/${id}/moves?seat=${seat}`, { data: { seq, moves } });
    expect(response.ok(), await response.text()).toBe(true);
  };
  const iAm = page.getByRole('button', { name: /^I am|^Show/ });
  await iAm.click();
  await button(page, 'Ready').click();
  await expect(iAm).toBeVisible();
  await send(1, 'army 5', ...[...'abcdefghijkl'].map((file) => `set ${file}12 ${file === 'g' ? 5 : 0}`));
  await send(0, 'pass');
  await send(1, 'piece g12', 'to g7');
  await page.reload();
  await iAm.click();
  await button(page, 'Your 4 on g1').click();
  await button(page, 'Forced March for speed').click();
  await expect(prompt(page)).toContainText('up to 6 steps');
  await expect(button(page, 'Move to l1')).toBeVisible();
  await expect(button(page, 'Move to m1')).toHaveCount(0);
  await button(page, 'Attack the 5 on g7 with a Forced March for strength').click();
  await expect(button(page, 'With a Die: 100%')).toBeVisible();
  await expectFits(page);
  await button(page, 'Attack').click();
  await expect(iAm).toBeVisible();
});
