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

const order = (page: Page, name: string | RegExp) => prompt(page).getByRole('button', { name, exact: true });
const piece = (page: Page, name: RegExp) => board(page).getByRole('button', { name });
const open = (page: Page, selector: string) => glowing(page).and(page.locator(selector));
const asTroy = { 'civilization.0': 'troy' };

/** Uses a piece if one can be used, and otherwise goes on. */
async function nextTouch(page: Page): Promise<Locator> {
  const choices = [
    open(page, '.innersea-site'),
    order(page, /^(Play |Confirm)/),
    open(page, '.innersea-plaque'),
    open(page, '.innersea-wonder'),
    open(page, '.innersea-hand button'),
    open(page, '.innersea-treasury'),
    prompt(page).getByRole('button'),
  ];
  for (const choice of choices) if ((await choice.count()) > 0) return choice.last();
  throw new Error('the board offers nothing to pick');
}

test('a short campaign is played by touching the pieces', async ({ page }) => {
  await openTable(page, { game: 'innersea', options: { ...asTroy, epochs: 1, start_talents: 2 } });
  await playToEnd(page, async () => {
    const fight = board(page).getByRole('button', { name: 'Back to the present' });
    await fight.evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
    await (await nextTouch(page)).click();
  });
  expect((await tableOf(page)).result?.factions).toEqual(['Troy', 'Mycenae']);
  await expect(board(page)).toContainText('The end');
  await expectFits(page);
});

test('growth is one tap a disk, and can be undone until it is confirmed', async ({ page }) => {
  await page.setViewportSize(phone);
  await openTable(page, { game: 'innersea', seats: ['me', ...Array(5).fill('bot:easy')], options: asTroy });
  await myTurn(page);
  const before = (await tableOf(page)).seq;
  const home = piece(page, /^Troy\. /);
  await home.click();
  await expect(home).toHaveAccessibleName(/Troy has 4 disks/);
  await order(page, 'Undo').click();
  await expect(home).toHaveAccessibleName(/Troy has 3 disks/);
  await piece(page, /^Iberia/).click({ force: true });
  await expect(page.getByRole('tooltip')).toContainText('Your disks cannot reach this area.');
  await home.click();
  await expect(home).toHaveAccessibleName(/Troy has 4 disks/);
  await home.click();
  await expect(home).toHaveAccessibleName(/Troy has 5 disks/);
  expect((await tableOf(page)).seq).toBe(before);
  await order(page, 'Confirm').click();
  await expect.poll(async () => (await tableOf(page)).seq).toBeGreaterThan(before);
  await myTurn(page);
  await expectFits(page);
  await page.mouse.move(0, 0);
  await expectAccessible(page);
});

test('the tutorial steps through the example, loss by loss', async ({ page }) => {
  await openTable(page, { game: 'innersea', variant: 'tutorial' });
  await expect(board(page)).toContainText('Step 1 of 13');
  await playToEnd(page, () => order(page, 'Next step').click());
  const ledger = board(page).getByRole('region', { name: 'Disks after each step' });
  await expect(ledger.getByRole('row', { name: /^Outcome/ })).toHaveText('Outcome20', { timeout: 15_000 });
  await expect(ledger.getByRole('row', { name: /^Grand Temple/ })).toHaveText('Grand Temple4 + 24');
  await expect(board(page)).toContainText('takes 2 talents of loot');
  await piece(page, /^A step back/).click();
  await expect(board(page)).toContainText('holds Mycenae with 2 disks');
});

test('the battle panel keeps up with a learner who turns pages quickly', async ({ page }) => {
  await openTable(page, { game: 'innersea', variant: 'tutorial' });
  for (let step = 2; step <= 9; step++) {
    await order(page, 'Next step').click();
    await expect(board(page)).toContainText(`Step ${step} of 13`);
  }
  await expect(board(page).getByRole('row', { name: /^Chariots/ })).toBeVisible({ timeout: 1500 });
});

test('a learner takes over, and fights on by keyboard', async ({ page }) => {
  await openTable(page, { game: 'innersea', variant: 'tutorial' });
  await pressByKeyboard(page, order(page, 'Next step'));
  await expect(board(page)).toContainText('Step 2 of 13');
  await expectAccessible(page);
  await pressByKeyboard(page, order(page, 'Take over as Troy'));
  await expect(prompt(page)).toContainText('Commit cards face down');
  await playToEnd(page, async () => pressByKeyboard(page, await nextTouch(page)));
  expect((await tableOf(page)).result?.winners).toEqual([1]);
  await expectFits(page);
});

test('a side that will pay nothing is not asked again, and the replay says whose hand it shows', async ({ page }) => {
  const { id } = await openTable(page, { game: 'innersea', variant: 'troy' });
  await order(page, 'Fight without cards').click();
  await order(page, 'Pay nothing in this fight').click();
  await expect(prompt(page)).toHaveAttribute('data-state', 'over');
  await page.goto(`/replay/${id}`);
  await expect(board(page)).toContainText(/(Troy|Mycenae)’s hand/);
});
