// On a phone, what is to be tapped next stays where it was before the last tap.

import type { Page } from '@playwright/test';
import type { View as Alea } from '../src/boards/alea/view.gen';
import type { View as InnerSea } from '../src/boards/innersea/view.gen';
import { board, expect, glowing, myTurn, openTable, prompt, tableOf, test } from './fixtures';
import { tapWithoutShift } from './layout';
import { openMoment } from './positions';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const piece = (page: Page, name: RegExp) => board(page).getByRole('button', { name });

test('Alea: the dice stay put while the buildings show where they would land', async ({ page }) => {
  // A third claim in the Templum makes the buildings taller.
  const when = ({ phase, templum, roll }: Alea, seat: number) =>
    phase === 'place' && templum.length === 2 && templum.every((claim) => claim.seat !== seat) && roll.length > 5;
  await openMoment(page, { game: 'alea', flags: ['--players', '5'], when });
  const tray = board(page).getByRole('region', { name: 'Dice tray' });
  // Here the tray no longer sticks to the foot of the window.
  await piece(page, /^The Latrina/).evaluate((it) => it.scrollIntoView({ block: 'center' }));
  const dice = piece(page, /^Die showing/);
  for (const place of [-1, -2, -3]) await tapWithoutShift(page, dice.nth(place), tray);
  await expect(piece(page, /^Place .* in the Templum/)).toBeVisible();
});

test('Dvorak: the hand stays put while the prompt grows to ask for a target', async ({ page }) => {
  const effects = { target: 'an opponent', do: "look at the target's hand" };
  const name = 'A Long and Searching Look over the Shoulder of a Careless Neighbour';
  const deck = JSON.stringify({ name: 'Test', cards: [{ name, type: 'Action', copies: 30, effects }] });
  await openTable(page, { game: 'dvorak', options: { deck, hand_size: 2 } });
  await myTurn(page);
  const hand = board(page).getByRole('region', { name: 'Your hand' });
  await tapWithoutShift(page, hand.getByRole('button').first(), hand);
});

test('Inner Sea: the map stays put disk by disk', async ({ page }) => {
  await openTable(page, { game: 'innersea', options: { 'civilization.0': 'troy' } });
  await myTurn(page);
  const home = piece(page, /^Troy\. /);
  const map = board(page).getByRole('region', { name: 'The map' });
  await tapWithoutShift(page, home, map);
  await tapWithoutShift(page, home, map);
  await tapWithoutShift(page, prompt(page).getByRole('button', { name: 'Undo' }), map);
});

const holding = (name: string) => (view: InnerSea, seat: number) =>
  view.phase === 'cards' && Boolean(view.players[seat]?.hand.some((card) => view.cards[card]?.name === name));

test('Inner Sea: the rivals that Pirates can rob are in sight, and the hand stays put', async ({ page }) => {
  const flags = ['--players', '6', '--set', 'start_talents=5'];
  await openMoment(page, { game: 'innersea', flags, when: holding('Pirates') });
  await tapWithoutShift(page, piece(page, /^Pirates/));
  const rivals = prompt(page).getByRole('button').filter({ hasNotText: 'Cancel' });
  await expect(rivals).toHaveCount(await glowing(page).and(page.locator('.innersea-plaque')).count());
  for (const rival of await rivals.all()) await expect(rival).toBeInViewport({ ratio: 1 });
  const robbed = (await rivals.last().innerText()).trim();
  await rivals.last().tap();
  const played = async () => (await tableOf(page)).log.findLast(({ text }) => text.includes('plays Pirates'))?.text;
  await expect.poll(played).toMatch(new RegExp(`^Ada .* against .*${robbed}`));
});

test('Inner Sea: the map comes into sight when a card needs an area and none can be seen', async ({ page }) => {
  await openMoment(page, { game: 'innersea', flags: ['--players', '6'], when: holding('Migration') });
  const card = piece(page, /^Migration/);
  await card.evaluate((it) => it.scrollIntoView({ block: 'start' }));
  await card.tap();
  await expect(glowing(page).and(page.locator('.innersea-site')).first()).toBeInViewport({ ratio: 1 });
});
