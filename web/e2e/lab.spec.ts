import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { board, expect, expectAccessible, phone, test } from './fixtures';

const findings = (page: Page) => page.locator('.lab-sentence');
const field = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });

async function ask(page: Page, game: string, question: RegExp) {
  await page.goto(`/lab/new/${game}`);
  await page.getByRole('radio', { name: question }).check();
  await field(page, 'Bots').selectOption('random');
}

test('a guest is told that the Lab is not theirs', async ({ page }) => {
  await page.goto('/lab');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText("The Lab is the owner's");
  expect((await page.request.post('/api/lab/built-in/alea')).status()).toBe(401);
});

test.describe('the owner', () => {
  test.beforeEach(({ page, server }) => page.goto(server.ownerLink));

  test('changes a rule, reads what it does, and plays it', async ({ page }) => {
    await page.getByRole('link', { name: 'Lab' }).click();
    await page.getByRole('link', { name: 'Ask a question about Pig' }).click();
    await page.getByRole('radio', { name: /What does a change do/ }).check();
    await field(page, 'Bots').selectOption('random');
    await page.getByRole('radio', { name: '3', exact: true }).check({ force: true });
    const change = page.getByRole('group', { name: 'The change' });
    await change.getByText('Change the rules').click();
    await change.getByLabel('Goal').fill('5000');
    await page.getByRole('button', { name: 'Find out' }).click();
    await expect(page.getByRole('alert')).toContainText('goal=5000: must be 2 to 1000');
    await expectAccessible(page);

    await change.getByLabel('Goal').fill('30');
    await page.getByRole('button', { name: 'Find out' }).click();
    await expect(findings(page).first()).toContainText(/goal=30 shortens the game/);
    await expect(page.getByRole('img', { name: /^Chart/ }).first()).toBeVisible();
    await expectAccessible(page);
    await page.setViewportSize(phone);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    expect((await page.getByRole('heading', { level: 1 }).boundingBox())?.width).toBeGreaterThan(phone.width / 2);

    await page.getByRole('button', { name: 'Play these rules' }).click();
    await expect(page.getByLabel('Goal')).toHaveValue('30');
    await expect(page.getByRole('radio', { name: '3', exact: true })).toBeChecked();
  });

  test('opens an example on the board, from the page and from a saved report', async ({ page, newDevice }, info) => {
    await ask(page, 'alea', /Is it sound/);
    await page.getByRole('textbox', { name: 'Games' }).fill('40');
    await field(page, 'Look at').selectOption('moves');
    await page.getByRole('button', { name: 'Find out' }).click();
    await page.getByRole('link', { name: /A typical game/ }).click();
    await expect(board(page)).toContainText(/Castrum/i);
    await page.goBack();

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Save the report' }).click();
    const file = info.outputPath('report.html');
    await (await download).saveAs(file);
    await page.getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('button', { name: 'Delete it for good' }).click();
    await expect(page).toHaveURL(/\/lab$/);

    const reader = await newDevice();
    await reader.goto(pathToFileURL(file).href);
    await expectAccessible(reader);
    await reader.getByRole('link', { name: /The highest/ }).click();
    await expect(board(reader)).toContainText(/Castrum/i);
    await reader.goto('/lab/example#cut-short');
    await expect(reader.getByText('The link is damaged')).toBeVisible();
  });

  test('sees progress, cancels, and carries on', async ({ page }) => {
    await ask(page, 'pig', /How does it move/);
    await page.getByRole('textbox', { name: 'Games' }).fill('50000000');
    await page.getByRole('button', { name: 'Find out' }).click();
    await expect(page.getByText(/Games: [1-9][\d,]* of/)).toBeVisible();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText(/Cancelled after/)).toBeVisible();
    await page.getByRole('button', { name: 'Carry on' }).click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByRole('link', { name: 'Lab' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'move with goal' })).toContainText('cancelled');
    await expectAccessible(page);
  });

  test('runs a study file, whose words stay words', async ({ page }) => {
    const run = (text: string) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 's.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
    await page.goto('/lab');
    await run('format: 1\ngame: pig\nsteps:\n  - do: report\n    gmes: 10\n');
    await expect(page.getByRole('alert')).toContainText(/gmes.*games/);
    await run('format: 1\ngame: kuhn\nsteps:\n  - {do: report, games: 50, question: "<img src=x> fair?"}\n');
    await expect(page.getByRole('heading', { name: '<img src=x> fair?' })).toBeVisible();
  });
});
