import type { Locator, Page } from '@playwright/test';
import type { View } from '../src/boards/alea/view.gen';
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

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const open = (page: Page, name: RegExp) => glowing(page).and(button(page, name));
const viewOf = async (page: Page) => (await tableOf(page)).view as View;

/** Takes a prize if one is offered, and otherwise tries the buildings in turn with one die. */
function player(page: Page, press: (target: Locator) => Promise<void>) {
  let turns = 0;
  return async () => {
    const lone = open(page, /^(Take|Keep|Drop)/);
    if ((await lone.count()) > 0) return press(lone.first());
    const buildings = open(page, /^Find dice/);
    await press(buildings.nth(turns++ % (await buildings.count())));
    await press(open(page, /^Place/).last());
  };
}

test('a whole game is played by touching the pieces', async ({ page }) => {
  await openTable(page, { game: 'alea', options: { rounds: 2, dice: 5 } });
  await playToEnd(
    page,
    player(page, (target) => target.click()),
  );
  const { players } = await viewOf(page);
  const { result } = await tableOf(page);
  await expect(board(page).locator('.alea-estate.won')).toHaveCount(result?.winners.length ?? -1);
  await expect(board(page).locator('.alea-score')).toHaveText(players.map(({ score }) => String(score)));
  await expectAccessible(page);
  await expectFits(page);
});

test('a whole game is played by keyboard', async ({ page }) => {
  await openTable(page, { game: 'alea', options: { rounds: 1, dice: 4 } });
  await playToEnd(
    page,
    player(page, (target) => pressByKeyboard(page, target)),
  );
  expect((await tableOf(page)).over).toBe(true);
});

test('picked dice show where they would land, and a building says why it refuses', async ({ page }) => {
  await openTable(page, { game: 'alea', seats: ['me', 'bot:easy', 'bot:easy', 'bot:easy', 'bot:easy'] });
  await myTurn(page);
  const dice = button(page, /^Die showing/);
  await dice.first().click();
  await expect(open(page, /^Place a \d in the/)).toHaveCount(4);
  await expect(board(page).locator('.alea-ghost')).toHaveCount(4);
  await expect(page.getByRole('region', { name: 'Castrum' })).toContainText('Picks a province first, for now.');
  await expectAccessible(page);
  await expectFits(page);

  await dice.last().click();
  await button(page, 'The Templum').click({ force: true });
  await expect(page.getByRole('tooltip')).toContainText('Those dice do not fit. One die of any value opens it.');
  await button(page, 'Put back').click();
  await expect(board(page).locator('.alea-ghost')).toHaveCount(0);
});

test('a chip re-rolls the picked dice, and can be kept after all', async ({ page }) => {
  await openTable(page, { game: 'alea', options: { start_chips: 2 } });
  await myTurn(page);
  const dice = button(page, /^Die showing/);
  await dice.first().click();
  await button(page, /^Re-roll… 2 chips/).click();
  await button(page, 'Keep the chip').click();
  await button(page, /^Re-roll… 2 chips/).click();
  await expect(prompt(page)).toContainText('then press Re-roll');
  await dice.last().click();
  await button(page, 'Re-roll 2 dice').click();
  await expect(button(page, /^Re-roll… 1 chip/)).toBeVisible();
  expect((await tableOf(page)).log.filter(({ kind }) => kind === 'reroll')).toHaveLength(1);
});

test('a Senate card is chosen in secret from a spectator', async ({ page, newDevice }) => {
  await openTable(page, { game: 'alea', options: { dice: 1, senate_draw: 5 } });
  await button(page, /^Die showing/).click();
  await open(page, /in the Senatus/).click();
  await expect(open(page, /^Keep/).first()).toBeVisible();
  await expectAccessible(page);
  await expectFits(page);
  const card = (await viewOf(page)).offer[0]?.name ?? '';
  await open(page, /^Keep/).first().click();
  await expect(board(page).getByRole('img', { name: card, exact: true })).toBeVisible();

  const spectator = await newDevice();
  await spectator.goto(page.url());
  const estate = board(spectator).locator('.alea-estate').first();
  await expect(estate.getByRole('img', { name: 'A secret Senate card' })).toBeVisible();
  await expect(glowing(spectator)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true });

  test('the dice are in sight, and two taps place one', async ({ page }) => {
    await openTable(page, { game: 'alea' });
    await myTurn(page);
    const die = button(page, /^Die showing/).first();
    await expect(die).toBeInViewport({ ratio: 1 });
    await die.tap();
    await open(page, /in the Templum/).tap();
    await expect(page.getByRole('region', { name: 'Templum' })).toContainText(/has drawn 1 Fortuna tile, worth \d/);
  });
});
