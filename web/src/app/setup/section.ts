import type { Section } from '../shell/sections';

export default { name: 'new', load: () => import('./new-table') } satisfies Section;
