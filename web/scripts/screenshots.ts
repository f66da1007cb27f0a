// Takes the manual's pictures: "npm run screenshots". Each board is shown partway
// through a seeded bot game, so a picture changes only when the product does.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, glowing, myTurn, openTable, tableOf, test } from '../e2e/fixtures';
import { botGame, openMoment } from '../e2e/positions';
import type { Server } from '../e2e/server';
import { checked, drawnCard, openItem, typeInCell } from '../e2e/studio';
import type { Summary } from '../src/app/api.gen';

const images = fileURLToPath(new URL('../../docs/images', import.meta.url));
const partway = 0.55;

type View = { phase: string; plays?: { things: number; actions: number } };

/** For a board that is at its best elsewhere: how far into the game, at what moment, and a piece to pick up. */
const poses: Record<string, { share: number; ready?: (view: View) => boolean; pick?: RegExp }> = {
  dvorak: { share: 0.55, ready: ({ phase, plays }) => phase === 'play' && plays?.things === 1 && plays.actions === 1 },
  karradoc: { share: 0.2, ready: ({ phase }) => phase === 'pick', pick: /^Your \d/ },
};

async function shoot(page: Page, name: string) {
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(images, `${name}.png`) });
}

async function mainGames(page: Page): Promise<Summary[]> {
  const games: Summary[] = await (await page.request.get('/api/games')).json();
  return games.filter(({ shelf }) => !shelf);
}

test('the home page', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('.app-cover svg').first()).toBeVisible();
  await expect(page.locator('.app-cover:empty')).toHaveCount(0);
  await shoot(page, 'home');
});

test('each board', async ({ page }) => {
  for (const { name } of await mainGames(page)) {
    const { share, ready, pick } = poses[name] ?? { share: partway };
    await openMoment(page, { game: name, share, when: ready });
    if (pick)
      await glowing(page)
        .and(page.getByRole('button', { name: pick }))
        .first()
        .click();
    await myTurn(page);
    await page.mouse.move(0, 0);
    // The table is a branch only so that the picture is repeatable, and the log's remark on that would mislead.
    await page.getByText(/^Played on from move/).evaluate((remark) => remark.remove());
    await shoot(page, name);
  }
});

test('a review', async ({ page }) => {
  const [first] = await mainGames(page);
  await page.goto(`/replay/${await botGame(page, first?.name ?? '')}`);
  await expect(page.getByRole('region', { name: 'Review of the game' })).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 150_000 });
  await page.locator('.replay-moment').last().click();
  await expect(page.locator('[data-busy="false"]')).toBeVisible();
  await page.getByRole('heading', { name: 'Winning chances' }).scrollIntoViewIfNeeded();
  await shoot(page, 'review');
});

test('the studio', async ({ page, server }) => {
  await openItem(page, server, 'cards/goods');
  await page.getByRole('button', { name: 'Add a column' }).click();
  await page.keyboard.type('Art');
  await typeInCell(page, 5, 6, 'anchor');
  await drawnCard(page);
  await typeInCell(page, 5, 2, '3');
  await drawnCard(page);
  await shoot(page, 'studio');
});

/** Runs in the test's own folder, so that a picture shows no path. */
const lusory = (...args: string[]) =>
  execFileSync(process.env.LUSORY_BIN ?? 'lusory', args, { cwd: test.info().outputDir });

/** Saves the tutorial's game in a folder, as a reader would. */
function saveMillLane({ script }: { script: boolean }): string {
  const folder = test.info().outputPath('mill-lane');
  mkdirSync(folder, { recursive: true });
  const tutorial = readFileSync(join(images, '../tutorial.md'), 'utf8');
  for (const [, name = '', text = ''] of tutorial.matchAll(/^```\w+ file=mill-lane\/(\S+)\n(.*?)^```$/gms)) {
    if (script || name !== 'rules.star') writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function storeMillLane(page: Page, server: Server, folder: string) {
  execFileSync('python3', ['-m', 'zipfile', '-c', `${folder}.zip`, folder]);
  await page.request.get(server.ownerLink);
  const stored = await page.request.post('/api/prototypes?name=mill-lane', { data: readFileSync(`${folder}.zip`) });
  expect(stored.ok(), await stored.text()).toBe(true);
}

test('the tutorial’s cards', async ({ page }) => {
  const out = test.info().outputPath('cards');
  lusory('cards', 'export', saveMillLane({ script: false }), '--out', out, '--dpi', '150');
  const faces = readdirSync(out).filter((name) => !name.includes('back'));
  const pictures = faces.map((name) => `<img src="data:image/png;base64,${readFileSync(join(out, name), 'base64')}">`);
  await page.setContent(`<style>main { display: flex; gap: 12px } img { min-width: 0; flex: 1; border-radius: 10px }</style>
    <main>${pictures.join('')}</main>`);
  await page.locator('main').screenshot({ path: join(images, 'mill-lane-cards.png'), omitBackground: true });
});

test('the tutorial’s table by hand', async ({ page, server, newDevice }) => {
  await storeMillLane(page, server, saveMillLane({ script: false }));
  const { id, invitation = '' } = await openTable(page, {
    game: 'mill-lane',
    seats: ['me', 'open'],
    names: ['Ada', ''],
  });
  const friend = await newDevice();
  await friend.goto(invitation);
  await friend.getByLabel('Your name').fill('Ben');
  await friend.getByRole('button', { name: 'Take a seat' }).click();
  await friend.waitForURL(/tables/);
  for (const [player, move] of [
    [page, 'deal 3 from deck to each hand'],
    [page, 'deal 2 from deck to market'],
    [page, 'deal 2 from deck to village.0'],
    [friend, 'deal 2 from deck to village.1'],
    [friend, 'add 2 to 1.coins'],
    [page, 'add 4 to round'],
  ] as const) {
    const made = await player.request.post(`/api/tables/${id}/moves`, {
      data: { seq: (await tableOf(player)).seq, move },
    });
    expect(made.ok(), await made.text()).toBe(true);
  }
  await page.reload();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await myTurn(page);
  await page.waitForLoadState('networkidle');
  await shoot(page, 'by-hand');
});

test('the tutorial’s script', async ({ page, server }) => {
  await storeMillLane(page, server, saveMillLane({ script: true }));
  await page.goto('/studio/mill-lane/script');
  await checked(page);
  await expect(page.locator('.cm-line').first()).toBeVisible();
  await page.waitForLoadState('networkidle');
  await shoot(page, 'script');
});

test('the tutorial’s report', async ({ page }) => {
  test.setTimeout(900_000);
  const file = test.info().outputPath('report.html');
  saveMillLane({ script: true });
  lusory('learn', 'mill-lane', '--out', 'mill-lane.model');
  lusory('lab', 'report', 'mill-lane', '--model', 'mill-lane.model', '--out', file);
  await page.setContent(readFileSync(file, 'utf8'));
  await shoot(page, 'report');
});
