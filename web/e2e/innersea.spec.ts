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
  await expect(prompt(page)).toContainText('Commit cards face down to your side of the fight in Mycenae');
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

test('paying nothing can be called off, and a take-back calls it off', async ({ page }) => {
  await page.clock.install();
  await openTable(page, { game: 'innersea', variant: 'troy' });
  await order(page, 'Fight without cards').click();
  const payNothing = order(page, 'Pay nothing in this fight');
  await expect(payNothing).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  const stepNow = async () => (await tableOf(page)).step;
  const step = await stepNow();
  const expectAsked = async () => {
    await page.clock.runFor(3000);
    await expect(order(page, /^Lose a/)).toBeVisible();
    expect(await stepNow()).toBe(step);
  };
  await payNothing.click();
  await page.clock.runFor(300);
  await order(page, 'Ask me at each loss').click();
  await expectAsked();

  await payNothing.click();
  await page.clock.runFor(1200);
  await expect.poll(stepNow).toBeGreaterThan(step);
  await myTurn(page);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect.poll(stepNow).toBe(step);
  await expectAsked();
});

test('the winner is not named until the battle has been shown', async ({ page }) => {
  const options = { troy_talents: 0, mycenae_talents: 0, 'troy_cards.chariots': 0, 'troy_cards.ramming-speed': 0 };
  const bare = {
    ...options,
    'mycenae_cards.war-machines': 0,
    'mycenae_cards.unreliable-mercenaries': 0,
    temple: 'none',
  };
  await page.clock.install();
  await openTable(page, { game: 'innersea', variant: 'troy', options: bare });
  await piece(page, /^Armored Infantry/).click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await order(page, 'Fight with 1 card').click();
  await expect(prompt(page)).toContainText('The last moves are being shown');
  await expect(board(page).getByText('won', { exact: true })).toHaveCount(0);
  await page.clock.resume();
  await expect(prompt(page)).toContainText(/win/, { timeout: 15_000 });
});

test('a designer’s cards, wonders and civilizations are played', async ({ page }) => {
  const cards = `Name,Copies,Use,Target,Losses,Disks,Draw
War Elephants,2,land or sea,,3,,
Colony,2,event,new sea,,2,1
`;
  const civilizations = 'Name,Home,First camp,Growth\nSparta,Mycenae,Hellas,1\nLydia,Ionia,,\n';
  const wonders = 'Name,Points\nMausoleum,3\n';
  // The first seat's hand takes all four cards.
  const options = { ...asTroy, cards, civilizations, wonders, start_cards: 4 };
  await openTable(page, { game: 'innersea', options });
  await myTurn(page);
  await order(page, 'Stop early').click();
  await expect(piece(page, /^War Elephants, 2 copies. An opponent loses three disks/)).toContainText('Both');
  await piece(page, /^Colony/).click();
  await expect(prompt(page)).toContainText('Put two disks in a sea next to your areas, where you have none.');
  await piece(page, /^Ionian Sea/).click();
  await expect(piece(page, /^Ionian Sea/)).toHaveAccessibleName(/Sparta has 2 disks/);
  await expect(piece(page, /^Mausoleum/)).toBeVisible();
  await expectFits(page);
});
