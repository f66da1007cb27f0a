import { Button } from '../../kit';
import { api, games, titleOf } from '../api';
import { playableItems } from '../setup/studio-items';
import { FileButton } from '../shell/file-button';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { navigate } from '../shell/router';
import { ago } from '../shell/text';
import type { Entry, Shelf } from './lab.gen';
import { isOpen, StudyProgress, useRefresh } from './progress';

export async function startStudy(path: string, body?: unknown) {
  const { id } = await api.post<Entry>(path, body);
  navigate(`/lab/studies/${id}`);
}

/** What a study played: a version of something in the studio, or a game. */
export function subjectOf({ of, game }: Entry): string {
  return of ? `${of.title}, version ${of.number}` : titleOf(game);
}

export function StudyListPage() {
  const listing = useLoad(() => api.get<Shelf>('/lab'), []);
  const { run, error } = useAction();
  const studies = listing.value?.studies ?? [];
  const items = useLoad(playableItems, []).value ?? [];
  const others = games.value.filter(({ name }) => items.every((item) => item.name !== name));
  useRefresh(listing, studies.some(isOpen));
  return (
    <Page title="Lab">
      <div class="app-row wrap lab-heading">
        <div class="app-grow">
          <h1>Lab</h1>
          <p class="app-soft">Change a rule, and let thousands of bot games show what it does.</p>
        </div>
        <FileButton accept=".yaml,.yml,.json" onFile={(file) => run(() => startStudy('/lab/studies', file))}>
          Run a study file…
        </FileButton>
      </div>
      <Problem text={error ?? listing.error} />
      {studies.length > 0 && (
        <section class="app-stack">
          <h2>Your studies</h2>
          <ul class="lab-studies">
            {studies.map((study) => (
              <SavedStudy key={study.id} study={study} />
            ))}
          </ul>
        </section>
      )}
      {items.length > 0 && (
        <section class="app-stack">
          <h2>Study something from your studio</h2>
          <div class="lab-games">
            {items.map(({ name, title, kind, game, good }) => (
              <div key={name} class="app-panel app-stack">
                <h3>{title}</h3>
                <p class="app-help">
                  Version {good}
                  {kind !== 'prototype' && `, for ${titleOf(game)}`}
                </p>
                <div class="app-row wrap">
                  <a class="kit-button" href={`/lab/new/${name}`} aria-label={`Ask a question about ${title}`}>
                    Ask a question
                  </a>
                  <a class="kit-button" href={`/studio/${name}/versions`} aria-label={`Compare versions of ${title}`}>
                    Compare versions
                  </a>
                </div>
              </div>
            ))}
          </div>
        </section>
      )}
      <section class="app-stack">
        <h2>Study a game</h2>
        <div class="lab-games">
          {others.map(({ name, title, summary }) => {
            const questions = listing.value?.built_in.find(({ game }) => game === name)?.questions;
            return (
              <div key={name} class="app-panel app-stack">
                <h3>{title}</h3>
                {questions ? <Questions questions={questions} /> : <p class="app-help">{summary}</p>}
                <div class="app-row wrap">
                  <a class="kit-button" href={`/lab/new/${name}`} aria-label={`Ask a question about ${title}`}>
                    Ask a question
                  </a>
                  {questions && (
                    <Button
                      aria-label={`Run its study: ${title}`}
                      onClick={() => run(() => startStudy(`/lab/built-in/${name}`))}
                    >
                      Run its study
                    </Button>
                  )}
                </div>
              </div>
            );
          })}
        </div>
      </section>
    </Page>
  );
}

function Questions({ questions }: { questions: readonly string[] }) {
  const shown = 3;
  return (
    <ul class="app-help">
      {questions.slice(0, shown).map((question) => (
        <li key={question}>{question}</li>
      ))}
      {questions.length > shown && <li>And {questions.length - shown} more.</li>}
    </ul>
  );
}

function SavedStudy({ study }: { study: Entry }) {
  return (
    <li class="app-panel">
      <div class="app-row wrap lab-heading">
        <a class="app-grow" href={`/lab/studies/${study.id}`}>
          {study.title}
        </a>
        {study.state !== 'done' && <span class="kit-badge">{study.state}</span>}
        <span class="app-help">
          {subjectOf(study)}, {ago(study.created)}
        </span>
      </div>
      {isOpen(study) ? <StudyProgress study={study} /> : <p>{study.outcome}</p>}
    </li>
  );
}
