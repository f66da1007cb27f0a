import { useState } from 'preact/hooks';
import { Button, useUnsent } from '../../../kit';
import { api } from '../../api';
import { useLoad } from '../../shell/load';
import { notify, notifyError, Problem } from '../../shell/notice';
import { address, navigate } from '../../shell/router';
import { compare, startTestTable, study, versionPage } from '../actions';
import type { Draft } from '../draft';
import { useTask } from '../pane';
import { PrintDialog } from '../print-dialog';
import type { Difference, SaveReport } from '../studio.gen';
import { Findings, Report } from './findings';
import { Notes, nameOfVersion } from './notes';
import { Playtests } from './playtests';

interface VersionProps {
  draft: Draft;
  version: SaveReport;
  versions: readonly SaveReport[];
  reload(): void;
}

/** One version: how it differs from another, and what bots and people have found in it. */
export function Version({ draft, version, versions, reload }: VersionProps) {
  const { number } = version;
  const { run, busy } = useTask();
  const [printing, setPrinting] = useState(false);
  const query = address.value.searchParams;
  const from = Number(query.get('from')) || number - 1;
  const shownStudy = query.get('study');
  const difference = useLoad(
    async () => (from > 0 ? api.get<Difference>(`${draft.route}/difference?from=${from}&to=${number}`) : undefined),
    [from],
  );
  const restore = async () => {
    await draft.restore(number);
    const latest = draft.saved.peek().save.number;
    navigate(versionPage(draft.name, latest));
    notify(`Version ${latest} has the files of version ${number}.`);
  };
  const studyPage = (id: string) => versionPage(draft.name, number, { study: id });
  const nearestFirst = [version, ...versions.filter((other) => other.number === from), ...versions];
  const loads = Boolean(version.version);
  const action = (label: string, act: () => Promise<unknown>) => (
    <Button small aria-disabled={busy} onClick={() => run(act)}>
      {label}
    </Button>
  );
  return (
    <>
      <div class="app-row wrap">
        <h2>Version {number}</h2>
        <Label draft={draft} version={version} reload={reload} />
        {loads && action('Play this one', () => startTestTable(draft.name, { at: number }))}
        {(number !== draft.latest.value || draft.changed.value) && action('Restore', restore)}
        <Button small onClick={() => setPrinting(true)}>
          Print this one
        </Button>
        <a class="kit-button small" href={`/api${draft.route}/zip?at=${number}`} download>
          Zip
        </a>
      </div>
      {versions.length > 1 && (
        <section class="studio-part">
          <div class="app-row wrap">
            <h3 id="studio-since">Changes since</h3>
            <select
              aria-labelledby="studio-since"
              value={from}
              onChange={(event) =>
                navigate(versionPage(draft.name, number, { from: event.currentTarget.value }), { replace: true })
              }
            >
              {from === 0 && <option value={0}>nothing: it is the first</option>}
              {versions
                .filter((other) => other !== version)
                .map((other) => (
                  <option key={other.number} value={other.number}>
                    {nameOfVersion(other)}
                  </option>
                ))}
            </select>
            {difference.value?.plays &&
              !shownStudy &&
              action('What do these changes do?', () => compare(draft, from, number))}
          </div>
          <Problem text={difference.error} />
          {difference.value?.notes.length === 0 && <p class="app-soft">The two are alike.</p>}
          {difference.value && <Notes notes={difference.value.notes} />}
        </section>
      )}
      {shownStudy && (
        <Report key={shownStudy} id={shownStudy} versions={nearestFirst} open={(id) => navigate(studyPage(id))} />
      )}
      <section class="studio-part">
        <div class="app-row wrap">
          <h3>What bots found</h3>
          {loads && action('Is this version sound?', () => study(draft, number))}
          {loads && (
            <a class="kit-button small" href={`/lab/new/${encodeURIComponent(draft.name)}?version=${number}`}>
              Another question…
            </a>
          )}
        </div>
        <Findings studies={version.studies} shown={shownStudy} linkTo={studyPage} />
      </section>
      <section class="studio-part">
        <h3>What people said</h3>
        <Playtests sets={version.playtests} />
      </section>
      {printing && <PrintDialog draft={draft} number={number} onClose={() => setPrinting(false)} />}
    </>
  );
}

function Label({ draft, version: { number, label = '' }, reload }: Omit<VersionProps, 'versions'>) {
  const [typed, setTyped] = useUnsent<string>(`name of version ${number}`);
  const [stored, setStored] = useState<string>();
  const send = async (label: string) => {
    await api.put(`${draft.route}/saves/${number}/label`, { label });
    setStored(label);
    setTyped(null);
    reload();
  };
  return (
    <input
      class="app-grow studio-label"
      aria-label="Name of this version"
      placeholder="Give it a name"
      value={typed ?? stored ?? label}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => send(event.currentTarget.value.trim()).catch(notifyError)}
    />
  );
}
