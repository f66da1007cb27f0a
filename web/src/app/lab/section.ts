import type { Section } from '../shell/sections';

export default {
  name: 'lab',
  label: 'Lab',
  ownerOnly: true,
  load: () => import('./lab'),
} satisfies Section;
