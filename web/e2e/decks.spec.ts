import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { Table } from '../src/app/api.gen';
import type { Workshop } from '../src/app/decks/decks.gen';
import { type Context, readPhrase, startPhrase, writePhrase } from '../src/app/decks/phrases';
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  laptop,
  myTurn,
  openTable,
  phone,
  prompt,
  tableOf,
  test,
} from './fixtures';

const orchard = `Name,Type,Text,Copies,Artist
Sapling,Thing - Tree,It <b>grows</b>.,14,Me
Axe,Action,Fell a rival's Tree.,6,Me
Harvest,Action,"If you have three Trees, you win.",3,Me
`;

const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const menu = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const printed = (page: Page) => page.locator('.decks-printed svg');

/** Checks the page as it stands, and leaves its pictures among the test's results. */
async function inspect(page: Page, name: string) {
  await expectAccessible(page);
  await expectFits(page);
  for (const size of [phone, laptop]) {
    await page.setViewportSize(size);
    await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}.png`), fullPage: true });
  }
}

async function downloaded(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function drop(page: Page, name: string, text: string) {
  await expect(page.getByRole('heading', { name: 'Import a deck' })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('a pasted sheet gets its effects from menus, outlasts a reload, prints, and is played by a bot', async ({
  page,
}) => {
  await page.goto('/decks');
  await page.getByLabel('Or paste cells').fill(orchard.replace('14', '5000'));
  await button(page, 'Import the text').click();
  await expect(page.getByRole('alert')).toContainText('2 (Sapling): copies: 5000: must be 0 to 2000');
  await inspect(page, 'list');
  await page.getByLabel('Or paste cells').fill(orchard);
  await button(page, 'Import the text').click();
  await expect(page.locator('.decks-notes')).toContainText('Artist');
  await expect(printed(page)).toContainText('It <b>grows</b>.');
  await page.getByLabel('Artist').fill('You');
  await expect(printed(page)).toContainText('Artist: You');
  await expect(page.getByText('need effects on Sapling, Axe and Harvest')).toBeVisible();

  await page.getByLabel('It needs none').check();
  await button(page, /^Harvest/).click();
  await button(page, 'Add an effect').click();
  await menu(page, 'Do').selectOption('win the game');
  await button(page, 'Add a condition').click();
  await menu(page, 'If: number').selectOption('3');
  await menu(page, 'If: kind').selectOption('Tree');
  await button(page, /^Axe/).click();
  await button(page, 'Add an effect').click();
  await menu(page, 'Do').selectOption('destroy {things}');
  await menu(page, 'Do: things').selectOption('the target');
  await expect(page.locator('.decks-effect .decks-mistake')).toContainText('target');
  await inspect(page, 'mistake');
  await button(page, 'Add a target').click();
  await menu(page, 'Target').selectOption("an opponent's {kind}");
  await menu(page, 'Target: kind').selectOption('Tree');
  await page.getByLabel('Copies of Axe').fill('4');

  await page.reload();
  await expect(page.getByRole('heading', { name: 'No mistakes' })).toBeVisible();
  const file = await downloaded(page, 'YAML');
  expect(file).toMatch(
    /copies: 4\n.*\n +fields:\n.*Artist.*\n.*\n +- target: an opponent's Tree\n +do: destroy the target/,
  );
  expect(file).toMatch(/if: you control 3 Tree\n +do: win the game/);
  expect(await downloaded(page, 'CSV')).toContain('"Axe","Action","4"');
  await page.getByLabel('Flavour').fill('\u{10fffd}');
  expect(await downloaded(page, 'PDF')).toMatch(/^%PDF/);
  await expect(page.getByRole('alert')).toContainText('Sapling: the fonts have no glyph for "\\U0010fffd", so');

  await button(page, 'Choose the seats…').click();
  await expect(menu(page, 'Seat 2')).toHaveValue('bot:easy');
  await page.goBack();
  await button(page, 'Play it').click();
  await expect(board(page)).toContainText(/Sapling|Axe|Harvest/);
});

test('phrases that hold phrases are menus too, and a card says how it plays', async ({ page }) => {
  await page.goto('/decks');
  await button(page, 'Copy Pirates').click();
  await button(page, /^Liar's Dice/).click();
  await expect(menu(page, 'Do 2')).toHaveValue('if {if} then {do}');
  await menu(page, 'Do 2: if: comparison').selectOption('more than');
  await menu(page, 'Do 2: do').selectOption('{do} for each {amount}');
  await menu(page, 'Do 2: do: amount: kind').selectOption('Ship');
  await expect(page.locator('.decks-sentence')).toContainText(
    'Roll a die; if the roll is more than 4 then draw 3 cards for each Ship you control; otherwise discard 1 card.',
  );
  await expect(page.getByRole('heading', { name: 'No mistakes' })).toBeVisible();
  await inspect(page, 'nested');
});

test('a sheet of texts is one click from a table with a seat for a friend', async ({ page }) => {
  await page.goto('/decks');
  await drop(page, 'Orchard.csv', orchard);
  await button(page, 'Play it').click();
  await expect(board(page)).toContainText(/Sapling|Axe|Harvest/);
  expect((await tableOf(page)).invitation).toContain('/join/');
  await inspect(page, 'waiting');
});

test("the owner's deck outlives its browser, and is compared with its original", async ({
  page,
  server,
  newDevice,
}) => {
  await page.goto('/decks');
  await button(page, 'Copy Lighthouse').click();
  await page.getByLabel('Copies of Stone').fill('24');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  const before = page.url();
  await page.goto(server.ownerLink);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('lusory.deck.');
  await page.goto(before);
  await expect(page.getByText('Saved as version 2.')).toBeVisible();

  const other = await newDevice();
  await other.goto(server.ownerLink);
  await other.getByRole('link', { name: 'Decks' }).click();
  await other.getByRole('link', { name: 'My Lighthouse' }).click();
  await expect(other.getByLabel('Copies of Stone')).toHaveValue('24');
  await other.route('**/api/studio/**', (route) => route.abort());
  await other.getByLabel('Copies of Stone').fill('30');
  await page.getByLabel('Copies of Stone').fill('20');
  await expect(other.getByRole('alert')).toContainText('This browser keeps your changes');
  await expect(page.getByText('Saved as version 3.')).toBeVisible();
  await other.unrouteAll();
  await other.reload();
  await expect(other.getByRole('alert')).toContainText('changed in another tab');
  await button(other, 'Save mine over it').click();
  await expect(other.getByText('Saved as version 4.')).toBeVisible();

  await button(other, 'Compare with the original').click();
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('My Lighthouse, version 4');
  await expect(other.getByRole('main')).toContainText(/Stone: copies \d+ → 30/);
  await other.request.delete(`/api${new URL(other.url()).pathname}`);
  await other.request.delete('/api/studio/items/my-lighthouse');
});

test('a deck may have the name of a property of every JavaScript object', async ({ page, server }) => {
  await page.goto(server.ownerLink);
  await page.request.post('/api/studio/items', { data: { deck: '{"format": 1, "name": "Constructor"}' } });
  await page.goto('/decks');
  await expect(page.getByRole('link', { name: 'Constructor' })).toBeVisible();
  expect.soft(await page.getByText('Not on the server').count()).toBe(0);
  await page.getByRole('link', { name: 'Constructor' }).click();
  await expect(page.getByText('Saved as version 1.')).toBeVisible();
  await page.request.delete('/api/studio/items/constructor');
});

test('the editor follows a rename, undoes anything, and tells of a deck that makes no game', async ({ page }) => {
  await page.goto('/decks');
  await button(page, 'Copy Lighthouse').click();
  await button(page, 'Stone').click();
  await page.getByLabel('Name', { exact: true }).fill('');
  await page.getByLabel('Name', { exact: true }).pressSequentially('A ruby');
  expect(await downloaded(page, 'YAML')).toMatch(/needs \w+ A ruby/);
  await expect(page.getByRole('heading', { name: 'No mistakes' })).toBeVisible();

  for (const name of ['Lighthouse', 'A ruby']) {
    await button(page, new RegExp(`^${name}( Mistake)?$`)).click();
    await button(page, 'Remove this card').click();
  }
  await button(page, 'Play it').click();
  await expect(page.getByRole('alert')).toContainText('unknown kind or Thing');
  await button(page, 'Put it back').first().click();
  await button(page, 'Put it back').click();
  await expect(page.getByRole('heading', { name: 'No mistakes' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);

  for (const copies of await page.getByLabel('Copies of').all()) await copies.fill('0');
  await page.getByLabel('Copies of A ruby').fill('3');
  await expect(page.locator('.decks-mistakes')).toContainText(/Not a game yet.*Nobody can win.*cannot be dealt/);
  await inspect(page, 'editor');
  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect(page.getByLabel('Copies of Stone')).not.toHaveValue(/^[03]$/);
  await expect(page.getByRole('heading', { name: 'No mistakes' })).toBeVisible();
});

test('the menus read every phrase that they write, and every phrase of the built-in decks', async ({ request }) => {
  const workshop: Workshop = await (await request.get('/api/decks')).json();
  for (const name of workshop.built_in) {
    const { deck } = await (await request.get(`/api/decks/built-in/${name}`)).json();
    const context: Context = { deck, workshop, problems: [] };
    for (const { name: section, phrases } of workshop.vocabulary) {
      for (const phrase of phrases)
        expect(readPhrase(section, startPhrase(phrase, context), context)?.phrase).toBe(phrase);
    }
    for (const { effects = [], lasting = [] } of [...context.deck.cards, ...(context.deck.titles ?? [])]) {
      for (const [section, texts] of [{ lasting }, ...effects].flatMap(Object.entries)) {
        for (const text of [texts].flat()) {
          const reading = readPhrase(section, text, context);
          expect(reading && readPhrase(section, writePhrase(reading), context)?.phrase, text).toBeDefined();
        }
      }
    }
  }
});

test('a full storage is told of, and costs no other deck', async ({ page }) => {
  await page.goto('/decks');
  await button(page, 'Copy Lighthouse').click();
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size > 0; n++) {
      try {
        localStorage.setItem(`filler${n}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.getByRole('link', { name: 'Decks' }).click();
  await drop(page, 'Orchard.csv', orchard);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await downloaded(page, 'YAML')).toContain('name: Orchard');
  await page.getByRole('link', { name: 'Decks' }).click();
  await button(page, 'Delete My Lighthouse').click();
  await button(page, 'Delete it').click();
  await page.reload();
  await expect(page.locator('.decks-kept a')).toHaveText(['Orchard']);
});

