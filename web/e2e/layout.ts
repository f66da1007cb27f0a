// Checks a board's layout in the windows that people have. A board needs one call for each moment:
//
//     testLayout('Pig at the start', (page) => openTable(page, { game: 'pig' }));
//
// With LUSORY_PICTURES set to a folder, it also saves a screenshot of each moment in each window.

import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, laptop, myTurn, test } from './fixtures';

/** Two laptops, a tablet, and a phone on its side and upright. */
const windows = [
  { width: 1366, height: 625, touch: false },
  { width: 1280, height: 590, touch: false },
  { width: 768, height: 1024, touch: true },
  { width: 844, height: 390, touch: true },
  { width: 360, height: 640, touch: true },
];

/** Declares the test of one moment, which `open` brings about. */
export function testLayout(moment: string, open: (page: Page) => Promise<unknown>) {
  test(`${moment} fits every window`, async ({ page }) => {
    await open(page);
    await myTurn(page);
    await expectLayoutHolds(page, moment);
  });
}

/** Checks the page as it stands in every window, or in the smallest laptop and phone. It then has its own size again. */
export async function expectLayoutHolds(page: Page, moment: string, { smallest = false } = {}) {
  const before = page.viewportSize() ?? laptop;
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  const chromium = await page.context().newCDPSession(page);
  for (const { width, height, touch } of windows.filter(({ width }) => !smallest || width === 1280 || width === 360)) {
    const size = `${width}x${height}`;
    await page.setViewportSize({ width, height });
    // Controls are larger under a thumb.
    await chromium.send('Emulation.setTouchEmulationEnabled', { enabled: touch });
    await page.waitForFunction((coarse) => matchMedia('(pointer: coarse)').matches === coarse, touch);
    await nextFrames(page);
    expect.soft(await page.evaluate(overflows, !touch), `scrolling at ${size}`).toEqual([]);
    expect.soft(await page.evaluate(coveredControls), `controls at ${size}`).toEqual([]);
    const folder = process.env.LUSORY_PICTURES;
    if (folder) await page.screenshot({ path: join(folder, `${moment} ${size}.png`), fullPage: true });
  }
  await chromium.send('Emulation.setTouchEmulationEnabled', { enabled: false });
  await page.setViewportSize(before);
}

/** Taps a control, and checks that the next one to be tapped has stayed in its place on the screen. */
export async function tapWithoutShift(page: Page, control: Locator, next: Locator = control) {
  // Chromium's scroll anchoring would hide some of the shifts that Safari shows.
  await page.evaluate(() => document.body.style.setProperty('overflow-anchor', 'none'));
  await control.evaluate((it) => it.scrollIntoView({ block: 'nearest' }));
  await control.tap({ trial: true });
  const before = await next.boundingBox();
  await control.tap();
  await myTurn(page);
  await nextFrames(page);
  const after = await next.boundingBox();
  expect(Math.abs((after?.y ?? Number.NaN) - (before?.y ?? Number.NaN)), `shift of ${next}`).toBeLessThan(1.5);
}

/** Waits until the page has been drawn, and drawn again after its effects have run. */
function nextFrames(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Runs in the page. Nothing may scroll sideways, and on a laptop nothing may scroll down either. */
export function overflows(onLaptop: boolean): string[] {
  const boxes = [document.documentElement, ...document.querySelectorAll('.table-board, .table-prompt')];
  return boxes.flatMap((box) => {
    const name = box.classList[0] ?? 'the page';
    const [wide, tall] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    return [
      ...(wide > 1 ? [`${name} is ${wide} px too wide`] : []),
      ...(onLaptop && tall > 1 ? [`${name} is ${tall} px too tall`] : []),
    ];
  });
}

/**
 * Runs in the page. Scrolls to each control of the board and the prompt, and tries nine points on it. Two things may
 * lie on a control: a piece that makes the same move or a fanned neighbour, marked data-overlaps, which must leave a
 * third of it free; and a panel marked data-overlay, but only on a piece that cannot be picked.
 */
export function coveredControls(): string[] {
  const nameOf = (it: Element) => (it.getAttribute('aria-label') ?? it.textContent ?? '').trim().slice(0, 40);
  const scrolled = () =>
    [...document.querySelectorAll('*')].filter((box) => box.scrollTop !== 0 || box.scrollLeft !== 0);
  const before = new Map(scrolled().map((box) => [box, { top: box.scrollTop, left: box.scrollLeft }]));
  const scope = document.querySelector('dialog:modal')
    ? 'dialog:modal'
    : ':is(.table-board, .table-prompt, .studio-header, .studio-bar, .studio-tools)';
  const controls = document.querySelectorAll(`${scope} :is(button, [role="button"], a[href], input, select, textarea)`);
  const thirds = [1 / 6, 3 / 6, 5 / 6];

  function faultOf(control: Element): string | undefined {
    control.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    for (let box = control.parentElement; box; box = box.parentElement) {
      // A script can scroll a box that hides its overflow, but a person cannot.
      const { overflowX, overflowY } = getComputedStyle(box);
      if (overflowX === 'hidden') box.scrollLeft = 0;
      if (overflowY === 'hidden') box.scrollTop = 0;
    }
    const hits = thirds.flatMap((down) => {
      // A tall control need not fit between the sticky bars all at once.
      const { top, height } = control.getBoundingClientRect();
      scrollBy(0, top + down * height - innerHeight / 2);
      const { x, y, width } = control.getBoundingClientRect();
      return thirds.map((across) => document.elementFromPoint(x + across * width, y + down * height));
    });
    const idle = control.matches('[data-pick="idle"]');
    const covers = hits.filter((hit) => !control.contains(hit) && !(idle && hit?.closest('[data-overlay]')));
    const allowed = covers.every((hit) => hit?.closest('[data-overlaps]')) ? 6 : 0;
    if (covers.length <= allowed) return undefined;
    const cover = covers[0]?.closest('[class]')?.classList[0] ?? 'the edge of the window';
    return `"${nameOf(control)}" is under ${cover} at ${covers.length} of 9 points`;
  }

  const faults = [...controls].filter((it) => it.checkVisibility()).flatMap((it) => faultOf(it) ?? []);
  for (const box of new Set([...scrolled(), ...before.keys()])) box.scrollTo(before.get(box) ?? { top: 0, left: 0 });
  return faults;
}
