import type { Page } from '@playwright/test';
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
  test,
} from './fixtures';

const open = (page: Page, name: RegExp) => glowing(page).and(page.getByRole('button', { name }));
const picture = async (page: Page, name: string) => {
  if (process.env.LUSORY_PICTURES)
    await page.screenshot({ path: `${process.env.LUSORY_PICTURES}/sheets-${name}.png`, fullPage: true });
};

test('Alea is played with a card of your own, a closed building and a free Latrina', async ({ page }) => {
  const options = {
    senate: 'Name;Copies;Points;Per;Colour\nRed Baron;7;2;province;red\n',
    provinces: 'Colour,Value,Copies\nred,12,8\n',
    'fortuna.Fortuna 3.value': 6,
    forum: 'off',
    free_latrina: 'on',
    rounds: 1,
    dice: 7,
  };
  await openTable(page, { game: 'alea', options });
  await myTurn(page);
  await expect(page.getByRole('region', { name: 'Forum' })).toContainText('Closed in this game.');
  await expect(page.getByRole('region', { name: 'Templum' })).toContainText('each worth 1 to 6');
  await page
    .getByRole('button', { name: /^Die showing/ })
    .first()
    .click();
  await picture(page, 'alea');
  await expectAccessible(page);
  await expectFits(page);
  await open(page, /^Place .* Senatus/).click();

  await page.setViewportSize(phone);
  await myTurn(page);
  await open(page, /^Find dice for the Latrina/).click();
  await picture(page, 'alea-phone');
  await open(page, /^Drop a die/).click();
  await expect(page.getByText('Player 1 drops a die in the Latrina.').first()).toBeAttached();
  await playToEnd(page, async () => {
    const prize = open(page, /^(Take|Keep Red Baron|Drop)/);
    if ((await prize.count()) > 0) return prize.first().click();
    await open(page, /^Find dice for the (Castrum|Latrina)/)
      .first()
      .click();
    await open(page, /^(Place .* Castrum|Drop)/)
      .first()
      .click();
  });
  await expect(board(page).getByRole('img', { name: 'Red Baron' }).first()).toBeVisible();
  await picture(page, 'alea-end');
});

test('EmDice shows your own planets, tracks and die', async ({ page }) => {
  const options = {
    planets:
      'Name,Copies,Type,Colonize,Attack,Bonus,Amount,Start\n' +
      'The Long Dark of Arrakeen,9,Metallic,1,4,Influence,3,\nHome,4,Advanced,1,3,Extra die,,yes\n',
    technology:
      'Track,Space,Bonus,Amount,Cost,Planets,Influence\nAdvanced,1,Second role,,1,0,1\nAdvanced,2,Trade icon,2,4,1,3\n' +
      [1, 2, 3, 4, 5, 6]
        .map((space) => `Diverse,${space},Re-roll +1,,${space + 1},${Math.min(space - 1, 2)},${space}\n`)
        .join(''),
    'faces.Research.copies': 2,
    start_player: 'first-seat',
  };
  await openTable(page, { game: 'emdice', options });
  await myTurn(page);
  await expect(board(page).locator('.emdice-track')).toHaveText([/Advanced/, /Diverse/]);
  await expect(board(page).locator('.emdice-space')).toHaveCount(8);
  await expect(board(page).getByRole('img', { name: /^A die has .* and 2 Research/ })).toBeVisible();
  await picture(page, 'emdice');
  await expectAccessible(page);
  await expectFits(page);
  await open(page, /settle the Advanced start planet Home/).click();
  await expect(
    page
      .getByRole('region', { name: "Player 1's empire" })
      .getByRole('img', { name: /^Face up. Home, Advanced planet: Extra die/ }),
  ).toBeVisible();
  await page.setViewportSize(phone);
  await myTurn(page);
  await picture(page, 'emdice-phone');
  await expectFits(page);
});
