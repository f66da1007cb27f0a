import type { Section } from '../shell/sections';

export default { name: 'testers', load: () => import('./testers') } satisfies Section;
