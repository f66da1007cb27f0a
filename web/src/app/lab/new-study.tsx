import { useState } from 'preact/hooks';
import { Button } from '../../kit';
import { api } from '../api';
import type { Details, Measure, Summary } from '../api.gen';
import { RulesForm } from '../setup/options-form';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { Segments } from '../shell/segments';
import { range } from '../shell/text';
import { blankDraft, type Draft, knobsOf, studyOf } from './draft';
import { QuestionFields, SelectField, TextField } from './fields';
import { startStudy } from './shelf';

const questions: readonly [kind: Draft['kind'], question: string, help: string, fits: (d: Details) => boolean][] = [
  ['report', 'Is it sound?', 'Seats, length, endings, comebacks and skill.', () => true],
  ['compare', 'What does a change do?', 'Other rules against these.', (d) => d.options.length > 0],
  ['sweep', 'How does it move?', 'One or two settings, over a range.', (d) => knobsOf(d).length > 0],
  ['tune', 'Which values get me there?', 'The setting nearest to a target.', (d) => knobsOf(d).length > 0],
  ['worth', 'What is each thing worth?', 'Traps, musts and degenerate strategies.', (d) => d.tags.length > 0],
  ['tournament', 'Which beats which?', "Bots, or each seat's own setting.", () => true],
];

export function NewStudyPage({ game }: { game: Summary }) {
  const [draft, setDraft] = useState(blankDraft);
  const change = (part: Partial<Draft>) => setDraft((before) => ({ ...before, ...part }));
  const { submit, busy, error } = useAction();

  const settings = { players: draft.players, ...draft.rules };
  const inputs = [draft.players, draft.rules];
  const standard = useLoad(() => api.post<Details>(`/games/${game.name}`), []);
  const checked = useLoad(() => api.post<Details>(`/games/${game.name}`, settings), inputs);
  const measures = useLoad(() => api.post<Measure[]>(`/lab/measures/${game.name}`, settings), inputs);
  const details = checked.value ?? standard.value;
  const start = async () => details && startStudy('/lab/studies', studyOf(draft, details));

  return (
    <Page title={`Study ${game.title}`}>
      <div>
        <h1>Ask about {game.title}</h1>
        <p class="app-soft">Bots play it, and the answer comes in plain sentences.</p>
      </div>
      {details && (
        <form class="lab-form" noValidate onSubmit={submit(start)}>
          <div class="lab-questions" role="radiogroup" aria-label="The question">
            {questions.map(
              ([kind, question, help, fits]) =>
                fits(details) && (
                  <label key={kind} class="app-panel">
                    <input
                      type="radio"
                      name="question"
                      checked={kind === draft.kind}
                      onChange={() => change({ kind, measure: '' })}
                    />
                    <span>
                      <strong>{question}</strong> <span class="app-help">{help}</span>
                    </span>
                  </label>
                ),
            )}
          </div>
          <div class="app-panel app-stack">
            <h2>The question</h2>
            <QuestionFields draft={draft} details={details} measures={measures.value ?? []} change={change} />
          </div>
          <div class="app-panel app-stack">
            <div class="app-row wrap">
              <h2 class="app-grow">{draft.kind === 'compare' ? 'The rules before it' : 'The rules'}</h2>
              {game.min_players < game.max_players && <span class="app-help">Players</span>}
              {game.min_players < game.max_players && (
                <Segments
                  label="Number of players"
                  choices={range(game.min_players, game.max_players)}
                  value={draft.players ?? details.players}
                  onChange={(players) => change({ players })}
                />
              )}
            </div>
            <RulesForm details={details} value={draft.rules} onChange={(rules) => change({ rules })} />
            <div class="lab-fields">
              <SelectField label="Bots" value={draft.bot} onChange={(bot) => change({ bot })}>
                <option value="random">Random</option>
                <option value="easy">Easy</option>
                <option value="normal">Normal (slow)</option>
              </SelectField>
              <TextField label="Games" hint="Enough" value={draft.games} onChange={(games) => change({ games })} />
              <TextField label="Seed" hint="1" value={draft.seed} onChange={(seed) => change({ seed })} />
            </div>
            <label class="app-check">
              <input
                type="checkbox"
                checked={draft.confirm}
                onChange={(event) => change({ confirm: event.currentTarget.checked })}
              />
              Try the main findings again with a stronger bot (a few minutes more)
            </label>
          </div>
          <div class="app-stack lab-start">
            <Problem text={checked.error ?? error} />
            <Button type="submit" kind="primary" aria-disabled={busy}>
              Find out
            </Button>
          </div>
        </form>
      )}
      <Problem text={standard.error} />
    </Page>
  );
}
