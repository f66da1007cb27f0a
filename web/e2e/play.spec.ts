import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  glowing,
  myTurn,
  openTable,
  playToEnd,
  pressByKeyboard,
  prompt,
  tableOf,
  test,
} from './fixtures';

const column = (page: Page, n: number) => board(page).getByRole('button', { name: `Column ${n}` });
const discs = (page: Page) => board(page).locator('.tt-token');

test.describe('a newcomer', () => {
  test.use({ primer: true });

  test('plays against a bot in two clicks, and finds the table again', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('link', { name: 'Connect Four' })).toBeVisible();
    await expectAccessible(page);
    await expectFits(page);
    await page.getByRole('link', { name: 'Connect Four' }).click();
    await page.getByRole('button', { name: 'Start the game' }).click();

    const primer = page.getByRole('dialog', { name: 'How to win Connect Four' });
    await primer.getByRole('button', { name: 'Play' }).click();
    await expect(prompt(page)).toContainText('Your turn. Drop a disc into a column.');
    await expect(page).toHaveTitle(/^Your turn/);
    await column(page, 4).click();
    await expect(discs(page)).toHaveCount(2);
    await expectAccessible(page);
    await expectFits(page);

    await page.goto('/');
    await page
      .getByRole('region', { name: 'Your tables' })
      .getByRole('link', { name: /Your turn/ })
      .click();
    await expect(discs(page)).toHaveCount(2);
    await expect(primer).toBeHidden();
  });

  test('is told how to win by the rules in play, and again when they are won another way', async ({ page }) => {
    const primer = page.getByRole('dialog', { name: 'How to win Inner Sea' });
    await openTable(page, { game: 'innersea', variant: 'troy' });
    await expect(primer).toContainText('Troy against Mycenae');
    await primer.getByRole('button', { name: 'Play' }).click();
    await openTable(page, { game: 'innersea' });
    await expect(primer).toContainText('each city scores');
  });
});

