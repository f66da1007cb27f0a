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

/** Sends the form, cancels the study that it starts, and returns what it asked. */
async function started(page: Page) {
  const [reply] = await Promise.all([
    page.waitForResponse('**/api/lab/studies'),
    page.getByRole('button', { name: 'Find out' }).click(),
  ]);
  expect(reply.ok(), await reply.text()).toBe(true);
  await page.request.post(`/api/lab/studies/${(await reply.json()).id}/cancel`);
  await expect(page).toHaveURL(/studies/);
  return reply.request().postDataJSON();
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
    await expect(findings(page).first()).toContainText(/goal to 30 shortens the game/);
    await expect(page.getByRole('img', { name: /^Chart/ }).first()).toBeVisible();
    await expectAccessible(page);
    await page.setViewportSize(phone);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    expect((await page.getByRole('heading', { level: 1 }).boundingBox())?.width).toBeGreaterThan(phone.width / 2);

    await page.getByRole('button', { name: 'Play these rules' }).click();
    await expect(page.getByLabel('Goal')).toHaveValue('30');
    await expect(page.getByRole('radio', { name: '3', exact: true })).toBeChecked();
  });

  test('asks for a change back to a default, and finds the form again after Back', async ({ page }) => {
    await ask(page, 'dvorak', /What does a change do/);
    for (const summary of await page.getByText('Change the rules').all()) await summary.click();
    const [changed, before] = [page.getByLabel('Hand size').first(), page.getByLabel('Hand size').last()];
    await before.fill('7');
    await expect(changed).toHaveValue('7');
    await changed.fill('5');
    await field(page, 'Variant').last().selectOption('before-doubling');
    await field(page, 'Variant').first().selectOption('');
    await page.getByRole('textbox', { name: 'Games' }).fill('1,000');
    expect((await started(page)).steps[0]).toMatchObject({
      games: 1000,
      variant: 'before-doubling',
      set: { hand_size: '7' },
      against: [{ hand_size: '5', variant: 'none' }],
    });
    await page.goBack();
    await expect(before).toHaveValue('7');
    await expect(page.getByRole('textbox', { name: 'Games' })).toHaveValue('1,000');
  });

  test("asks which of a prototype's costs are fair", async ({ page }) => {
    await ask(page, 'harbour', /Which numbers are fair/);
    expect(await started(page)).toMatchObject({ steps: [{ do: 'balance', column: 'goods.cost' }] });
  });

  test('asks how to beat the table, where there are opponents', async ({ page }) => {
    await ask(page, 'harbour', /beat the table/);
    expect(await started(page)).toMatchObject({ steps: [{ do: 'exploit', bots: ['random'] }] });
    await ask(page, 'brushfire', /Is it sound/);
    await expect(page.getByRole('radio', { name: /beat the table/ })).toHaveCount(0);
  });

  test('sweeps the decks that were picked, from the studio too', async ({ page }) => {
    const { deck } = await (await page.request.get('/api/decks/built-in/lighthouse')).json();
    for (const name of ['Beacon', 'Harbour; light']) {
      await page.request.post('/api/studio/items', { data: { deck: JSON.stringify({ ...deck, name }) } });
    }
    await page.goto('/lab');
    await page.getByRole('link', { name: 'Ask a question about Beacon' }).click();
    await page.getByRole('radio', { name: /How does it move/ }).check();
    await page.getByRole('checkbox', { name: 'Roman politics' }).uncheck();
    await page.getByRole('checkbox', { name: 'Pirates' }).uncheck();
    await field(page, 'Add another').selectOption('studio:harbour-light');
    await expect(page.getByRole('checkbox', { name: 'Harbour; light v1' })).toBeChecked();
    await expectAccessible(page);
    const { steps, documents } = await started(page);
    expect([steps[0].set, steps[0].vary]).toEqual([{}, ['deck=lighthouse;Beacon v1;Harbour light v1']]);
    expect(documents['Beacon v1']).toContain('name: Beacon');

    await ask(page, 'beacon', /Is it sound/);
    await started(page);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Beacon, version 1');
    for (const name of ['beacon', 'harbour-light']) await page.request.delete(`/api/studio/items/${name}`);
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
    await page.getByRole('button', { name: 'Delete' }).dblclick();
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

  test('reads a verdict, takes its next step, and saves the mended sheet as a version', async ({ page }) => {
    const item = await (
      await page.request.post('/api/studio/items', { data: { title: 'Quay', example: 'harbour' } })
    ).json();
    const name = item.item.name;
    await page.request.post(`/api/studio/items/${name}/saves`, {
      data: { base: 1, set: { 'goods.Salt.points': 30 } },
    });
    const steps = [{ do: 'report', games: 600 }];
    const data = { format: 1, game: name, bots: 'random', set: { rounds: 3 }, confirm: false, steps };
    const { id } = await (await page.request.post('/api/lab/studies', { data })).json();
    await page.goto(`/lab/studies/${id}`);
    const worst = page.getByRole('list', { name: 'Flaws, worst first' }).getByRole('listitem').first();
    await expect(worst).toContainText('Salt is too strong');
    await expectAccessible(page);
    await worst.getByRole('button', { name: 'Which numbers would mend it?' }).click();
    await expect(page).not.toHaveURL(new RegExp(id));
    await page.request.delete(`/api${new URL(page.url()).pathname}`);

    const balance = { ...data, steps: [{ do: 'balance', column: 'goods.points', games: 300 }] };
    await page.goto(
      `/lab/studies/${(await (await page.request.post('/api/lab/studies', { data: balance })).json()).id}`,
    );
    await expect(findings(page).first()).toContainText('Salt from 30 to', { timeout: 90_000 });
    await page.getByRole('button', { name: 'Save as a new version' }).click();
    await expect(page).toHaveURL(new RegExp(`/studio/${name}`));
  });

  test("keeps a built-in game's balanced sheet as a version", async ({ page }) => {
    const steps = [{ do: 'balance', column: 'senate.points', games: 120 }];
    const data = { format: 1, game: 'alea', bots: 'random', set: { 'senate.Laurels.points': 20 }, steps };
    const { id } = await (await page.request.post('/api/lab/studies', { data })).json();
    await page.goto(`/lab/studies/${id}`);
    await expect(findings(page).first()).toContainText('Laurels from 20 to');
    await page.getByRole('button', { name: 'Save as a new version' }).click();
    await expect(page).toHaveURL(/studio\/my-alea/);
    const item = `/api/studio/items/${new URL(page.url()).pathname.split('/')[2]}`;
    const proposed = await (await page.request.get(`/api/lab/studies/${id}/export?format=sheet`)).text();
    expect(await (await page.request.get(`${item}/files/senate.csv`)).text()).toBe(proposed);
    await page.request.delete(item);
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

  test('follows a study when each answer is slower than the page asks', async ({ page }) => {
    await ask(page, 'pig', /Is it sound/);
    await page.getByRole('textbox', { name: 'Games' }).fill('40');
    let answers = 0;
    await page.route(/\/api\/lab\/studies\/\w+$/, async (route) => {
      const json = await (await route.fetch()).json();
      await new Promise((resolve) => setTimeout(resolve, 800));
      // So small a study may be done before the page first asks.
      await route.fulfill({ json: answers++ === 0 ? { ...json, state: 'waiting' } : json });
    });
    await page.getByRole('button', { name: 'Find out' }).click();
    await expect(page.getByText('The study is done.')).toBeAttached();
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
