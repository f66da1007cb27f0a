// Takes the manual's pictures: "npm run screenshots". Each board is shown partway
// through a seeded bot game, so a picture changes only when the product does.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { board, expect, glowing, myTurn, test } from '../e2e/fixtures';
import type { Created, Position, Summary } from '../src/app/api.gen';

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

/** Plays one bot game, and returns the id of its replay. */
async function botGame(page: Page, game: string): Promise<string> {
  const folder = test.info().outputPath(game);
  const flags = ['--bots', 'easy', '--games', '1', '--seed', '1', '--records', folder];
  execFileSync(process.env.LUSORY_BIN ?? 'lusory', ['sim', game, ...flags]);
  const [file = ''] = readdirSync(folder);
  const response = await page.request.post('/api/records', {
    data: JSON.parse(readFileSync(join(folder, file), 'utf8')),
  });
  const { id }: Created = await response.json();
  return id;
}

test('the home page', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('.app-cover svg').first()).toBeVisible();
  await expect(page.locator('.app-cover:empty')).toHaveCount(0);
  await shoot(page, 'home');
});

test('each board', async ({ page }) => {
  for (const { name, usual_players } of await mainGames(page)) {
    const id = await botGame(page, name);
    const at = async (step: number): Promise<Position> =>
      (await page.request.get(`/api/tables/${id}/replay?step=${step}`)).json();
    const { share, ready, pick } = poses[name] ?? { share: partway };
    let position = await at(0);
    const { stops } = position;
    for (const stop of stops.slice(Math.floor(stops.length * share))) {
      position = await at(stop);
      if (!ready || ready(position.view as View)) break;
    }
    const { step, decider } = position;
    const seats = Array.from({ length: usual_players }, (_, seat) => (seat === decider ? 'me' : 'bot:normal'));
    const names = seats.map((kind) => (kind === 'me' ? 'Ada' : ''));
    const data = { step, seats, names, settings: { hints: true } };
    const branch: Created = await (await page.request.post(`/api/tables/${id}/branch`, { data })).json();
    await page.goto(`/tables/${branch.id}`);
    await myTurn(page);
    await expect(board(page).locator('> *').first()).toBeVisible();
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

test('a report', async ({ page }) => {
  const [first] = await mainGames(page);
  const file = test.info().outputPath('report.html');
  execFileSync(process.env.LUSORY_BIN ?? 'lusory', ['lab', 'report', first?.name ?? '', '--out', file]);
  await page.setContent(readFileSync(file, 'utf8'));
  await shoot(page, 'report');
});