test('a new table takes a workbook, and says why bots cannot sit down', async ({ page }) => {
  await page.goto('/new/dvorak');
  await page.getByText('Change the rules').click();
  await page.locator('input[type="file"]').setInputFiles('e2e/castles.xlsx');
  await expect(page.getByText('no effects: Moat; Siege')).toBeVisible();
  await expect(menu(page, 'Seat 2')).toHaveValue('open');
});

test('two people play text-only cards by hand, vote a card in, and save the deck', async ({ page: ada, newDevice }) => {
  const deck = `${orchard}Gardener,Title,You plant first.,1,Me\n`;
  const { id, invitation = '' } = await openTable(ada, {
    game: 'dvorak',
    seats: ['me', 'open'],
    names: ['Ada', ''],
    options: { deck },
  });
  const bo = await newDevice();
  await bo.request.post(invitation.replace('/join', '/api/invitations'), { data: { name: 'Bo' } });
  await bo.goto(`/tables/${id}`);
  const told = async (words: string | RegExp) => {
    for (const page of [ada, bo]) await expect(page.locator('.table-lines')).toContainText(words);
  };
  const zone = (page: Page, id: string) => board(page).locator(`[data-zone="${id}"]`);
  const press = async (page: Page, ...names: string[]) => {
    for (const name of names) await button(page, name).click();
  };
  const pick = (page: Page, id: string, card: RegExp) => button(zone(page, id), card).first().click();
  const drag = async (page: Page, from: string, to: string) => {
    await myTurn(page);
    await zone(page, from).locator('.tt-piece').first().dragTo(zone(page, to), { force: true });
  };

  await zone(ada, 'pile').click();
  await press(ada, 'Search it…', 'Search the draw pile for Sapling');
  await told('takes Sapling');
  await pick(ada, 'hand.0', /Sapling/);
  await press(ada, 'Play it');
  await told('Ada plays Sapling.');
  await expect(zone(bo, 'latest')).toContainText('It grows.');
  await pick(bo, 'table.0', /^Sapling/);
  await press(bo, 'More…', 'Add 1: counters of Sapling');
  await told("Bo sets the counters on Ada's Sapling to 1.");
  await inspect(bo, 'menu');
  await bo.keyboard.press('Escape');
  await drag(bo, 'table.0', 'table.1');
  await told('to their side of the table');
  await drag(ada, 'titles', 'table.1');
  await told('Ada gives the title Gardener to Bo.');
  for (const id of ['hand.1', 'hand.0']) await button(zone(ada, id), 'Hand').press('Enter');
  await told("from Bo's hand to their hand");
  await pick(ada, 'hand.0', /Sapling|Axe|Harvest/);
  await press(ada, 'More…', 'Show to Bo');
  await expect(zone(bo, 'shown.0')).toContainText(/Sapling|Axe|Harvest/);
  await press(bo, 'Draw');
  await expect(ada.locator('.table-lines')).toContainText('Bo draws a card.');
  await expect(bo.locator('.table-lines')).toContainText(/Bo draws (Sapling|Axe|Harvest)/);

  await button(bo, 'Propose a card').click();
  await bo.getByLabel('Name', { exact: true }).fill('<i>Frost</i>');
  await menu(bo, 'Type').selectOption('Action');
  await bo.getByRole('textbox', { name: 'Text' }).fill('Every Tree loses a counter.');
  await inspect(bo, 'proposal');
  await button(bo, 'Put it to the vote').click();
  await expect(prompt(ada)).toContainText('Bo proposes 1 copy of the Action <i>Frost</i>');
  await expect(zone(ada, 'latest')).toContainText('Every Tree loses a counter.');
  await inspect(ada, 'vote');
  await button(prompt(ada), 'Vote for the card').click();
  await told('<i>Frost</i> joins the deck');

  await press(ada, 'Scores', 'Add 5: score of Bo');
  await told("Ada sets Bo's counters to 5.");
  await press(ada, 'Declare the winner…');
  await ada.getByRole('checkbox', { name: 'Bo' }).check();
  await button(ada, 'End the game').click();
  await button(bo, 'See the board').click();
  const saved = await downloaded(bo, 'Save the deck');
  await bo.goto('/decks');
  await drop(bo, 'deck.yaml', saved);
  await expect(bo.getByText('24 cards of 4 names')).toBeVisible();
});

