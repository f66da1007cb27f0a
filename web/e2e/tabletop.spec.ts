import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { View } from '../src/tabletop/view.gen';
import {
  board,
  expect,
  expectAccessible,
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
import { testLayout } from './layout';
import { openMoment } from './positions';
import { tapper } from './tabletop';

const examples = readdirSync(new URL('../../prototypes', import.meta.url)).filter((name) => !name.includes('.'));
const folder = (name: string) => fileURLToPath(new URL(`prototypes/${name}`, import.meta.url));
const atRandom = (players: number) => ['--bots', 'random', '--players', `${players}`];
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const log = (page: Page) => page.getByRole('tabpanel');

/** Options that keep a game short. */
const short: Record<string, Record<string, number>> = {
  breakthrough: { size: 5 },
  harbour: { rounds: 4 },
  'emdice-script': { supply: 8 },
};

for (const game of examples) {
  test(`${game} is played to its end on the pieces`, async ({ page }) => {
    const { min_players: players } = await (await page.request.get(`/api/games/${game}`)).json();
    await openTable(page, { game, options: short[game], seats: ['me', ...Array(players - 1).fill('bot:random')] });
    await playToEnd(page, tapper(page));
    expect((await tableOf(page)).result?.unfinished).toBeFalsy();
  });
}

const crowded = { harbour: 4, 'feudal-dice': 4, 'emdice-script': 4, brushfire: 4 };
for (const [game, players] of Object.entries(crowded)) {
  testLayout(`${game} late in a game`, (page) => openMoment(page, { game, flags: atRandom(players), share: 0.9 }));
}
testLayout('hearts with a full hand', (page) => openMoment(page, { game: 'hearts', flags: atRandom(4) }));
testLayout('A table of eight', (page) =>
  openMoment(page, { game: folder('expedition'), flags: atRandom(8), share: 0.95 }),
);

test('every kind of choice is made by keyboard, and a table of one is accessible', async ({ page }) => {
  await openMoment(page, { game: folder('expedition'), flags: atRandom(1) });
  const press = async (target: ReturnType<typeof button>) => {
    await pressByKeyboard(page, target.first());
    await myTurn(page);
  };
  await press(button(page, /^A1: Pawn/));
  await expect(prompt(page)).toContainText('Pawn in a1: now pick a place.');
  await press(button(page, 'B1'));
  await press(glowing(page));
  await press(button(page, 'Camp'));
  await press(glowing(page));
  await press(button(page, /^Cargo of/));
  await press(glowing(page));
  await expectAccessible(page);
  if (process.env.LUSORY_PICTURES) await page.screenshot({ path: `${process.env.LUSORY_PICTURES}/A table of one.png` });
  await press(button(page, 'Confirm 1'));
  await press(button(page, 'Raise the number'));
  await press(button(page, 'Raise the number'));
  await press(button(page, 'Choose 2'));
  await press(button(page, 'Wood'));
  await press(button(page, 'Wood'));
  await press(button(page, 'Confirm'));
  await button(page, 'See the board').click();
  await expect(log(page)).toContainText('Ada moves Pawn from a1 to b1.');
  await expect(log(page)).toContainText('Ada’s food goes from 20 to 18.');
  await expect(log(page).getByText('Ada takes wood.')).toHaveCount(2);
});

test('a number that follows another part is asked for with the game’s own question', async ({ page }) => {
  await openMoment(page, { game: folder('bid'), flags: atRandom(2) });
  await button(page, 'Wool').click();
  await expect(prompt(page)).toContainText('Bid coins for a good. Wool: now pick a number from 2 to 5.');
});

test('an answer in another player’s turn is a call, and not a turn', async ({ page }) => {
  const moment = { game: 'wreckers', flags: atRandom(4) };
  await openMoment<View>(page, { ...moment, when: ({ tabletop }, decider) => tabletop.turn === decider });
  await expect(prompt(page)).toContainText('Your turn.');
  await openMoment<View>(page, { ...moment, when: ({ tabletop }, decider) => (tabletop.turn ?? decider) !== decider });
  await expect(prompt(page)).toContainText('Your call.');
});

test('a prompt names the player, and a card is taken blind from a folded hand', async ({ page }) => {
  const when = ({ tabletop }: View) => Boolean(tabletop.players?.[0]?.score);
  await openMoment(page, { game: folder('expedition'), flags: atRandom(8), when });
  for (const name of ['Wood', 'Stone', 'Confirm', 'Bot 3, score 0']) {
    await button(page, name).click();
    await myTurn(page);
  }
  await expect(prompt(page)).toContainText('Take a card from Bot 3.');
  await glowing(page).click();
  await page.getByRole('dialog').getByRole('button', { name: '6 hidden cards' }).click();
  await expect(log(page)).toContainText(/Ada takes .* from Bot 3’s hand/);
});

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true, isMobile: true });
  const pieces = (page: Page, zone: string) => board(page).locator(`[data-zone="${zone}"] .tt-piece`);
  /** How many of a zone's pieces are wholly in the window, with neither the prompt nor the tray on them. */
  const inSight = (page: Page, zone: string) =>
    pieces(page, zone).evaluateAll((all) => {
      const top = document.querySelector('.table-prompt')?.getBoundingClientRect().bottom ?? 0;
      const bottom = document.querySelector('.tt-tray.pinned')?.getBoundingClientRect().top ?? innerHeight;
      return all.map((it) => it.getBoundingClientRect()).filter((box) => box.top >= top && box.bottom <= bottom).length;
    });

  test('one of six players sees the market and the bids while bidding, and the market while selling', async ({
    page,
  }) => {
    await openMoment(page, { game: folder('auction'), flags: atRandom(6) });
    await expect.poll(() => inSight(page, 'market')).toBe(6);
    await expect(board(page).locator('.tt-mat:not(.own) .tt-counter')).toHaveCount(10);
    for (let round = 0; round < 4; round++) {
      await button(page, 'Pass').press('Enter');
      await myTurn(page);
    }
    await expect(prompt(page)).toContainText('Sell a lot.');
    await board(page).evaluate((it) => it.scrollIntoView({ block: 'end' }));
    await expect.poll(() => inSight(page, 'hand.0')).toBe(4);
    expect(await inSight(page, 'market')).toBe(6);
  });

  test('rivals are not folded while they have cards that were shown in private', async ({ page }) => {
    await openMoment(page, { game: folder('lookout'), flags: atRandom(5) });
    await button(page, 'Hoist').press('Enter');
    await expect(board(page).locator('.tt-mat .tt-piece')).toHaveCount(16);
  });

  test('a card shown in private gets a panel only if it is out of sight, and no points make no score', async ({
    page,
  }) => {
    await openMoment(page, { game: folder('lookout'), flags: atRandom(2) });
    const news = page.getByRole('complementary', { name: 'Just now' });
    await button(page, 'Hoist').press('Enter');
    await expect(prompt(page)).toContainText('Again?');
    // A trial fails if anything lies on the badge.
    await pieces(page, 'mast.1').locator('.tt-badge').hover({ trial: true });
    await expect(news).toHaveCount(0);
    const [name, mast] = [await button(page, /^Bot 2/).boundingBox(), await pieces(page, 'mast.1').boundingBox()];
    expect(mast?.y, 'a short row lies beside the name').toBeLessThan((name?.y ?? 0) + (name?.height ?? 0));

    await button(page, 'Peek').press('Enter');
    await expect(news).toContainText('Pennant');
    await button(page, 'Stop').press('Enter');
    await expect(page.getByRole('dialog')).toContainText('You win');
    await expect(page.getByRole('dialog').getByRole('table')).toHaveCount(0);
  });
});

