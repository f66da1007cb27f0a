// What the studio's tests share.

import type { Locator, Page } from '@playwright/test';
import type { NewItem, Work } from '../src/app/studio/studio.gen';
import { expect } from './fixtures';
import type { Server } from './server';

/** A sheet with a designer’s own headings. */
export const spices = `Spice,Price,Victory Points,What it does,Qty
Pepper,1,1,Common and hot.,10
Clove,3,3,Worth a voyage.,8
Saffron,3,6,Worth its weight.,6
`;

/** A picture, as SVG. */
export const flower =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>';

/** Makes this browser the owner, and opens a new item, which is a copy of Harbour unless the request says otherwise. */
export async function openItem(page: Page, server: Server, part = '', item: NewItem = { example: 'harbour' }) {
  await page.request.get(server.ownerLink);
  const response = await page.request.post('/api/studio/items', { data: item });
  expect(response.status(), await response.text()).toBe(201);
  const { name } = ((await response.json()) as Work).item;
  await page.goto(`/studio/${name}/${part}`);
  await checked(page);
  return name;
}

/** An item's latest version, as the server has it. */
export async function savedWork(page: Page, name: string): Promise<Work> {
  return (await page.request.get(`/api/studio/items/${name}`)).json();
}

/** Waits until the server has checked what is on the screen. */
export const checked = (page: Page) => expect(page.locator('.studio[data-checked="true"]')).toBeVisible();

export const status = (page: Page): Locator => page.locator('.studio-status');
export const mistakes = (page: Page): Locator => page.getByRole('region', { name: 'Mistakes' });
export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
export const goTo = (page: Page, part: string) =>
  page.getByRole('navigation', { name: 'Parts of the game' }).getByRole('link', { name: part }).click();

/** Row 0 has the headings. */
export const cell = (page: Page, row: number, column: number): Locator =>
  page.locator(`.studio-grid [data-row="${row}"][data-column="${column}"]`);

/** Clicks a cell, or the text field that lies over it, and leaves its text selected. */
export async function pickCell(page: Page, row: number, column: number) {
  await cell(page, row, column).click({ force: true });
  if (await page.locator('.studio-grid textarea.editing').count()) await page.keyboard.press('Escape');
}

export async function typeInCell(page: Page, row: number, column: number, text: string) {
  await pickCell(page, row, column);
  await page.keyboard.type(text);
}

export async function save(page: Page, number: number) {
  await page.keyboard.press('ControlOrMeta+s');
  await expect(status(page)).toHaveText(`Version ${number}, saved`);
}

/** Pastes text through the browser's own clipboard. */
export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

export async function drop(target: Locator, name: string, content: string) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name = '', content = '']) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** The SVG of the card beside the grid. */
export async function drawnCard(page: Page): Promise<string> {
  const picture = page.locator('.studio-card figure[aria-busy="false"] img');
  return decodeURIComponent((await picture.getAttribute('src')) ?? '');
}

export const codeLine = (page: Page, text: string): Locator => page.locator('.cm-line', { hasText: text }).first();

/** Starts a new line of the script under the one that has a text. */
export async function lineBelow(page: Page, text: string) {
  await codeLine(page, text).click();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
}
