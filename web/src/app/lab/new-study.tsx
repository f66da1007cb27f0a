import { useState } from 'preact/hooks';
import { Button } from '../../kit';
import { api } from '../api';
import type { Details, Measure } from '../api.gen';
import { type OptionValues, RulesForm } from '../setup/options-form';
import { playableItems, playableOf } from '../setup/studio-items';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { ErrorPage, Page } from '../shell/page';
import { navigate } from '../shell/router';
import { Segments } from '../shell/segments';
import { range } from '../shell/text';
import { itemRoute } from '../studio/paths';
import type { History, Item } from '../studio/studio.gen';
import { blankDraft, columnsOf, type Draft, studyOf, variablesOf } from './draft';
import { QuestionFields, SelectField, TextField } from './fields';
import { startStudy } from './study-list';

const hasOpponents = ({ together, players }: Details) => !together && players > 1;

const questions: readonly [kind: Draft['kind'], question: string, help: string, fits: (d: Details) => boolean][] = [
  ['report', 'Is it sound?', 'Seats, length, endings, comebacks and skill.', () => true],
  ['compare', 'What does a change do?', 'Other rules against these.', (d) => d.options.length > 0],
  ['sweep', 'How does it move?', 'One or two settings, over a range.', (d) => variablesOf(d).length > 0],
  ['tune', 'Which values get me there?', 'The setting nearest to a target.', (d) => variablesOf(d).length > 0],
  ['worth', 'What is each thing worth?', 'Traps, musts and degenerate strategies.', (d) => d.tags.length > 0],
  ['balance', 'Which numbers are fair?', 'Costs or points that make the rows equal.', (d) => columnsOf(d).length > 0],
  ['exploit', 'How can one player beat the table?', 'One seat learns to beat the other bots.', hasOpponents],
  ['tournament', 'Which beats which?', "Bots, or each seat's own setting.", () => true],
];

/** The form for a game, or with ?version=N for that version of an item in the studio. */
export function NewStudyPage({ name, version }: { name: string; version: number }) {
  const { value: subject, error } = useLoad(async () => {
    const items = await playableItems();
    const item = items.find((it) => it.name === name);
    const number = version || (item?.good ?? 0);
    const { game: path, options } = item ? await playableOf(item, number) : { game: name, options: {} };
    const game = await api.post<Details>(`/games/${encodeURIComponent(path)}`, { options });
    return { items, item, number, path, options, game };
  }, []);
  if (subject) return <StudyForm {...subject} />;
  return error ? <ErrorPage title="This cannot be studied" text={error} /> : null;
}

interface StudyFormProps {
  items: readonly Item[];
  item?: Item;
  number: number;
  /** The game's name in a request, with its version. */
  path: string;
  options: OptionValues;
  game: Details;
}

/** Leaves a draft in the browser's history, where Back finds it. */
function remember(draft: Draft) {
  try {
    history.replaceState({ draft }, '');
  } catch {
    // It is too large for that, and the study starts all the same.
  }
}

function StudyForm({ items, item, number, path, options, game }: StudyFormProps) {
  const [draft, setDraft] = useState<Draft>(() => ({
    ...blankDraft,
    rules: { variant: '', options },
    ...history.state?.draft,
  }));
  const title = item?.title ?? game.title;
  const change = (part: Partial<Draft>) => setDraft((before) => ({ ...before, ...part }));
  const { submit, busy, error } = useAction();

  const settings = { players: draft.players, ...draft.rules };
  const inputs = [draft.players, draft.rules];
  const checked = useLoad(() => api.post<Details>(`/games/${path}`, settings), inputs);
  const measures = useLoad(() => api.post<Measure[]>(`/lab/measures/${path}`, settings), inputs);
  const offered = checked.value ?? game;
  // Bots cannot play by hand.
  const details = { ...offered, options: offered.options.filter(({ name }) => name !== 'by_hand') };
  const start = async () => {
    remember(draft);
    await startStudy('/lab/studies', studyOf(draft, details, path));
  };

  return (
    <Page title={`Study ${title}`}>
      <div class="app-row wrap lab-heading">
        <div class="app-grow">
          <h1>Ask about {title}</h1>
          <p class="app-soft">Bots play it, and the answer comes in plain sentences.</p>
        </div>
        {items.length > 0 && (
          <SelectField
            label="From your studio"
            value={item?.name ?? ''}
            onChange={(name) => navigate(`/lab/new/${name}`)}
          >
            {!item && <option value="">Nothing</option>}
            {items.map((it) => (
              <option key={it.name} value={it.name}>
                {it.title}
              </option>
            ))}
          </SelectField>
        )}
        {item && <VersionField item={item} number={number} />}
      </div>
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
              <option value="">Best quick bot</option>
              <option value="random">Random</option>
              <option value="easy">Easy</option>
              <option value="learned">Learned</option>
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
            Take a few minutes more to try the main findings with the next bot up
          </label>
        </div>
        <div class="app-stack lab-start">
          <Problem text={checked.error ?? error} />
          <Button type="submit" kind="primary" aria-disabled={busy}>
            Find out
          </Button>
        </div>
      </form>
    </Page>
  );
}

function VersionField({ item, number }: { item: Item; number: number }) {
  const { value } = useLoad(() => api.get<History>(`${itemRoute(item.name)}/saves`), []);
  const playable = value?.saves.filter(({ version }) => version) ?? [];
  return (
    <SelectField
      label="Version"
      value={String(number)}
      onChange={(it) => navigate(`/lab/new/${item.name}?version=${it}`)}
    >
      {playable.every((it) => it.number !== number) && <option>{number}</option>}
      {playable.map((it) => (
        <option key={it.number} value={it.number}>
          {[it.number, it.label ?? it.notes[0]?.slice(0, 40) ?? []].flat().join(' · ')}
        </option>
      ))}
    </SelectField>
  );
}
