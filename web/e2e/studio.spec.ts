import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { board, expect, expectAccessible, expectFits, playToEnd, test } from './fixtures';
import { expectLayoutHolds } from './layout';
import { Server } from './server';
import {
  button,
  cell,
  checked,
  codeLine,
  drawnCard,
  drop,
  flower,
  goTo,
  mistakes,
  openItem,
  pickCell,
  save,
  savedWork,
  spices,
  status,
  typeInCell,
} from './studio';
import { tapper } from './tabletop';

test('a spreadsheet becomes a played, tested and printed game', async ({ page, server }) => {
  await page.goto(server.ownerLink);
  await page.getByRole('link', { name: 'Studio' }).click();
  const start = page.getByRole('heading', { name: 'Start from your spreadsheet' });
  await expect(start).toBeVisible();
  await expectFits(page);
  await drop(start, 'spices.csv', spices);
  await expect(cell(page, 3, 0)).toHaveText('Saffron');

  await goTo(page, 'Table');
  await page.getByRole('button', { name: /^rounds/ }).click();
  await page.getByLabel('Default').fill('2');
  await goTo(page, 'Cards');
  await pickCell(page, 3, 1);
  await expect(page.getByAltText('Saffron, as it will print')).toBeVisible();
  const plain = await drawnCard(page);
  await drop(page.locator('.studio-card figure'), 'flower.svg', flower);
  await expect(status(page)).toHaveText('Version 2, saved');
  await expect(cell(page, 3, 5)).toHaveText('flower.svg');
  await expect.poll(() => drawnCard(page)).not.toBe(plain);

  await typeInCell(page, 3, 1, '4');
  await button(page, 'Play').click();
  await expect(page.getByText('Test of version 3')).toBeVisible();
  await button(page, 'Faster bots').click();
  await playToEnd(page, tapper(page));

  await button(page, 'Edit').click();
  // A few games keep the test short.
  await page.route('**/compare', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), games: 100 } }),
  );
  await button(page, 'What did this change?').click();
  await expect(page.locator('.studio-notes').first()).toHaveText(/^Saffron: price 3 → 4$/i);
  await expect(page.getByRole('region', { name: 'The answer' })).toContainText('The bots have finished.', {
    timeout: 90_000,
  });
  await expect(page.getByRole('region', { name: 'The answer' })).toContainText('3 → 4');
  await expect(page.getByRole('link', { name: /^Version 3/ })).toContainText('1 study');

  await expect(page.getByRole('region', { name: 'The answer' })).not.toContainText(/version [0-9a-f]{6}/);
  await page.getByRole('button', { name: /^Bots/ }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('version 3');
  await page.keyboard.press('Escape');

  await button(page, 'Print').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download the PDF').click();
  const pdf = await downloading;
  expect(pdf.suggestedFilename()).toBe('spices-3.pdf');
  expect(readFileSync(await pdf.path(), 'latin1')).toMatch(/^%PDF/);
});

test('nothing typed is lost to a reload, a dropped connection, a second tab or another browser', async ({
  page,
  server,
  newDevice,
}) => {
  const name = await openItem(page, server, 'cards/goods');
  await typeInCell(page, 1, 2, '21');
  await page.reload();
  await expect(cell(page, 1, 2)).toHaveText('21');

  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await typeInCell(tab, 2, 2, '22');
  await expect(cell(page, 2, 2)).toHaveText('22');
  await tab.close();

  await server.kill();
  await typeInCell(page, 3, 2, '23');
  await button(page, 'Save').click();
  await expect(status(page)).toContainText('No connection. Your changes are kept in this browser.');
  await server.start();

  const other = await newDevice();
  await other.request.get(server.ownerLink);
  await other.goto(page.url());
  await typeInCell(other, 1, 3, '31');
  await save(other, 2);
  await expect(status(page)).toContainText('Saving joins them with version 2.');
  await save(page, 3);
  const numbers = async () =>
    (await savedWork(page, name)).sheets
      .find(({ key }) => key === 'goods')
      ?.rows.slice(0, 3)
      .map((row) => row.slice(2, 4));
  expect(await numbers()).toEqual([
    ['21', '31'],
    ['22', '2'],
    ['23', '3'],
  ]);

  await expect(cell(other, 3, 2)).toHaveText('23');
  await typeInCell(page, 3, 3, '41');
  await typeInCell(other, 3, 3, '42');
  await save(other, 4);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('Tea: points 3 → 42');
  await button(page, 'Save mine').click();
  await expect(status(page)).toHaveText('Version 5, saved');
  expect((await numbers())?.[2]).toEqual(['23', '41']);
});

test('forms add a zone, a counter and an option, beside the table that they make', async ({ page, server }) => {
  const name = await openItem(page, server, 'table');
  const add = async (what: string, called: string) => {
    await page.getByLabel(`Name of a new ${what}`).fill(called);
    await page.keyboard.press('Enter');
    return page.getByRole('group', { name: new RegExp(`^The ${what} `) }).last();
  };
  const zone = await add('zone', 'Sea chart');
  await zone.getByLabel('Kind').selectOption('grid');
  await zone.getByLabel('Columns').fill('3');
  await expect(board(page).locator('.tt-space')).toHaveCount(12);
  await (await add('counter', 'Fame')).getByLabel('Starts at').fill('17');
  await expect(board(page)).toContainText('17');
  await (await add('option', 'Storms')).getByLabel('What it does').fill('Storms: how many # a game has.');
  await save(page, 2);
  const { design, loads } = await savedWork(page, name);
  expect(loads).toBe(true);
  expect(design?.zones.at(-1)).toMatchObject({ name: 'sea_chart', fields: { kind: 'grid', columns: '3', rows: '4' } });
  expect(design?.options.at(-1)?.fields).toEqual({ default: '1', help: 'Storms: how many # a game has.' });
  await expectAccessible(page);
  await expectLayoutHolds(page, 'The studio’s table', { smallest: true });
});

