import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes } from '../../kit';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { ErrorPage, useTitle } from '../shell/page';
import { rememberPage } from './actions';
import { ConflictDialog } from './conflict';
import { Draft } from './draft';
import { FilesPane, useFileDrop } from './files';
import { Header, Tasks } from './header';
import type { PaneProps } from './pane';
import { itemPage } from './paths';
import { ProblemBar } from './problems';
import { CardsPane } from './sheets/cards-pane';
import type { Item } from './studio.gen';
import { VersionsPane } from './versions/versions-pane';

interface Pane {
  readonly name: string;
  readonly label: string;
  readonly kinds: readonly Item['kind'][];
  readonly Content: ComponentType<PaneProps>;
}

/** A pane whose code is fetched when it is first opened. */
function lazy(load: () => Promise<ComponentType<PaneProps>>): ComponentType<PaneProps> {
  return (props) => {
    const { value, error } = useLoad(async () => ({ Content: await load() }), []);
    if (value) return <value.Content {...props} />;
    return <Problem text={error && 'This part of the page did not arrive. Load the page again: nothing is lost.'} />;
  };
}

const panes: readonly Pane[] = [
  { name: 'cards', label: 'Cards', kinds: ['prototype', 'sheets'], Content: CardsPane },
  {
    name: 'table',
    label: 'Table',
    kinds: ['prototype'],
    Content: lazy(async () => (await import('./table/table-pane')).TablePane),
  },
  {
    name: 'script',
    label: 'Script',
    kinds: ['prototype'],
    Content: lazy(async () => (await import('./code/script-pane')).ScriptPane),
  },
  {
    name: 'rulebook',
    label: 'Rulebook',
    kinds: ['prototype'],
    Content: lazy(async () => (await import('./code/rulebook-pane')).RulebookPane),
  },
  { name: 'files', label: 'Files', kinds: ['prototype'], Content: FilesPane },
  { name: 'versions', label: 'Versions', kinds: ['prototype', 'sheets', 'deck'], Content: VersionsPane },
];

/** Fetches the code of a test table, so that the click that starts one need not wait for it. */
function preloadTable() {
  const parts = [import('../table/table-page'), import('./test-table/test-table'), import('../../tabletop')];
  // The table reports a part that is missing, when it needs it.
  for (const part of parts) part.catch(() => {});
}

export function Workspace({ name, path }: { name: string; path: readonly string[] }) {
  const { value: draft, error, reload } = useLoad(() => Draft.open(name), []);
  useEffect(() => draft?.follow(), [draft]);
  useEffect(preloadTable, []);
  if (draft) return <OpenWorkspace draft={draft} path={path} />;
  if (!error) return null;
  return (
    <ErrorPage title="This did not open" text={error}>
      <button type="button" class="kit-button" onClick={reload}>
        Try again
      </button>
      <a class="kit-button" href="/studio">
        See the studio
      </a>
    </ErrorPage>
  );
}

function OpenWorkspace({ draft, path: [paneName, ...rest] }: PaneProps) {
  const { item } = draft.work.value;
  const offered = panes.filter(({ kinds }) => kinds.includes(item.kind));
  const pane = offered.find(({ name }) => name === paneName) ?? offered[0];
  const hovering = useFileDrop(draft);
  useEffect(() => rememberPage(draft.name));
  useTitle(`${item.title} · Studio`);
  return (
    <div class={classes('studio', hovering && 'hovering')} data-checked={draft.current.value}>
      <Header draft={draft} />
      <main class="studio-main">
        <div class="studio-bar">
          <nav class="studio-tabs" aria-label="Parts of the game">
            {item.kind === 'deck' && <a href={`/decks/${encodeURIComponent(item.name)}`}>Cards</a>}
            {offered.map(({ name, label }) => (
              <a
                key={name}
                href={`${itemPage(draft.name)}/${name}`}
                aria-current={name === pane?.name ? 'page' : undefined}
              >
                {label}
              </a>
            ))}
          </nav>
          <Tasks draft={draft} />
        </div>
        {pane && <pane.Content draft={draft} path={rest} />}
        <ProblemBar draft={draft} />
      </main>
      {draft.conflict.value && <ConflictDialog draft={draft} />}
    </div>
  );
}
