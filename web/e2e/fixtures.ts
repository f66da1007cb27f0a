// What every browser test starts from. A test fails on any uncaught error, any error
// that a board throws and any breach of the content security policy.
//
//     test('a whole game', async ({ page }) => {
//       await openTable(page, { game: 'pig', options: { goal: 10 } });
//       await playToEnd(page, () => glowing(page).last().click());
//       await expectAccessible(page);
//     });

import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test';
import type { Created, NewTable, Summary, Table } from '../src/app/api.gen';
import { Server } from './server';

export { expect };

export const laptop = { width: 1366, height: 768 };
export const phone = { width: 390, height: 844 };

interface Fixtures {
  /** Whether a first game opens with its primer, as it does for a newcomer. */
  primer: boolean;
  /** Opens a page in another browser, with cookies of its own. */
  newDevice(): Promise<Page>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  primer: [false, { option: true }],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context, primer }, use) => {
    const faults = await prepare(context, primer);
    await use(context);
    expect(faults).toEqual([]);
  },
  newDevice: async ({ browser, primer }, use) => {
    const devices: { context: BrowserContext; faults: string[] }[] = [];
    await use(async () => {
      const context = await browser.newContext();
      devices.push({ context, faults: await prepare(context, primer) });
      return context.newPage();
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

async function prepare(context: BrowserContext, primer: boolean): Promise<string[]> {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('console', (message) => {
    // Refused requests are part of ordinary use, and the browser logs them as errors.
    const expected = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === 'error' && !expected) faults.push(message.text());
  });
  if (!primer) {
    const games: Summary[] = await (await context.request.get('/api/games')).json();
    const names = JSON.stringify(games.map(({ name }) => name));
    await context.addInitScript((list) => location.host && localStorage.setItem('lusory.primed', list), names);
  }
  return faults;
}

/** Makes a table whose bots do not dawdle, and opens it. The seats are "me" and an easy bot unless given. */
export async function openTable(page: Page, table: Partial<NewTable> & { game: string }): Promise<Created> {
  const data = { seats: ['me', 'bot:easy'], ...table, settings: { pace_ms: 0, ...table.settings } };
  const response = await page.request.post('/api/tables', { data });
  expect(response.status(), await response.text()).toBe(201);
  const created: Created = await response.json();
  await page.goto(`/tables/${created.id}`);
  await expect(board(page).locator('> *').first()).toBeVisible();
  return created;
}

/** The open table, as the server would send it to this page now. It knows nothing of a draft. */
export async function tableOf(page: Page): Promise<Table> {
  return (await page.request.get(`/api${new URL(page.url()).pathname}`)).json();
}

export const board = (page: Page): Locator => page.locator('.table-board');
/** The prompt line, with its buttons. */
export const prompt = (page: Page): Locator => page.locator('.table-prompt');
/** The pieces that can be picked. */
export const glowing = (page: Page): Locator => board(page).locator('[data-pick="open"]');

/** Waits until this page may act, with no move or preview on its way. It is false once the game is over. */
export async function myTurn(page: Page): Promise<boolean> {
  const state = await page.waitForFunction(() => {
    const line = document.querySelector<HTMLElement>('[data-busy="false"] .table-prompt');
    return line?.dataset.state !== 'waiting' && line?.dataset.state;
  });
  return (await state.jsonValue()) === 'acting';
}

/** Calls act whenever this page may act, until the final score shows. It then closes the score. */
export async function playToEnd(page: Page, act: () => Promise<unknown>) {
  while (await myTurn(page)) await act();
  await page.getByRole('button', { name: 'See the board' }).press('Enter');
}

/** Presses Tab until the target has focus, and then Enter: it fails for what a keyboard cannot reach. */
export async function pressByKeyboard(page: Page, target: Locator) {
  const mostTabs = 300;
  const element = await target.elementHandle();
  for (let tabs = 0; !(await element?.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs, `Tab reaches ${target}`).toBeLessThan(mostTabs);
    const behind = await element?.evaluate((it) =>
      Boolean(document.activeElement?.compareDocumentPosition(it) === Node.DOCUMENT_POSITION_PRECEDING),
    );
    await page.keyboard.press(behind ? 'Shift+Tab' : 'Tab');
  }
  await page.keyboard.press('Enter');
}

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    expect(found, `axe, in the ${colorScheme} theme`).toEqual([]);
  }
}

/** Checks that nothing scrolls sideways on a phone, and that a board needs no scrolling on a laptop. */
export async function expectFits(page: Page) {
  const before = page.viewportSize() ?? laptop;
  const overflow = () =>
    page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('.table-board')].map((box) => ({
        sideways: box.scrollWidth - box.clientWidth,
        down: box.matches('.table-board') && innerWidth > innerHeight ? box.scrollHeight - box.clientHeight : 0,
      })),
    );
  for (const size of [phone, laptop]) {
    await page.setViewportSize(size);
    const spills = async () => (await overflow()).filter(({ sideways, down }) => sideways > 1 || down > 1);
    await expect.poll(spills, { message: `overflow at ${size.width} by ${size.height}`, timeout: 3000 }).toEqual([]);
  }
  await page.setViewportSize(before);
}
