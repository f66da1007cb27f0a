import type { Section } from '../shell/sections';

export default { name: 'tables', load: () => import('./table-page') } satisfies Section;
