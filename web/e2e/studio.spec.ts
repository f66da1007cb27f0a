import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseCopied, withPasted } from '../src/app/studio/sheets/cells';
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  glowing,
  myTurn,
  playToEnd,
  prompt,
  tableOf,
  test,
} from './fixtures';
import { expectLayoutHolds } from './layout';
import { Server } from './server';
import {
  button,
  cell,
  checked,
  codeLine,
  drawnCard,
  drop,
  goTo,
  lineBelow,
  mistakes,
  openItem,
  paste,
  pickCell,
  save,
  savedWork,
  status,
  typeInCell,
} from './studio';
import { tapper } from './tabletop';

const spices = `Spice,Price,Victory Points,What it does,Qty
Pepper,1,1,Common and hot.,10
Clove,3,3,Worth a voyage.,8
Saffron,3,6,Worth its weight.,6
`;
const flower =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>';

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

test('copied cells are read as spreadsheets write them', () => {
  expect(parseCopied('a\t\tb\r\n"two\r\nlines"\t"say ""hi"""\t\r\n')).toEqual([
    ['a', '', 'b'],
    ['two\nlines', 'say "hi"', ''],
  ]);
  expect(parseCopied('"Ahoy"\t"Ahoy," he said\t6" nail\n"open')).toEqual([
    ['"Ahoy"', '"Ahoy," he said', '6" nail'],
    ['"open'],
  ]);
});

test('cells that are copied with two alike headings fill both columns', () => {
  const headings = ['Name', 'Cost', 'Cost'];
  const [rows] = withPasted([headings], { top: 1, left: 0, bottom: 1, right: 0 }, [headings, ['Salt', '1', '2']]);
  expect(rows).toEqual([headings, ['Salt', '1', '2']]);
});

test('a dropped sheet joins the others in their folder, and a dropped picture replaces its namesake', async ({
  page,
  server,
}) => {
  const name = await openItem(page, server, 'files');
  const { files } = await savedWork(page, name);
  const sheets = files.map(({ path }) => path).filter((path) => path.endsWith('.csv'));
  const uploads = [{ path: 'art/goods/flower.svg', data: btoa(flower) }];
  for (const path of sheets) {
    const file = await page.request.get(`/api/studio/items/${name}/files/${path}`);
    uploads.push({ path: `data/${path}`, data: (await file.body()).toString('base64') });
  }
  await page.request.post(`/api/studio/items/${name}/saves`, { data: { base: 1, remove: sheets, uploads } });
  await expect(status(page)).toHaveText('Version 2, saved');

  await drop(mistakes(page), 'spices.csv', spices);
  await expect(status(page)).toHaveText('Version 3, saved');
  await drop(mistakes(page), 'flower.svg', flower.replace('red', 'blue'));
  await expect(status(page)).toHaveText('Version 4, saved');
  const work = await savedWork(page, name);
  expect.soft(work.sheets.map(({ file }) => file)).toEqual([...sheets, 'spices.csv'].sort().map((it) => `data/${it}`));
  expect(work.save.notes).toEqual(['art/goods/flower.svg was replaced']);
});

test('the grid takes a paste, and undoes it', async ({ page, server }) => {
  const name = await openItem(page, server, 'cards/goods');
  const before = (await savedWork(page, name)).sheets.find(({ key }) => key === 'goods')?.rows ?? [];
  await pickCell(page, 1, 2);
  await paste(page, '7\t8\n9\t10\n');
  await expect(cell(page, 2, 3)).toHaveText('10');
  await page.keyboard.press('Delete');
  await expect(cell(page, 2, 3)).toHaveText('');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(status(page)).toHaveText('Version 1, saved');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await typeInCell(page, 3, 0, 'A slip');
  await page.keyboard.press('Escape');

  // Copied with their headings, cells find their columns.
  await button(page, 'Add a row').click();
  await paste(page, 'Copies\tName\tText\tWeight\n2\tAmber\t"Old,\nand ""rare"""\t5');
  await save(page, 2);
  const goods = (await savedWork(page, name)).sheets.find(({ key }) => key === 'goods');
  expect(goods?.columns).toEqual(['Name', 'Kind', 'Cost', 'Points', 'Text', 'Copies', 'Weight']);
  expect(goods?.rows).toEqual([
    ['Salt', 'Good', '7', '8', 'Keeps the fish.', '11', ''],
    ['Wool', 'Good', '9', '10', 'Warm and plain.', '11', ''],
    ...before.slice(2).map((row) => [...row, '']),
    ['Amber', '', '', '', 'Old,\nand "rare"', '2', '5'],
  ]);
  await expectAccessible(page);
  await expectLayoutHolds(page, 'The studio’s cards');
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

test('a built-in game’s sheet is checked, and played on its own board', async ({ page, server }) => {
  await openItem(page, server, 'cards/patricians', { game: 'alea' });
  await typeInCell(page, 1, 1, '99');
  await expect(mistakes(page)).toContainText('Patricians, row 2: Red man 1, Copies');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('2');
  await button(page, 'Play').click();
  await expect(page.getByText('Test of version 2')).toBeVisible();
  await expect(board(page)).toContainText('Forum');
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

test('a sheet with odd columns, missing art and thousands of rows is put right in the page', async ({
  page,
  server,
}) => {
  await page.request.get(server.ownerLink);
  await page.goto('/studio');
  const rows = Array.from({ length: 2000 }, (_, i) => `Room ${i},${i % 7},Cosy,room.svg,draft`);
  await drop(button(page, 'Choose a file…'), 'rooms.csv', ['Name,Value,Feature,Art,State', ...rows].join('\n'));
  await expect(page.getByText(/^Art is missing.*Drop the files on this page\.$/)).toBeVisible();
  await drop(mistakes(page), 'room.svg', flower);
  await expect(status(page)).toHaveText('Version 2, saved');
  await expect(page.getByText(/^Art is missing/)).toBeHidden();

  await pickCell(page, 1, 2);
  await page.getByLabel('The column Feature is').selectOption('type');
  await checked(page);
  await pickCell(page, 1, 4);
  await page.getByLabel('The column State is').selectOption('hide');
  await pickCell(page, 2, 0);
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await expect(cell(page, 2000, 0)).toBeInViewport();
  await expect(cell(page, 0, 0)).toBeInViewport();
  await save(page, 3);
  const { sheets, design } = await savedWork(page, 'rooms');
  expect(sheets[0]?.roles?.type).toBe(2);
  expect(design?.looks[0]?.fields).toEqual({ hide: '[state]' });
});

test('one pasted column starts a game, and a sheet takes a paste without a click', async ({ page, server }) => {
  await page.request.get(server.ownerLink);
  await page.goto('/studio');
  await expect(page.getByRole('heading', { name: 'Start from your spreadsheet' })).toBeVisible();
  await paste(page, 'Number');
  await expect(page.getByText('To start from cells, copy several')).toBeVisible();
  await paste(page, 'Number\n1\n2\n3\n');
  await expect(cell(page, 0, 0)).toHaveText('Number');
  await expect(cell(page, 3, 0)).toHaveText('3');
  await paste(page, '7');
  await expect(cell(page, 1, 0)).toHaveText('7');

  await button(page, 'New sheet').click();
  await page.getByLabel('What is on it?').fill('Cheques');
  await button(page, 'Add the sheet').click();
  await expect(page.getByLabel('Name of First card')).toBeFocused();
  await paste(page, 'Small\nLarge');
  await expect(cell(page, 2, 0)).toHaveText('Large');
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
