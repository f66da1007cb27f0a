import { board, expect, expectAccessible, glowing, myTurn, prompt, tableOf, test } from './fixtures';
import { expectLayoutHolds } from './layout';
import { button, checked, codeLine, goTo, lineBelow, mistakes, openItem } from './studio';

test('the script completes the game’s names, and marks a mistake as it is typed', async ({ page, server }) => {
  await openItem(page, server, 'script');
  await lineBelow(page, 'table.round += 1');
  await page.keyboard.type('table.ma');
  await expect(page.getByRole('option').first()).toHaveText(/^market/);
  await page.getByRole('option').first().click();
  await page.keyboard.type('.move_all(tabel.deck)');
  await expect(page.locator('.cm-lintRange-error')).toContainText('tabel');
  await expect(mistakes(page)).toContainText('rules.star, line 8');
  await button(page, 'Play').click();
  await expect(page.getByText('Version 2 is saved, but it has a mistake: ')).toBeVisible();

  await goTo(page, 'Cards');
  await mistakes(page).getByRole('link').click();
  await expect(page.locator('.cm-activeLine')).toContainText('table.market.move_all(tabel.deck)');
  await page.keyboard.press('ControlOrMeta+Shift+k');
  await expect(mistakes(page)).toHaveText('No mistakes.');
  await page.getByLabel('Search the reference').fill('open chance');
  await expect(page.getByRole('region', { name: 'Reference' })).toHaveText(/^\s*roll\(sides=6\).*\s+Open chance.*\s*$/);
  await expectAccessible(page);
  await expectLayoutHolds(page, 'The studio’s script', { smallest: true });
});

test('a test table shows everything, lends any seat, and opens a fault at its line', async ({ page, server }) => {
  await openItem(page, server, 'script');
  await lineBelow(page, 'def go_fishing(player):');
  await page.keyboard.type('catch = player.seat - 1\nplayer.coins += 1 // catch');
  await button(page, 'Choose the seats and options').click();
  await page.getByRole('radio', { name: '2' }).check();
  await button(page, 'Play version 2').click();
  await myTurn(page);

  const rivalsBuyers = board(page)
    .locator('[data-seat="1"]')
    .getByText(/Fishmonger|Weaver|Innkeeper|Apothecary|Cook/);
  await expect(rivalsBuyers).toHaveCount(0);
  await button(page, 'Show all').click();
  await expect(rivalsBuyers).not.toHaveCount(0);
  await page.getByRole('tab', { name: 'Script' }).click();
  await expect(page.locator('.cm-line.waiting')).toContainText('choice = choose(player, "Buy a card');
  await expect(page.getByRole('region', { name: 'Variables' })).toContainText(/take_turn line 16\s*player\s*Player 1/);
  await expectAccessible(page);
  await expectLayoutHolds(page, 'A test table');

  await page.getByRole('button', { name: /^Take .* seat$/ }).click();
  await expect.poll(async () => (await tableOf(page)).yours).toEqual([0, 1]);
  const fish = glowing(page).filter({ hasText: /^Fish$/ });
  await fish.click();
  await expect.poll(async () => (await tableOf(page)).decider).toBe(1);
  await expect(prompt(page)).toContainText(`${(await tableOf(page)).seats[1]?.name}, your turn`);
  await fish.press('Enter');
  await expect(page.locator('.cm-line.failed')).toContainText('1 // catch');
  await page.getByRole('link', { name: 'Mend it' }).click();
  await expect(page.getByRole('textbox', { name: 'rules.star' }).locator('.failed')).toContainText('1 // catch');
  await expect(page.getByRole('list', { name: 'Calls under way' })).toContainText(/catch\s*0/);
  await page.getByRole('link', { name: 'Replay the game that led here' }).click();
  await expect(page.getByText('Replay', { exact: true })).toBeVisible();
});

test('the foot tells of a fault that only some random games meet', async ({ page, server }) => {
  await openItem(page, server, 'script');
  await lineBelow(page, 'def go_fishing(player):');
  await page.keyboard.type('player.coins += 1 // (len(players) - 4)');
  await checked(page);
  await expect(mistakes(page)).toHaveText('No mistakes.');
  await button(page, 'Find faults').click();
  await button(page, 'Save, and play random games').click();
  await expect(mistakes(page)).toContainText(/rules.star, line \d+: .*zero/);
  await codeLine(page, 'len(players) - 4').click();
  await page.keyboard.press('ControlOrMeta+Shift+k');
  await expect(mistakes(page)).toHaveText('No mistakes.');
  await expect(page.getByText('The game has changed since.')).toBeVisible();
});
