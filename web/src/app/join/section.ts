import type { Section } from '../shell/sections';

export default { name: 'join', load: () => import('./join') } satisfies Section;
