import type { View as Alea } from '../src/boards/alea/view.gen';
import type { View as Dvorak } from '../src/boards/dvorak/view.gen';
import type { View as EmDice } from '../src/boards/emdice/view.gen';
import type { View as InnerSea } from '../src/boards/innersea/view.gen';
import type { View as Karradoc } from '../src/boards/karradoc/view.gen';
import { board, expect, glowing, myTurn, openTable, prompt, tableOf } from './fixtures';
import { testLayout } from './layout';
import { openMoment } from './positions';

const alea = { game: 'alea', flags: ['--players', '5'] };
testLayout('Alea at the start', (page) => openMoment(page, alea));
testLayout('Alea with full buildings', async (page) => {
  await openMoment<Alea>(page, { ...alea, share: 0.8, when: (view) => view.phase === 'place' && view.closing });
  await page
    .getByRole('button', { name: /^Die showing/ })
    .first()
    .click();
});
testLayout('Alea with Senate cards on offer', (page) =>
  openMoment<Alea>(page, { ...alea, share: 0.8, when: (view) => view.phase === 'senatus' }),
);

const emdice = { game: 'emdice', flags: ['--players', '4'] };
testLayout('EmDice at the start', (page) => openMoment(page, emdice));
testLayout('EmDice with a late lead', (page) =>
  openMoment<EmDice>(page, { ...emdice, share: 0.9, when: (view) => view.phase === 'lead' }),
);
testLayout('EmDice with a late answer', (page) =>
  openMoment<EmDice>(page, {
    ...emdice,
    share: 0.7,
    when: ({ phase, players, leader }) => phase === 'answer' && (players[(leader + 1) % 4]?.rerolls ?? 0) > 0,
  }),
);

// Without the Emperor's death the game goes on until the table is full.
const endless = ['--set', 'copies.The Emperor is Dead, Long Live the Emperor=0', '--set', 'max_turns=80'];
const dvorak = { game: 'dvorak', flags: ['--players', '4', ...endless] };
testLayout('Dvorak at the start', (page) => openMoment(page, dvorak));
testLayout('Dvorak with many Things', (page) =>
  openMoment<Dvorak>(page, { ...dvorak, share: 0.8, when: (view) => view.phase === 'play' }),
);
testLayout('Dvorak with a stack', (page) =>
  openMoment<Dvorak>(page, { ...dvorak, share: 0.6, when: (view) => view.phase === 'answer' }),
);
testLayout('Dvorak run by hand', async (page) => {
  const { yaml } = await (await page.request.get('/api/decks/built-in/roman-politics')).json();
  const deck = `${yaml}\n  - {name: Song, type: Action, text: Sing.}\n`;
  const seats = ['me', 'human', 'human', 'human'];
  const { id } = await openTable(page, { game: 'dvorak', seats, options: { deck, hand_size: 26 } });
  const { seq, moves } = await tableOf(page);
  const plays = moves.flatMap(({ move }) => (move.startsWith('play') ? move : [])).slice(0, 10);
  expect((await page.request.post(`/api/tables/${id}/moves`, { data: { seq, moves: plays } })).ok()).toBe(true);
  await expect(board(page).getByRole('group', { name: 'Hand, 16 pieces' })).toBeVisible();
});

const innersea = { game: 'innersea', flags: ['--players', '6'] };
testLayout('Inner Sea at the start', (page) => openMoment(page, innersea));
testLayout('Inner Sea with a full map', (page) =>
  openMoment<InnerSea>(page, { ...innersea, share: 0.8, when: (view) => view.phase === 'cards' }),
);
testLayout('Inner Sea in a Competition', (page) =>
  openMoment<InnerSea>(page, { ...innersea, share: 0.7, when: (view) => view.phase === 'loss' }),
);
testLayout('Inner Sea in the tutorial', async (page) => {
  await openTable(page, { game: 'innersea', variant: 'tutorial' });
  await prompt(page).getByRole('button', { name: 'Next step' }).click();
});

testLayout('Karradoc at the start', (page) => openTable(page, { game: 'karradoc' }));
testLayout('Karradoc with a piece picked', async (page) => {
  await openMoment<Karradoc>(page, { game: 'karradoc', share: 0.5, when: (view) => view.phase === 'pick' });
  await glowing(page)
    .and(page.getByRole('button', { name: /^Your \d/ }))
    .first()
    .click();
  await myTurn(page);
});
testLayout('Karradoc under attack', (page) =>
  openMoment<Karradoc>(page, { game: 'karradoc', share: 0.6, when: (view) => view.phase === 'defend' }),
);