test('the first page is under 300 kB, and all from this server', async ({ page, server }) => {
  const sizes: Promise<number>[] = [];
  page.on('request', (request) => {
    expect(new URL(request.url()).origin).toBe(server.url);
    sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
  });
  await page.goto('/');
  await expect(page.locator('.app-cover svg').first()).toBeVisible();
  await expect(page.locator('.app-cover:empty')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  console.log(`The first page is ${Math.round(total / 1000)} kB.`);
  expect(total).toBeLessThan(300_000);
});

test('the form for a new table comes from the declared options', async ({ page }) => {
  await page.goto('/new/pig');
  await page.getByRole('radio', { name: '3' }).check();
  await page.getByLabel('Seat 3').selectOption('Hard bot');
  await page.getByLabel('Your name').fill('Ada');
  await page.getByText('Change the rules').click();
  await page.getByText('Pace, time limit and hints').click();
  await page.getByLabel('Goal').fill('5000');
  await expect(page.getByRole('alert')).toHaveText('goal=5000: must be 2 to 1000');
  await expectAccessible(page);
  await expectFits(page);
  await page.getByLabel('Goal').fill('30');
  await page.getByRole('button', { name: 'Start the game' }).click();

  await page.getByRole('tab', { name: 'Rules' }).click();
  await expect(page.getByRole('region', { name: 'Rulebook' })).toContainText('Goal: 30');
  await expect(page.getByRole('region', { name: 'Rulebook' })).toContainText('The score that wins');
  await expectAccessible(page);
  expect((await tableOf(page)).seats).toMatchObject([{ name: 'Ada' }, { bot: 'easy' }, { bot: 'hard' }]);
});

test('a whole game is played by keyboard, and ends in a score and a rematch', async ({ page }) => {
  const { id } = await openTable(page, { game: 'connect4', seats: ['me', 'me'], names: ['Ada', 'Bo'] });
  await pressByKeyboard(page, column(page, 1));
  for (const arrow of ['Right', 'Left', 'Right', 'Left', 'Right', 'Left']) {
    await expect(prompt(page)).toContainText(arrow === 'Right' ? 'Bo, your turn' : 'Ada, your turn');
    await myTurn(page);
    await page.keyboard.press(`Arrow${arrow}`);
    await page.keyboard.press('Enter');
  }
  const score = page.getByRole('dialog', { name: 'Ada wins.' });
  await expect(score.getByRole('row', { name: 'Score 1 0' })).toBeVisible();
  await score.getByText('Tell the designer').click();
  await expectAccessible(page);
  await pressByKeyboard(page, score.getByRole('button', { name: 'Rematch' }));
  await expect(page).not.toHaveURL(new RegExp(id));
  await expect(glowing(page)).toHaveCount(7);
  await expect(discs(page)).toHaveCount(0);
});

test('a screen reader hears the log, and plays from the list of moves', async ({ page }) => {
  await openTable(page, { game: 'pig', options: { goal: 8 }, names: ['Ada', ''] });
  await pressByKeyboard(page, page.getByRole('button', { name: 'Skip the board' }));
  const moves = page.getByRole('region', { name: 'Legal moves' });
  await playToEnd(page, () => pressByKeyboard(page, moves.getByRole('button').first()));
  const { log } = await tableOf(page);
  await expect(page.getByRole('log')).toContainText(log.at(-1)?.text ?? 'the last line');
  await expect(prompt(page).getByRole('status')).toContainText(/wins?/);
});

test('a page outlives its server, and catches up by itself', async ({ page, server }) => {
  const { id, seats } = await openTable(page, { game: 'connect4', seats: ['me', 'human'] });
  await column(page, 4).click();
  await expect(prompt(page)).toContainText('Waiting for');
  const { seq } = await tableOf(page);
  await server.kill();
  await expect(page.getByText('The connection is lost')).toBeVisible();
  await server.start();
  const headers = { Authorization: `Bearer ${seats[1]?.token}` };
  await fetch(`${server.url}/api/tables/${id}/moves`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ seq, move: '3' }),
  });

  await expect(discs(page)).toHaveCount(2);
  await expect(page.getByText('The connection is lost')).toBeHidden();
  await column(page, 5).click();
  await expect(discs(page)).toHaveCount(3);
  await expect(page.locator('.table-lines li')).toHaveCount(3);
});

test('a table goes on where WebSockets are blocked', async ({ page }) => {
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await openTable(page, { game: 'connect4' });
  await column(page, 4).click();
  await expect(discs(page)).toHaveCount(2);
});

test('a hint can be played, and a move that only a bot has seen can be taken back', async ({ page }) => {
  await openTable(page, { game: 'connect4', settings: { hints: true } });
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.getByText(/^Hint: Column \d$/)).toBeVisible();
  await page.getByRole('button', { name: 'Play it' }).click();
  await expect(discs(page)).toHaveCount(2);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(discs(page)).toHaveCount(0);
  await expect(page.getByText(/^Hint:/)).toBeHidden();
});

test('a bot moves for a player whose time runs out', async ({ page }) => {
  await openTable(page, { game: 'connect4', seats: ['me', 'human'] });
  await page.getByRole('button', { name: 'Table', exact: true }).click();
  await page.getByLabel('Time for a move').selectOption('2 minutes');
  await expect(page.getByRole('timer')).toHaveText(/^(2:00|1:5\d)$/);
  await page.request.post(`/api${new URL(page.url()).pathname}/settings`, { data: { move_seconds: 1 } });
  await expect(discs(page).first()).toBeAttached();
});

