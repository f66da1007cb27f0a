import './versions.css';
import { useState } from 'preact/hooks';
import { Button, count, sum } from '../../../kit';
import { api } from '../../api';
import { useLoad, usePolling } from '../../shell/load';
import { Problem } from '../../shell/notice';
import { address } from '../../shell/router';
import { ago } from '../../shell/text';
import { versionPage } from '../actions';
import type { Draft } from '../draft';
import type { PaneProps } from '../pane';
import type { History, SaveReport } from '../studio.gen';
import { Version } from './version';

/** The latest versions: at least some pages of them, and down to a number. */
async function loadVersions(draft: Draft, pages: number, downTo: number): Promise<History> {
  const all = await api.get<History>(`${draft.route}/saves`);
  const earliest = () => all.saves.at(-1)?.number ?? 0;
  for (let page = 1; all.more && (page < pages || earliest() > downTo); page++) {
    const { saves, more } = await api.get<History>(`${draft.route}/saves?before=${earliest()}`);
    all.saves.push(...saves);
    all.more = more;
  }
  return all;
}

export function VersionsPane({ draft, path: [asked] }: PaneProps) {
  const [pages, setPages] = useState(1);
  const number = Number(asked) || draft.latest.value;
  const loaded = useLoad(() => loadVersions(draft, pages, number - 1), [pages, draft.latest.value, address.value]);
  const versions = loaded.value?.saves ?? [];
  const running = versions.some(({ studies }) =>
    studies.some(({ state }) => state === 'waiting' || state === 'running'),
  );
  // Testers may be playing.
  usePolling(loaded, running ? 1500 : 10_000);
  const version = versions.find((version) => version.number === number);
  return (
    <div class="studio-pane versions">
      <nav class="studio-scroll studio-versions" aria-label="Versions">
        {versions.map((listed) => (
          <a
            key={listed.number}
            href={versionPage(draft.name, listed.number)}
            aria-current={listed === version || undefined}
          >
            <Summary version={listed} />
          </a>
        ))}
        {loaded.value?.more && <Button onClick={() => setPages(pages + 1)}>Earlier versions</Button>}
      </nav>
      <div class="app-panel app-stack studio-scroll">
        <Problem text={loaded.error ?? (loaded.loading || version ? undefined : `There is no version ${asked}.`)} />
        {version && <Version key={number} draft={draft} version={version} versions={versions} reload={loaded.reload} />}
      </div>
    </div>
  );
}

function Summary({ version: { number, label, created, notes, version, playtests, studies } }: { version: SaveReport }) {
  const games = sum(playtests.map(({ games }) => games));
  return (
    <>
      <span class="app-row">
        <b class="app-grow">{label ? `${number}. ${label}` : `Version ${number}`}</b>
        <span class="app-help">{ago(created)}</span>
      </span>
      <span class="studio-version-notes">{notes.join(' · ')}</span>
      <span class="app-row wrap">
        {!version && <span class="kit-badge">Has mistakes</span>}
        {games > 0 && <span class="kit-badge gold">{count(games, 'playtest')}</span>}
        {studies.length > 0 && <span class="kit-badge gold">{count(studies.length, 'study', 'studies')}</span>}
      </span>
    </>
  );
}
