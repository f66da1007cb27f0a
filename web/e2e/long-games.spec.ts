import type { Created } from '../src/app/api.gen';
import { expect, test } from './fixtures';

/** A game of Pig in which every roll is a 1. */
function endlessPig(moves: number) {
  return {
    format: 1,
    game: 'pig',
    revision: 1,
    players: 2,
    options: { goal: 100 },
    setup: [],
    remarks: [{ step: moves - 1500, kind: 'note', seat: 0, text: 'This drags' }],
    moves: Array.from({ length: moves }, (_, i) => ({ seat: i % 2, move: 'roll', chance: ['roll 1'] })),
  };
}

test('a very long log shows its end, and earlier lines on request', async ({ page }) => {
  const opened: Created = await (await page.request.post('/api/records', { data: endlessPig(12_000) })).json();
  const seats = { step: 12_000, seats: ['me', 'human'] };
  const branch: Created = await (await page.request.post(`/api/tables/${opened.id}/branch`, { data: seats })).json();
  const lines = page.locator('.table-lines li:not(.aside)');
  const earlier = page.getByRole('button', { name: 'Show the earlier moves' });

  await page.goto(`/tables/${branch.id}`);
  await earlier.click();
  await expect(lines).toHaveCount(1000);
  await earlier.click();
  await expect(lines).toHaveCount(2000);
  await page.getByRole('button', { name: /^Roll/ }).first().click();
  await expect(lines).toHaveCount(2001);
  await earlier.click();
  await expect(lines).toHaveCount(3001);

  await page.goto(`/replay/${opened.id}?move=12000`);
  await page.getByRole('tab', { name: 'Log' }).click();
  await earlier.click();
  await expect(page.getByText('This drags')).toBeHidden();
  await earlier.click();
  await expect(lines).toHaveCount(2000);
  await expect(page.getByText('This drags')).toBeAttached();
  await page.request.delete(`/api/tables/${opened.id}`); // which ends its review
});

test('playtests count only whole games in their figures, and say when notes are withheld', async ({ page, server }) => {
  const play = async (moves: string[], last?: 'resign' | 'notes') => {
    const table = { game: 'kuhn', seats: ['me', 'me'] };
    const { id }: Created = await (await page.request.post('/api/tables', { data: table })).json();
    for (const [seq, move] of moves.entries())
      await page.request.post(`/api/tables/${id}/moves`, { data: { seq, move } });
    if (last)
      await page.request.post(`/api/tables/${id}/${last}`, { data: last === 'notes' ? { text: 'A King' } : {} });
  };
  await play(['pass', 'bet', 'pass']);
  await play(['pass'], 'resign');
  await play(['pass'], 'notes');

  await page.goto(server.ownerLink);
  await page.goto('/playtests');
  await page.getByRole('link', { name: /3 games, 1 played to the end/ }).click();
  const people = page.getByRole('region', { name: 'People' });
  await expect(people).toContainText(/Whole games\s*1 of 3\s*Decisions a game\s*3\s*Seat 1 won\s*0 of 1/);
  await expect(page.getByText('Resigned', { exact: true })).toBeVisible();
  await expect(page.getByText('1 note withheld')).toBeVisible();
  await expect(page.getByText('A King')).toBeHidden();
});
