// The system's Firefox, driven over WebDriver BiDi. Puppeteer drives it because Playwright needs its own patched build,
// or for its BiDi channel a command that Firefox ESR lacks (emulation.setMediaFeaturesOverride).

import { type Browser, launch, type Page } from 'puppeteer-core';
import { test as base, expect } from './fixtures';
import { installed } from './programs';

const executablePath = installed('firefox-esr') ?? installed('firefox');

/** Outside CI, the tests are skipped where there is no Firefox. */
export const noFirefox = !executablePath && !process.env.CI;

// Firefox has no one switch for its background requests. Without DNS or a proxy it can make none, and the tests'
// server has a numeric address.
const preferences = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
  'ui.prefersReducedMotion': 1,
};

/** A test with a page in Firefox, which fails on any error in that page. */
export const test = base.extend<{ firefoxPage: Page }, { firefox: Browser }>({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      if (!executablePath) throw new Error('neither firefox-esr nor firefox is on the PATH');
      const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox: preferences });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  firefoxPage: async ({ firefox }, use, info) => {
    const page = await firefox.newPage();
    const faults: string[] = [];
    page.on('pageerror', (fault) => faults.push(String(fault)));
    page.on('console', (message) => {
      if (message.type() === 'error') faults.push(message.text());
    });
    await use(page);
    if (info.status !== 'passed') await page.screenshot({ path: info.outputPath('firefox.png') });
    await page.close();
    // Firefox reports a font as failed when the page is left during its download: NS_BINDING_ABORTED.
    const cancelled = /downloadable font.*status=2152398850/;
    expect(faults.filter((fault) => !cancelled.test(fault))).toEqual([]);
  },
});