test('a card has its printed face, enlarges, and travels', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openTable(page, {
    game: 'harbour',
    seats: ['me', 'human'],
    options: { 'goods.Saffron.cost': 1, 'goods.Tea.cost': 1 },
  });
  const card = glowing(page).and(page.locator('.tt-slot')).first();
  await expect.poll(() => card.locator('img').evaluate((it: HTMLImageElement) => it.naturalWidth)).toBeGreaterThan(0);
  await card.hover();
  await expect(page.getByRole('tooltip').locator('img')).toBeVisible();
  await card.click();
  await expect(board(page).locator('.tt-flying').first()).toBeAttached();
});

test('Connect Four marks the last disc and the winning four, and Kuhn offers a fold or a call', async ({ page }) => {
  await openTable(page, { game: 'connect4', seats: ['me', 'me'] });
  for (const column of '121212') {
    await button(page, `Column ${column}`).press('Enter');
    await myTurn(page);
  }
  await expect(button(page, /the last disc/)).toHaveAccessibleName(/^2 across, 3 up/);
  await button(page, '1 across, 6 up: empty').click({ force: true });
  await expect(button(page, /^1 across.*one of the winning four/)).toHaveCount(4);

  await openTable(page, { game: 'kuhn', seats: ['me', 'me'], names: ['Ada', 'Bo'] });
  for (const name of ['I am Ada', 'Bet 1', 'I am Bo']) await button(page, name).click();
  await expect(glowing(page)).toHaveText(['Fold', 'Call']);
});

