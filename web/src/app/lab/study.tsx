import { useState } from 'preact/hooks';
import { Button, count } from '../../kit';
import { api } from '../api';
import { setUpTable } from '../setup/preset';
import { Confirmation } from '../shell/confirmation';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { ErrorPage, Page } from '../shell/page';
import { navigate } from '../shell/router';
import { ago } from '../shell/text';
import type { Ruleset, Page as Study } from './lab.gen';
import { isOpen, StudyProgress, useRefresh } from './progress';
import { subjectOf } from './study-list';
import { StudyReport } from './study-report';

const downloads = [
  ['html', 'Save the report'],
  ['json', 'Its data'],
  ['yaml', 'The study file'],
] as const;

export function StudyPage({ id }: { id: string }) {
  const path = `/lab/studies/${encodeURIComponent(id)}`;
  const loaded = useLoad(() => api.get<Study>(path), []);
  const { run, error } = useAction();
  const [deleting, setDeleting] = useState(false);
  const study = loaded.value;
  useRefresh(loaded, study !== undefined && (isOpen(study) || study.stopping));
  if (!study) return loaded.error ? <ErrorPage title="This study did not open" text={loaded.error} /> : null;

  const change = (what: string) => run(() => api.post(`${path}/${what}`).then(loaded.reload));
  const remove = () => api.delete(path).then(() => navigate('/lab'));
  return (
    <Page title={study.title}>
      <div class="app-row wrap lab-heading">
        <div class="app-grow">
          <h1>{subjectOf(study)}</h1>
          <p class="app-soft">
            {study.html && study.progress.steps < 2 ? 'Asked' : `${study.title} · asked`} {ago(study.created)} ·{' '}
            <a href={`/lab/new/${study.of ? `${study.of.item}?version=${study.of.number}` : study.game}`}>
              Ask another question
            </a>
            {study.of && ' · '}
            {study.of && <a href={`/studio/${study.of.item}/versions`}>Back to the studio</a>}
          </p>
        </div>
        {downloads.map(
          ([format, label]) =>
            (study.html || format === 'yaml') && (
              <a key={format} class="kit-button small" href={`/api${path}/export?format=${format}`} download>
                {label}
              </a>
            ),
        )}
        <Button small kind="quiet" onClick={() => setDeleting(true)}>
          Delete
        </Button>
      </div>
      <Problem text={error ?? loaded.error} />
      <div role="status" class="lab-status">
        {study.state === 'done' && 'The study is done.'}
      </div>
      {study.state !== 'done' && (
        <div class="app-panel app-row wrap">
          <div class="app-grow">
            {isOpen(study) && <StudyProgress study={study} />}
            {study.state === 'cancelled' && <p>Cancelled after {count(study.progress.games, 'game')}.</p>}
            {study.state === 'failed' && <Problem text={`The study failed: ${study.outcome}`} />}
          </div>
          <Button onClick={() => change(isOpen(study) ? 'cancel' : 'resume')}>
            {isOpen(study) ? 'Cancel' : 'Carry on'}
          </Button>
        </div>
      )}
      {study.rulesets.length > 0 && (
        <PlayTheseRules
          game={study.version ? `${study.game}@${study.version}` : study.game}
          rulesets={study.rulesets}
        />
      )}
      <StudyReport study={study} open={(id) => navigate(`/lab/studies/${id}`)} />
      {deleting && (
        <Confirmation
          question="Delete this study?"
          action="Delete it for good"
          confirm={remove}
          onCancel={() => setDeleting(false)}
        >
          Its games and its report cannot be brought back.
        </Confirmation>
      )}
    </Page>
  );
}

function PlayTheseRules({ game, rulesets }: { game: string; rulesets: readonly Ruleset[] }) {
  // The change is what a designer wants to try, and it comes after the base.
  const [chosen, choose] = useState(rulesets.length === 2 ? 1 : 0);
  const play = ({ options = {}, players, variant = '' }: Ruleset) =>
    setUpTable(`${game}?${new URLSearchParams({ players: String(players), variant })}`, options);
  const rules = rulesets[chosen];
  return (
    <div class="app-row wrap lab-play">
      {rulesets.length > 1 && (
        <select aria-label="Rules to play" value={chosen} onChange={(event) => choose(+event.currentTarget.value)}>
          {rulesets.map(({ label, players }, index) => (
            <option key={index} value={index}>
              {label} ({count(players, 'player')})
            </option>
          ))}
        </select>
      )}
      <Button onClick={() => rules && play(rules)}>Play these rules</Button>
    </div>
  );
}
