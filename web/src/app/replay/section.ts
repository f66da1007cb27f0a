import type { Section } from '../shell/sections';

export default { name: 'replay', load: () => import('./replay-page') } satisfies Section;
