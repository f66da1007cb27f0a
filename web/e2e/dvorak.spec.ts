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

const buttons = (page: Page) => prompt(page).getByRole('button');
const hand = (page: Page) => board(page).getByRole('region', { name: 'Your hand' });

/** Plays a card when it can, and otherwise takes the prompt's first button. */
async function act(page: Page, press: (target: Locator) => Promise<void>) {
  if (await prompt(page).getByText('Passing for you').isVisible()) return page.waitForTimeout(100);
  const dialog = page.getByRole('dialog', { name: /Take a card|Name a card|Which card/ });
  const choosing = await prompt(page).getByText('Choose how').isVisible();
  const pieces = (await dialog.isVisible()) ? dialog.locator('[data-pick="open"]') : glowing(page);
  await press(!choosing && (await pieces.count()) > 0 ? pieces.last() : buttons(page).first());
}

/** Every card is the same, so that a test knows each hand. */
function deckOf(...cards: object[]): string {
  return JSON.stringify({ name: 'Test', cards });
}

const alwaysAsk = (page: Page) => board(page).getByLabel('Ask me to answer').selectOption('always');

test('a game of Roman Politics is played by touching the cards', async ({ page }) => {
  await openTable(page, { game: 'dvorak', seats: ['me', 'bot:easy', 'bot:easy'], options: { max_turns: 15 } });
  await alwaysAsk(page);
  await myTurn(page);
  await expect(board(page).getByRole('listitem').filter({ hasText: "Rome's Greatest General" })).toBeVisible();
  await expectAccessible(page);
  await playToEnd(page, () => act(page, (target) => target.click()));
  await expectFits(page);
  await board(page)
    .getByRole('button', { name: /discarded/ })
    .click();
  await expect(page.getByRole('dialog', { name: /The discard pile/ })).toBeVisible();
  await expectAccessible(page);
});

test('a game of Lighthouse is played by keyboard', async ({ page }) => {
  await openTable(page, { game: 'dvorak', options: { deck: 'lighthouse', max_turns: 6 } });
  await alwaysAsk(page);
  await playToEnd(page, () => act(page, (target) => pressByKeyboard(page, target)));
  expect((await tableOf(page)).over).toBe(true);
});

test('a card can be put back unseen until its target is chosen', async ({ page }) => {
  const glance = {
    name: 'Glance',
    type: 'Action',
    copies: 30,
    effects: { target: 'an opponent', do: "look at the target's hand" },
  };
  await openTable(page, { game: 'dvorak', options: { deck: deckOf(glance) } });
  await myTurn(page);
  const { seq } = await tableOf(page);
  await hand(page).getByRole('button').first().click();
  await buttons(page).filter({ hasText: 'Put it back' }).click();
  await expect(hand(page).getByRole('button')).toHaveCount(6);
  expect((await tableOf(page)).seq).toBe(seq);

  await hand(page).getByRole('button').first().click();
  await expect(prompt(page)).toContainText('choose a rival to spy on');
  await glowing(page).click();
  await expect(board(page).locator('.dvorak-known .dvorak-tile')).toHaveCount(5);
  await hand(page).getByRole('button').first().click({ force: true });
  await expect(page.getByRole('tooltip')).toContainText('You have no Action left to play this turn.');
});

