import { defineConfig } from '@playwright/test';
import { installed } from './e2e/programs';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/build.ts',
  forbidOnly: Boolean(process.env.CI),
  // Each test has a server of its own, and spends much of its time waiting for it.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      // Without the system's Chromium, Playwright uses the one that it has installed.
      executablePath: installed('chromium'),
      // Chromium's sandbox cannot start as root.
      chromiumSandbox: process.getuid?.() !== 0,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-first-run',
      ],
    },
  },
});
