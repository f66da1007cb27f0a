import type { Section } from '../shell/sections';

export default {
  name: 'studio',
  label: 'Studio',
  ownerOnly: true,
  load: () => import('./studio'),
} satisfies Section;
