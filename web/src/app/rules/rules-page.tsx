import { gameNamed } from '../api';
import { DeadEnd, Page } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import { Rulebook } from './rulebook';

export default function RulesPage({ path: [name = ''] }: SectionProps) {
  const game = gameNamed(name);
  if (!game) return <DeadEnd title="No such game" />;
  return (
    <Page title={`The rules of ${game.title}`}>
      <article class="app-panel app-stack rules-sheet">
        <Rulebook game={name} />
        <p>
          <a class="kit-button primary" href={`/new/${name}`}>
            Play {game.title}
          </a>
        </p>
      </article>
    </Page>
  );
}
