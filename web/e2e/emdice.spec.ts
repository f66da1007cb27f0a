import type { Locator, Page } from '@playwright/test';
import type { View } from '../src/boards/emdice/view.gen';
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  myTurn,
  openTable,
  phone,
  playToEnd,
  pressByKeyboard,
  prompt,
  tableOf,
  test,
} from './fixtures';

const viewOf = async (page: Page) => (await tableOf(page)).view as View;
const button = (page: Page, name: string | RegExp) => board(page).getByRole('button', { name });
const open = (page: Page, piece: string) => board(page).locator(`${piece}[data-pick="open"]`);

/** The piece that a hasty player would touch next. */
async function nextPiece(page: Page): Promise<Locator> {
  const liked = [
    board(page).locator('.emdice-effect'),
    open(page, '.emdice-holdings .emdice-tile'),
    open(page, '.emdice-space'),
    open(page, '.emdice-role:not(.no-effect):is(.emdice-trade, .emdice-produce)'),
    open(page, '.emdice:not(:has(.emdice-holdings .emdice-tile)) .emdice-display .emdice-tile'),
    open(page, '.emdice-role.emdice-warfare:not(.no-effect)'),
    open(page, '.emdice-group'),
  ];
  for (const pieces of liked) {
    if ((await pieces.count()) > 0) return pieces.first();
  }
  return board(page).locator('.emdice-choices button').last();
}

/** Two people at one device, with technology that any leader can buy. */
async function openCheapTable(page: Page, options: Record<string, unknown> = {}) {
  const cheap = { start_player: 'first-seat', tech_costs: '1,1,1,1,1', tech_planets: '0,0,0,0,0', ...options };
  await openTable(page, { game: 'emdice', seats: ['me', 'me'], options: cheap });
  await myTurn(page);
}

async function tap(page: Page, piece: Locator) {
  await piece.first().click();
  await myTurn(page);
}

test.describe('on a phone', () => {
  test.use({ viewport: phone, hasTouch: true });

  test('a whole game by touching the pieces', async ({ page }) => {
    await openTable(page, {
      game: 'emdice',
      seats: ['me', 'bot:easy', 'bot:easy', 'bot:easy'],
      options: { supply: 16 },
    });
    await myTurn(page);
    await expectAccessible(page);
    await playToEnd(page, async () => (await nextPiece(page)).tap());
    expect((await viewOf(page)).supply).toBe(0);
    await expectFits(page);
  });
});

test('a whole game by keyboard', async ({ page }) => {
  await openTable(page, { game: 'emdice', options: { supply: 8 } });
  await playToEnd(page, async () => pressByKeyboard(page, await nextPiece(page)));
  await expect(board(page)).toContainText('The game ended in round');
  await expect(board(page).getByText('Winner')).toHaveCount((await tableOf(page)).result?.winners.length ?? -1);
  await expectAccessible(page);
});

test('a role and a dissent take one tap each, even with Re-roll +1', async ({ page }) => {
  await openCheapTable(page);
  await expect(prompt(page)).toContainText('your turn. Lead a role.');
  await tap(page, button(page, /advance to Advanced 1/));
  await expect(prompt(page)).toContainText('your call.');
  await tap(page, button(page, /^Dissent: re-roll/));
  await tap(page, button(page, /^Lead Warfare/));
  expect((await viewOf(page)).players[1]?.fighters).toBeGreaterThan(0);

  await button(page, /^Add a .* die to the re-roll/)
    .last()
    .click();
  await expectAccessible(page);
  await tap(page, button(page, /^Dissent: re-roll/));
  const { log } = await tableOf(page);
  expect(log.filter(({ kind }) => kind === 'add')).toHaveLength(1);
  expect(await viewOf(page)).toMatchObject({ phase: 'lead', leader: 0 });
});

