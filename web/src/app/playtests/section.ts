import type { Section } from '../shell/sections';

export default {
  name: 'playtests',
  label: 'Playtests',
  ownerOnly: true,
  load: () => import('./playtests'),
} satisfies Section;