test('the prompt says whose play is to be answered, and what it aims at', async ({ page }) => {
  const effects = { when: 'any time', target: 'an opponent', do: 'the target must discard 1 card' };
  const deck = deckOf({ name: 'A Fine', type: 'Action', copies: 30, effects });
  await openTable(page, { game: 'dvorak', seats: ['me', 'me'], names: ['Ada', 'Bo'], options: { deck } });
  const uncover = page.getByRole('button', { name: /^I am / });
  await uncover.click();
  await hand(page).getByRole('button').first().click();
  await glowing(page).click();
  await uncover.click();
  await expect(prompt(page)).toContainText(/(Ada|Bo), your call\. Answer (Ada|Bo)'s Fine, aimed at you, or pass/);
});

test('the board passes for a player who does not want to be asked, but not after a take-back', async ({ page }) => {
  const idea = {
    name: 'Idea',
    type: 'Action',
    copies: 40,
    effects: { when: 'any time', cost: 'discard 1 card', do: 'draw 1 card' },
  };
  const deck = deckOf(idea);
  await openTable(page, { game: 'dvorak', seats: ['me', 'bot:easy', 'bot:easy'], options: { deck, hand_size: 2 } });
  const asked = buttons(page).filter({ hasText: 'Pass until my turn' });
  const myOwnTurn = buttons(page).filter({ hasText: 'End the turn' });
  const endTurn = async () => {
    await myOwnTurn.click();
    await expect(prompt(page)).toContainText('Discard down to');
    await glowing(page).first().click();
  };
  await myTurn(page);
  if (await myOwnTurn.isVisible()) await endTurn();
  await asked.click();
  await expect(myOwnTurn).toBeVisible();

  await board(page).getByLabel('Ask me to answer').selectOption({ label: 'Only when I am the target' });
  await endTurn();
  await expect(prompt(page)).toContainText('Passing for you');
  await expect(myOwnTurn).toBeVisible();

  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(prompt(page)).toContainText(', or pass.');
});

test('a card that is being proposed outlasts Escape and a reload, until it is put to the vote', async ({ page }) => {
  const deck = deckOf({ name: 'Song', type: 'Action', copies: 30, text: 'Sing.' });
  await openTable(page, { game: 'dvorak', seats: ['me', 'human'], options: { deck } });
  const propose = board(page).getByRole('button', { name: 'Propose a card' });
  const name = page.getByRole('dialog').getByLabel('Name', { exact: true });
  const text = page.getByRole('textbox', { name: 'Text' });
  await propose.click();
  await name.fill('Frost');
  await text.fill('Nobody sings.');
  await page.keyboard.press('Escape');
  await expect(name).toBeHidden();
  await propose.click();
  await expect(name).toHaveValue('Frost');
  await page.reload();
  await propose.click();
  await expect(text).toHaveValue('Nobody sings.');

  await page.getByRole('button', { name: 'Put it to the vote' }).click();
  await expect(prompt(page)).toContainText('proposes 1 copy of the Thing Frost');
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Frost');
});

test.describe('on a phone', () => {
  test.use({ viewport: { ...phone, height: 600 }, hasTouch: true });

  test('the hand comes into sight when a card is to be played', async ({ page }) => {
    const deck = deckOf({ name: 'Brick', type: 'Thing', copies: 40 });
    await openTable(page, { game: 'dvorak', seats: ['me', 'bot:easy', 'bot:easy', 'bot:easy'], options: { deck } });
    await myTurn(page);
    await expect(prompt(page)).toContainText('Your turn.');
    await expect(hand(page)).toBeInViewport({ ratio: 0.99 });
  });
});

test('a game of Pirates shows Gold, and says what each card does', async ({ page }) => {
  const options = { deck: 'pirates', max_turns: 18 };
  await openTable(page, { game: 'dvorak', seats: ['me', 'bot:easy', 'bot:easy'], options });
  await alwaysAsk(page);
  await myTurn(page);
  await expect(board(page).locator('.dvorak-standing', { hasText: /\d+ Gold/ })).toHaveCount(3);
  await hand(page).getByRole('button').first().hover();
  await expect(page.getByRole('tooltip')).toContainText('Plays as:');
  await playToEnd(page, () => act(page, (target) => target.click()));
  await expectFits(page);
  await expectAccessible(page);
});

test('the top of the draw pile is ordered, and a card named, by touching cards', async ({ page }) => {
  const effects = { do: ['rearrange the top 2 cards of the draw pile', 'name a card'] };
  const deck = deckOf({ name: 'Omen', type: 'Action', copies: 30, effects });
  await openTable(page, { game: 'dvorak', options: { deck } });
  await myTurn(page);
  await hand(page).getByRole('button').first().click();
  const order = page.getByRole('dialog', { name: /Which card goes next/ });
  await expect(order).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await board(page)
    .getByRole('button', { name: /Choose/ })
    .click();
  await order.locator('[data-pick="open"]').click();
  await expect(board(page).locator('.dvorak-latest')).toContainText('names Omen');
  await board(page).locator('[data-piece="draw-pile"]').hover();
  await expect(page.getByRole('tooltip')).toContainText('2. Omen');
});

test('an attached Thing lies under its bearer, and raises its number', async ({ page }) => {
  const lasting = ['has 2 Strength', 'the attached Thing gets +3 Strength'];
  const effects = { when: 'action', target: 'another Thing', do: 'attach this to the target' };
  const deck = deckOf({ name: 'Hull', type: 'Thing', copies: 30, lasting, effects });
  await openTable(page, { game: 'dvorak', seats: ['me', 'bot:random'], options: { deck, things_per_turn: 2 } });
  const mine = board(page).locator('.dvorak-seat').last();
  await myTurn(page);
  for (const left of [5, 4]) {
    await hand(page).getByRole('button').first().click();
    await expect(hand(page).getByRole('button')).toHaveCount(left);
  }
  await mine.locator('.dvorak-thing').click();
  await expect(prompt(page)).toContainText('choose a Thing');
  await mine.locator('.dvorak-thing[data-pick="open"]').click();
  await expect(mine.locator('.dvorak-assigned').getByRole('button', { name: /Attached to Hull/ })).toBeVisible();
  await expect(mine.getByRole('button', { name: /Has 5 Strength/ })).toBeVisible();
});