test('a table of 300 pieces shows where a stone may go', async ({ page }) => {
  await openMoment(page, { game: folder('crowd'), flags: atRandom(2) });
  await expect(board(page).locator('.tt-token')).toHaveCount(300);
  const chromium = await page.context().newCDPSession(page);
  await chromium.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const { metrics } = await chromium.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const stone = await glowing(page).first().elementHandle();
  const times: number[] = [];
  for (let taps = 0; taps < 11; taps++) {
    const before = await busy();
    await stone?.evaluate((it: HTMLElement) => it.click());
    times.push(Math.round((await busy()) - before));
  }
  await expect(glowing(page)).toHaveCount(8);
  console.log(`Milliseconds of the page's processor time for each tap: ${times.join(' ')}`);
});

testLayout('A map with routes', (page) =>
  openMoment(page, { game: folder('railway'), flags: atRandom(2), share: 0.5 }),
);

test('a map is seen whole as a hand grows, zooms in, and a route is claimed by its line', async ({ page }) => {
  await openMoment(page, { game: folder('railway'), flags: atRandom(2) });
  const map = board(page).locator('.tt-window');
  const hiddenWidth = () => map.evaluate((it) => it.scrollWidth - it.clientWidth);
  const spaceWidth = async () => (await button(page, 'Ash: empty').boundingBox())?.width ?? Number.NaN;
  const before = await spaceWidth();
  for (const cards of [8, 16]) {
    await button(page, 'Draw').click();
    await expect(board(page).getByRole('group', { name: `Hand, ${cards} pieces` })).toBeVisible();
  }
  expect(await spaceWidth()).toBeGreaterThanOrEqual(before);
  expect(await hiddenWidth()).toBeLessThanOrEqual(1);

  await button(page, 'Zoom in: county').click();
  await expect.poll(hiddenWidth).toBeGreaterThan(100);
  await button(page, 'Zoom out: county').click();
  await expect.poll(hiddenWidth).toBeLessThanOrEqual(1);

  const route = board(page).locator('.tt-route').filter({ hasText: '3' }).first();
  const badge = await route.boundingBox();
  await page.mouse.click((badge?.x ?? 0) - 20, (badge?.y ?? 0) + (badge?.height ?? 0) / 2);
  await expect(button(page, /^Ash – Birch Hollow: 3 × Train, Ada’s/)).toHaveClass(/claimed/);
});
