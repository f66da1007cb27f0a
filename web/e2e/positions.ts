// Tables that start partway through a seeded bot game, so that a test or a picture sees the same position each time.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Created, Position, Table } from '../src/app/api.gen';
import { board, expect, myTurn, test } from './fixtures';

async function post(page: Page, path: string, data: unknown): Promise<Created> {
  const response = await page.request.post(path, { data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

/** Plays one game between easy bots, and returns the id of its replay. The flags are those of "lusory sim". */
export async function botGame(page: Page, game: string, flags: readonly string[] = []): Promise<string> {
  mkdirSync(test.info().outputDir, { recursive: true });
  const folder = mkdtempSync(test.info().outputPath(basename(game)));
  const bots = flags.includes('--bots') ? [] : ['--bots', 'easy'];
  const oneGame = [...bots, '--games', '1', '--seed', '1', '--records', folder];
  execFileSync(process.env.LUSORY_BIN ?? 'lusory', ['sim', game, ...oneGame, '--model', 'none', ...flags]);
  const [file = ''] = readdirSync(folder);
  return (await post(page, '/api/records', JSON.parse(readFileSync(join(folder, file), 'utf8')))).id;
}

export interface Moment<View> {
  game: string;
  /** Further flags for "lusory sim", such as the number of players. */
  flags?: readonly string[];
  /** How far into the game to start looking, from 0 to 1. */
  share?: number;
  /** Picks the first position from there on that suits. It sees every hand. */
  when?: (view: View, decider: number) => boolean;
}

/** Opens a table at a moment of a bot game, in the seat that is to decide. */
export async function openMoment<View>(page: Page, { game, flags, share = 0, when }: Moment<View>) {
  const replay = `/api/tables/${await botGame(page, game, flags)}`;
  const at = async (step: number): Promise<Position> =>
    (await page.request.get(`${replay}/replay?step=${step}`)).json();
  const { stops } = await at(0);
  for (const stop of stops.slice(Math.floor(stops.length * share))) {
    const { step, decider, view } = await at(stop);
    if (decider < 0 || (when && !when(view as View, decider))) continue;
    const recorded: Table = await (await page.request.get(replay)).json();
    const seats = recorded.seats.map((_, seat) => (seat === decider ? 'me' : 'bot:normal'));
    const names = seats.map((kind) => (kind === 'me' ? 'Ada' : ''));
    const { id } = await post(page, `${replay}/branch`, { step, seats, names, settings: { hints: true } });
    await page.goto(`/tables/${id}`);
    await expect(board(page).locator('> *').first()).toBeVisible();
    await myTurn(page);
    return;
  }
  throw new Error(`the bots' game of ${game} has no such moment after ${share} of its length`);
}