test('following Survey takes one tap, though a planet is drawn before the re-roll', async ({ page }) => {
  await openCheapTable(page, { dice: 9, survey_costs: '1' });
  const hasSurvey = async () => (await viewOf(page)).players[0]?.dice.includes('survey');
  const send = async (move: string) => {
    const { id, seq, decider } = await tableOf(page);
    expect((await page.request.post(`/api/tables/${id}/moves?seat=${decider}`, { data: { seq, move } })).ok()).toBe(
      true,
    );
  };
  const legal = async (start: string) => (await tableOf(page)).moves.filter(({ move }) => move.startsWith(start));
  // Takes the plainest way on, which dissents while the first seat has no Survey die.
  const step = async () => {
    const wanted = ['use', 'reroll', ...((await hasSurvey()) ? [] : ['dissent']), 'pass', 'lead trade'];
    for (const start of wanted) {
      const last = (await legal(start)).at(-1);
      if (last) return send(last.move);
    }
  };
  await send('lead research advanced');
  while (!(await hasSurvey()) || (await legal('lead')).length === 0 || (await viewOf(page)).leader !== 1) await step();
  await send((await legal('lead survey '))[0]?.move ?? '');
  if ((await viewOf(page)).phase === 'boost') await send('use');

  await button(page, /^Follow Survey: take/)
    .first()
    .click();
  await expect.poll(() => viewOf(page)).toMatchObject({ phase: 'lead', leader: 0, bag: 33 });
});

test('amounts and dice can be chosen one by one', async ({ page }) => {
  await openCheapTable(page, { leader_icons: 3 });
  await board(page).getByLabel('Choose dice and amounts').check();
  // A role may be led for no effect, to re-roll a die that shows it.
  const face = (await viewOf(page)).players[0]?.dice[0];
  await board(page).locator(`.emdice-role.emdice-${face}`).click();
  await tap(page, button(page, /: do nothing$/));
  await expect(prompt(page).getByRole('button', { name: 'Back' })).toBeVisible();
  await button(page, /^\w+ die$/)
    .first()
    .click();
  await tap(page, button(page, /^Use 1 \w+$/));
  expect((await viewOf(page)).players[0]?.used).toEqual([face]);

  await button(page, /^\w+ die$/)
    .first()
    .click();
  await tap(page, button(page, /^Dissent: re-roll 1 \w+$/));

  await button(page, /^Lead Warfare/).click();
  await tap(page, button(page, 'Lead Warfare: take 2 fighters'));
  if ((await button(page, 'Use no dice').count()) > 0) await tap(page, button(page, 'Use no dice'));
  expect((await viewOf(page)).players[1]?.fighters).toBe(2);
});

test('a role that would empty the supply says what comes of that, and takes a second tap', async ({ page }) => {
  await openCheapTable(page, { supply: 1, end: 'finish-round' });
  await expect(button(page, /^Lead Warfare/)).toContainText('Makes this the last round.');
  await button(page, /^Lead Warfare/).click();
  await tap(page, button(page, /which empties the supply$/));
  expect(await viewOf(page)).toMatchObject({ last_round: true, phase: 'answer' });
});

test('a die is set by picking it and then a face', async ({ page }) => {
  await openCheapTable(page, { first_tech: 'set-die' });
  await tap(page, button(page, /advance to Fertile 1/));
  await tap(page, button(page, 'Keep my dice'));
  const before = (await viewOf(page)).players[0]?.dice;
  await button(page, /^\w+ die$/)
    .first()
    .click();
  await tap(page, button(page, /^Turn a die from/));
  expect((await viewOf(page)).players[0]?.dice).not.toEqual(before);
});

test('a spectator sees a crowded table to its end', async ({ page }) => {
  await openTable(page, {
    game: 'emdice',
    seats: Array(4).fill('bot:easy'),
    options: { supply: 48, planet_costs: '1,1,1,1' },
  });
  await expect.poll(async () => (await tableOf(page)).over, { timeout: 90_000 }).toBe(true);
  await page.reload();
  await expect(board(page)).toContainText('The game ended in round');
  await expect(open(page, '')).toHaveCount(0);
  await expectFits(page);
});