test('a crowded manual table fits, and the floor passes a shared device', async ({ page }) => {
  const { yaml } = await (await page.request.get('/api/decks/built-in/roman-politics')).json();
  const deck = `${yaml}\n  - {name: Song, type: Action, text: Sing.}\n`;
  const names = ['Ada', 'Bo', 'Cy', 'Di'];
  const seats = names.map(() => 'me');
  const { id } = await openTable(page, { game: 'dvorak', seats, names, options: { deck, hand_size: 22 } });
  const send = async (seat: number, ...moves: string[]) => {
    const data = { seq: (await tableOf(page)).seq, moves };
    expect((await page.request.post(`/api/tables/${id}/moves?seat=${seat}`, { data })).ok()).toBe(true);
  };
  for (const seat of names.keys()) {
    const { moves }: Table = await (await page.request.get(`/api/tables/${id}?seat=${seat}`)).json();
    await send(seat, ...moves.flatMap(({ move }) => (move.startsWith('play') ? move : [])).slice(0, 14));
  }
  await send(2, "title 2 The Senate's Choice", 'turn 0', 'show all');
  await page.reload();
  const takeDevice = (name: string) =>
    page
      .getByRole('dialog', { name: `Pass the device to ${name}` })
      .locator('.primary')
      .click();
  await takeDevice('Ada');
  await expect(page.getByRole('region', { name: 'Seat 3: Cy' })).toContainText('showed');
  await inspect(page, 'crowded');
  await button(board(page), 'Scores').click();
  await button(page, 'Give the floor to Di').click();
  await takeDevice('Di');
  await button(prompt(page), 'Give the floor back').click();
  await takeDevice('Ada');
});
