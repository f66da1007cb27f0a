import { gameNamed } from '../api';
import { ErrorPage, Page } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import { Rulebook, useRules } from './rulebook';

export default function RulesPage({ path: [name = '', table] }: SectionProps) {
  if (table) return <TableRulesPage id={encodeURIComponent(table)} />;
  const game = gameNamed(name);
  if (!game) return <ErrorPage title="No such game" />;
  return (
    <Page title={`The rules of ${game.title}`}>
      <article class="app-panel app-stack rules-sheet">
        <Rulebook of={`/games/${name}`} />
        <p>
          <a class="kit-button primary" href={`/new/${name}`}>
            Play {game.title}
          </a>
        </p>
      </article>
    </Page>
  );
}

/** A prototype's rulebook as one table has it, whatever has been saved since. */
function TableRulesPage({ id }: { id: string }) {
  const title = useRules(id)?.details.title;
  return (
    <Page title={title ? `The rules of ${title}` : 'The rules'}>
      <article class="app-panel app-stack rules-sheet">
        <Rulebook of={`/tables/${id}`} />
      </article>
    </Page>
  );
}
