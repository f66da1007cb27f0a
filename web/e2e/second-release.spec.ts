import { expect, test } from './fixtures';
import { restoreStorage } from './storage';
import { cell, checked, save, savedWork, status } from './studio';

/** The owner's unsaved work as the second release's page left it. It never changes. */
const sample = 'second-release-browser.json';

test("the second release's unsaved edits of a cell, a text, the forms and a deck are saved", async ({
  page,
  server,
}) => {
  await page.request.get(server.ownerLink);
  const data = 'Name,Cost,Points,Copies\nSalt,1,1,9\nSaffron,3,5,9\n';
  await page.request.post('/api/studio/import?name=unsaved-spices.csv', { data });
  const deck = { format: 1, name: 'Unsent Race', cards: [{ name: 'Rest', type: 'Action', copies: 30 }] };
  await page.request.post('/api/studio/items', { data: { deck: JSON.stringify(deck) } });
  await restoreStorage(page, sample);
  await page.goto('/studio/unsaved-spices');
  await expect(status(page)).toContainText('Changed since version 1.');
  await expect(cell(page, 2, 1)).toHaveText('4');
  await checked(page);
  await save(page, 2);

  const { sheets, texts, design } = await savedWork(page, 'unsaved-spices');
  expect(sheets[0]?.rows[1]).toEqual(['Saffron', '4', '5', '9']);
  expect(texts['rulebook.md']).toBe('Buy low.');
  expect(design?.counters.at(-1)).toMatchObject({ name: 'fame', fields: { each: 'player' } });
  expect([design?.fields.players, design?.fields.summary]).toEqual(['2-3', undefined]);

  await page.goto('/decks/unsent-race');
  await expect(page.getByText('Saved as version 2.')).toBeVisible();
  expect((await savedWork(page, 'unsent-race')).save.notes).toEqual(['Rest: copies 30 → 24']);
  await page.request.delete('/api/studio/items/unsent-race');
});