test('the theme can be chosen, and is remembered', async ({ page }) => {
  await page.goto('/rules/pig');
  await expect(page.getByRole('heading', { name: 'Pig' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use the dark theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a wrong address says what is wrong', async ({ page }) => {
  const headings = {
    '/nowhere': 'No such page',
    '/new/chess': 'No such game',
    '/tables/gone': 'No such table',
    '/join/old': 'This link leads nowhere',
  };
  for (const [path, name] of Object.entries(headings)) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }
  await expectAccessible(page);
});

test('a piece explains itself on hover, on focus and on a long press', async ({ page }) => {
  await openTable(page, { game: 'alea' });
  const castrum = board(page)
    .getByRole('button', { name: /Castrum/ })
    .first();
  const tip = page.getByRole('tooltip');
  await castrum.hover({ force: true });
  await expect(tip).toContainText('Castrum');
  await page.mouse.move(0, 0);
  await expect(tip).toBeHidden();

  await page.keyboard.press('Shift');
  await castrum.focus();
  await expect(castrum).toHaveAccessibleDescription(/Castrum/);
  await page.keyboard.press('Escape');
  await expect(tip).toBeHidden();

  await castrum.dispatchEvent('pointerdown', { pointerType: 'touch' });
  await expect(tip).toBeVisible();
  const clickGoesThrough = await castrum.evaluate((piece) =>
    piece.dispatchEvent(new Event('click', { cancelable: true })),
  );
  expect(clickGoesThrough).toBe(false);
});

test('a deck is read from a file in the encodings that editors save', async ({ page }) => {
  const deck = readFileSync('../games/dvorak/decks/lighthouse.yaml', 'utf8').replaceAll('Barrel of Oil', 'Café');
  const files = [Buffer.from(`\ufeff${deck}`), Buffer.from(`\ufeff${deck}`, 'utf16le'), Buffer.from(deck, 'latin1')];
  await page.goto('/new/dvorak');
  await page.getByText('Change the rules').click();
  const chooser = page.locator('input[type="file"]');
  for (const buffer of files) {
    await page.getByLabel('Deck', { exact: true }).selectOption({ index: 0 });
    await expect(page.getByLabel('Café')).toHaveCount(0);
    await chooser.setInputFiles({ name: 'cafe.yaml', mimeType: 'text/plain', buffer });
    await expect(page.getByLabel('Café').first()).toBeAttached();
  }
  await chooser.setInputFiles({
    name: 'cards.xlsx',
    mimeType: 'application/zip',
    buffer: Buffer.from('PK\x03\x04\0\0'),
  });
  await expect(page.getByRole('alert')).toContainText('The workbook is damaged');
});

test('the final score shows its totals and its buttons in the smallest windows', async ({ page }) => {
  const seats = Array(5).fill('bot:random');
  const { id } = await openTable(page, { game: 'alea', seats: seats.with(0, 'me'), options: { rounds: 1 } });
  for (let table = await tableOf(page); !table.over; table = await tableOf(page)) {
    const data = { seq: table.seq, move: table.moves[0]?.move };
    if (data.move) await page.request.post(`/api/tables/${id}/moves`, { data });
  }
  const score = page.getByRole('dialog');
  for (const unfolded of [false, true]) {
    if (unfolded) await score.locator('details').evaluate((questions) => questions.setAttribute('open', ''));
    for (const size of [
      { width: 375, height: 553 },
      { width: 360, height: 640 },
      { width: 844, height: 390 },
    ]) {
      await page.setViewportSize(size);
      if (unfolded) await score.getByRole('button', { name: 'Send the answers' }).scrollIntoViewIfNeeded();
      await expect(score.getByRole('row', { name: /^Score/ })).toBeInViewport({ ratio: 0.99 });
      await expect(score.getByRole('button', { name: 'Rematch' })).toBeInViewport({ ratio: 0.99 });
    }
  }
  await expectAccessible(page);
});

test('the final score waits until a battle has been shown', async ({ page }) => {
  const options = { troy_talents: 0, troy_disks: 8, mycenae_disks: 5 };
  await openTable(page, { game: 'innersea', variant: 'troy', options });
  await page.getByRole('button', { name: 'Fight without cards' }).click();
  await page.getByRole('button', { name: 'Pay nothing in this fight' }).click();
  await page.getByRole('dialog').waitFor();
  expect(
    await board(page)
      .locator('tr', { hasText: /^Outcome/ })
      .count(),
  ).toBe(1);
});