test('a version is named, handed to testers, gets their notes, and is restored', async ({
  page,
  server,
  newDevice,
}) => {
  const name = await openItem(page, server, 'rulebook', { example: 'harbour', title: 'Night Harbour' });
  await codeLine(page, '#').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' by <b>night</b>');
  await expect(page.getByRole('region', { name: 'The rulebook as players see it' })).toContainText('by night');
  await goTo(page, 'Table');
  await page.getByRole('button', { name: /^rounds/ }).click();
  await page.getByLabel('Default').fill('1');
  await checked(page);
  await button(page, 'Testers').click();
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Testers’ link').inputValue();
  await page.keyboard.press('Escape');

  const tester = await newDevice();
  await tester.goto(`/studio/${name}`);
  await expect(tester.getByRole('heading', { name: 'The studio is for this server’s owner' })).toBeVisible();
  await tester.goto(link);
  await expect(tester.getByRole('article', { name: 'Rulebook' })).toContainText('by night');
  await expectAccessible(tester);
  await tester.getByLabel('Your name').fill('Ada');
  await tester.getByRole('radio', { name: '2' }).check();
  await button(tester, 'Start the game').click();
  await button(tester, 'Play').click();
  await expect(button(tester, 'Show all')).toBeHidden();
  await button(tester, 'Faster bots').click();
  await tester.getByRole('tab', { name: 'Notes' }).click();
  await tester.getByRole('tabpanel').getByRole('textbox').fill('One round is too short.');
  await tester.keyboard.press('Enter');
  await playToEnd(tester, tapper(tester));

  await goTo(page, 'Versions');
  await expect(page.getByText('One round is too short.')).toBeVisible();
  await page.getByLabel('Name of this version').fill('Short game');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: /^2\. Short game/ })).toContainText('1 playtest');
  await expectAccessible(page);
  await expectLayoutHolds(page, 'The studio’s versions', { smallest: true });
  await page.getByRole('link', { name: /^Version 1/ }).click();
  await button(page, 'Restore').click();
  await expect(status(page)).toHaveText('Version 3, saved');
  await expect(page.locator('.studio-notes').first()).toContainText('1 → 14');

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Zip' }).click();
  const zip = await downloading;
  await button(page, 'Testers').click();
  await button(page, 'Make it private…').click();
  await button(page, 'End the link').click();
  await expect(button(page, 'Make the link')).toBeVisible();
  await tester.goto(link);
  await expect(tester.getByRole('heading', { name: 'This link did not open' })).toBeVisible();

  await page.goto('/studio');
  const file = { name: 'again.zip', mimeType: 'application/zip', buffer: readFileSync(await zip.path()) };
  await page.locator('input[type=file]').setInputFiles(file);
  await checked(page);
  const again = await savedWork(page, new URL(page.url()).pathname.split('/')[2] ?? '');
  expect(again.item.name).not.toBe(name);
  expect(again.texts).toEqual((await savedWork(page, name)).texts);
});

test('a folder and the page follow each other', async ({ page }) => {
  const folder = test.info().outputPath('quay');
  cpSync(new URL('../../prototypes/harbour', import.meta.url), folder, { recursive: true });
  const goods = join(folder, 'goods.csv');
  const server = new Server();
  try {
    await server.start(['open', folder]);
    await page.goto(server.ownerLink);
    await expect(page).toHaveURL(/\/studio\/quay/);
    await typeInCell(page, 2, 2, '8');
    writeFileSync(goods, readFileSync(goods, 'utf8').replace('Salt,Good,1', 'Salt,Good,7'));
    await expect(status(page)).toContainText('Saving joins them with version 2.');
    await save(page, 3);
    await expect(cell(page, 1, 2)).toHaveText('7');
    await expect.poll(() => readFileSync(goods, 'utf8')).toMatch(/Salt,Good,7,.*\nWool,Good,8,/);
    writeFileSync(join(folder, 'rules.star'), 'def play():\n    fish()\n');
    await expect(mistakes(page)).toContainText('rules.star, line 2');
  } finally {
    await page.close();
    await server.remove();
  }
});

test('one click leads from a changed card to a table', async ({ page, server }) => {
  await openItem(page, server, 'cards/goods');
  const times: number[] = [];
  for (let cost = 2; cost < 7; cost++) {
    await typeInCell(page, 1, 2, String(cost));
    await checked(page);
    const time = await button(page, 'Play').evaluate(async (play: HTMLElement) => {
      const start = performance.now();
      play.click();
      while (!document.querySelector('.table-board [data-pick="open"]')) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    times.push(Math.round(time));
    await expect(page.getByText(`Test of version ${cost}`)).toBeVisible();
    await button(page, 'Edit').click();
  }
  console.log(`Milliseconds from Play to a move that can be made: ${times.join(' ')}`);
});
