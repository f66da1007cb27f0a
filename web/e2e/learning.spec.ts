import { board, expect, tableOf, test } from './fixtures';

test('a learned bot takes a seat, and the lab names the model that it chose', async ({ page, server }) => {
  await page.goto(server.ownerLink);
  await page.goto('/new/pig');
  await page.getByLabel('Seat 2').selectOption('Learned bot');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(board(page)).toBeVisible();
  expect((await tableOf(page)).seats[1]).toMatchObject({ bot: 'learned' });

  await page.goto('/lab/new/pig');
  await expect(page.getByRole('combobox', { name: 'Bots', exact: true })).toHaveValue('');
  await page.getByRole('combobox', { name: 'Bots', exact: true }).selectOption('Learned');
  await page.getByRole('textbox', { name: 'Games' }).fill('20');
  await page.getByRole('button', { name: 'Find out' }).click();
  await expect(page.getByText(/learned bots · model [0-9a-f]{12}/).first()).toBeVisible({ timeout: 30_000 });
});
