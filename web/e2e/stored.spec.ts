import { readFileSync } from 'node:fs';
import { board, expect, expectAccessible, test } from './fixtures';

const sample = readFileSync(new URL('../../cmd/lusory/testdata/schema-3/sample.zip', import.meta.url));

test("a friend plays the owner's prototype, which no list shows them", async ({ page, server, newDevice }) => {
  await page.goto(server.ownerLink);
  expect((await page.request.post('/api/prototypes?name=quay', { data: sample })).status()).toBe(201);
  await page.goto(`${server.ownerLink}&game=quay`);
  await page.getByLabel('Seat 2').selectOption('open');
  await page.getByText('Change the rules').click();
  await page.getByText('Goods: each number').click();
  await page.getByLabel('Saffron: cost').fill('2');
  await expectAccessible(page);
  const creating = page.waitForResponse('**/api/tables');
  await page.getByRole('button', { name: 'Start the game' }).click();
  const { id, invitation } = await (await creating).json();

  const friend = await newDevice();
  await friend.goto(server.url);
  await expect(friend.getByRole('link', { name: 'Hearts' })).toBeVisible();
  await expect(friend.getByText('Sample Quay')).toHaveCount(0);
  await friend.goto(server.url + invitation);
  await expect(friend.getByRole('heading', { name: 'A game of Sample Quay' })).toBeVisible();
  await friend.getByRole('textbox').fill('Bo');
  await friend.keyboard.press('Enter');
  await expect(board(friend)).toBeVisible();
  await friend.getByRole('dialog', { name: 'How to win Sample Quay' }).getByRole('button', { name: 'Play' }).click();
  await friend.getByRole('tab', { name: 'Rules' }).click();
  await expect(friend.getByText('Goods Saffron cost: 2')).toBeVisible();
  await expect(friend.getByText('Then sail.')).toBeVisible();
  await friend.goto(`${server.url}/rules/quay/${id}`);
  await expect(friend.getByText('Then sail.')).toBeVisible();
});
