import type { Page } from 'puppeteer-core';
import type { Created, NewTable, Table } from '../src/app/api.gen';
import type { Work } from '../src/app/studio/studio.gen';
import { noFirefox, test } from './firefox';
import { expect } from './fixtures';
import { coveredControls, overflows } from './layout';

test.skip(noFirefox, 'Firefox is not installed');

/** A selector, and a pattern for the control's name if only some will do. */
type Choice = readonly [selector: string, name?: string];

const open = '.table-board [data-pick="open"]';
const prompt = '.table-prompt button:enabled';

/** For each game a short table, and what its player clicks: the last control of the first choice that has any. */
const games: Record<string, { options: NewTable['options']; choices: readonly Choice[] }> = {
  alea: {
    options: { rounds: 2, dice: 4 },
    choices: [[open, '^(Take|Keep|Drop|Place)'], [open, '^Find dice'], [prompt]],
  },
  emdice: {
    options: { supply: 10 },
    choices: [
      ['.emdice-effect'],
      [`${open}.emdice-space`],
      [`${open}.emdice-role.emdice-warfare:not(.no-effect)`],
      [`${open}.emdice-group`],
      ['.emdice-choices button:enabled'],
    ],
  },
  dvorak: {
    options: { max_turns: 10 },
    choices: [
      ['dialog [data-pick="open"]'],
      [`:has([data-pick="chosen"]) ${prompt}:first-child`],
      [open],
      [`${prompt}:first-child`],
    ],
  },
  innersea: {
    options: { epochs: 1, start_talents: 2 },
    choices: [
      ['.innersea-battle button', '^Back to the present'],
      [`${open}.innersea-site`],
      [prompt, '^(Play |Confirm)'],
      [`${open}.innersea-plaque`],
      [`${open}:is(.innersea-hand *, .innersea-treasury)`],
      [prompt],
    ],
  },
  karradoc: {
    options: { army_points: 10, min_pieces: 2, capture_tokens: 6, die_tokens: 4, quiet_turns: 8 },
    choices: [
      [prompt, '^(Ready|Attack|End the turn|Give up)'],
      [open, '^Attack the'],
      [open, '^Move to'],
      [prompt, '^Die for speed'],
      [open, '^Your \\d'],
      [prompt],
    ],
  },
};

/** Runs in the page. Says where to click, or false while the player must wait. */
function nextClick(choices: readonly Choice[]): { x: number; y: number } | 'over' | false {
  const line = document.querySelector<HTMLElement>('[data-busy="false"] .table-prompt');
  if (line?.dataset.state === 'over') return 'over';
  if (line?.dataset.state !== 'acting' || line.textContent?.includes('Passing for you')) return false;
  for (const [selector, name = ''] of choices) {
    const named = (it: Element) => new RegExp(name).test(it.getAttribute('aria-label') ?? it.textContent ?? '');
    const control = [...document.querySelectorAll(selector)].findLast((it) => it.checkVisibility() && named(it));
    if (!control) continue;
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return false;
}

async function openTable(page: Page, site: string, table: NewTable) {
  await page.goto(site);
  const { id }: Created = await page.evaluate(async (body) => {
    localStorage.setItem('lusory.primed', JSON.stringify([body.game]));
    const headers = { 'Content-Type': 'application/json' };
    return (await fetch('/api/tables', { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }, table);
  await page.goto(`${site}/tables/${id}`);
  await page.waitForSelector('.table-board > *');
}

for (const [game, { options, choices }] of Object.entries(games)) {
  test(`a whole game of ${game} is played on its board in Firefox`, async ({ firefoxPage: page, server }) => {
    await openTable(page, server.url, { game, options, seats: ['me', 'bot:easy'], settings: { pace_ms: 0 } });
    await page.waitForFunction(nextClick, {}, choices);
    for (const size of [
      { width: 360, height: 640 },
      { width: 1366, height: 625 },
    ]) {
      await page.setViewport(size);
      const where = `at ${size.width}x${size.height}`;
      await expect.poll(() => page.evaluate(overflows, size.width > size.height), where).toEqual([]);
      await expect.poll(() => page.evaluate(coveredControls), where).toEqual([]);
    }

    for (;;) {
      const point = await (await page.waitForFunction(nextClick, { polling: 20 }, choices)).jsonValue();
      if (!point || point === 'over') break;
      await page.mouse.click(point.x, point.y);
    }
    const table: Table = await page.evaluate(async () => (await fetch(`/api${location.pathname}`)).json());
    expect(table.over).toBe(true);
    expect(table.log.filter(({ seat }) => seat === table.seat).length).toBeGreaterThan(3);
    await page.waitForSelector('dialog::-p-text(See the board)');
  });
}

test('a cell and the script are edited in the studio in Firefox', async ({ firefoxPage: page, server }) => {
  await page.setViewport({ width: 1366, height: 625 });
  await page.goto(server.ownerLink);
  await page.goto(`${server.url}/studio`);
  await page.locator('.studio-starts button::-p-text(Hearts)').click();
  await page.locator('.studio-grid [data-row="2"][data-column="0"]').click();
  await page.keyboard.type('Joker');
  await page.locator('.studio-tabs a::-p-text(Script)').click();
  await page.locator('.studio-editor >>> .cm-line').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' # a remark');
  // The editor's styles come past the content security policy.
  expect(await page.$eval('.studio-editor >>> .cm-scroller', (it) => getComputedStyle(it).display)).toBe('flex');
  expect(await page.evaluate(overflows, true)).toEqual([]);
  await page.locator('.studio-go button::-p-text(Save)').click();
  await page.waitForSelector('.studio-status ::-p-text(Version 2, saved)');
  const { sheets, texts }: Work = await page.evaluate(async () =>
    (await fetch(`/api/studio/items/${location.pathname.split('/')[2]}`)).json(),
  );
  expect(sheets[0]?.rows[1]?.[0]).toBe('Joker');
  expect(texts['rules.star']?.split('\n')[0]).toMatch(/ # a remark$/);
});
