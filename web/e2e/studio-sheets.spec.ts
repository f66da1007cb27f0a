import { parseCopied, withPasted } from '../src/app/studio/sheets/cells';
import { board, expect, expectAccessible, test } from './fixtures';
import { expectLayoutHolds } from './layout';
import {
  button,
  cell,
  checked,
  drop,
  flower,
  mistakes,
  openItem,
  paste,
  pickCell,
  save,
  savedWork,
  spices,
  status,
  typeInCell,
} from './studio';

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
