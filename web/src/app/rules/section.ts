import type { Section } from '../shell/sections';

export default { name: 'rules', load: () => import('./rules-page') } satisfies Section;
