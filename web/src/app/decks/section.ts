import type { Section } from '../shell/sections';

export default {
  name: 'decks',
  label: 'Decks',
  load: () => import('./decks'),
} satisfies Section;
