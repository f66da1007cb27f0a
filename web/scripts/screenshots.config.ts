import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: 'screenshots.ts',
  globalSetup: '../e2e/build.ts',
  outputDir: '../test-results',
});
