import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** Gives the browser the storage that a release's page left, from a sample in cmd/lusory/testdata. */
export async function restoreStorage(page: Page, sample: string) {
  const file = new URL(`../../cmd/lusory/testdata/${sample}`, import.meta.url);
  const storage: Record<string, string> = JSON.parse(readFileSync(file, 'utf8'));
  await page.goto('/');
  await page.evaluate((saved) => {
    for (const [key, value] of Object.entries(saved)) localStorage.setItem(key, value);
  }, storage);
}
