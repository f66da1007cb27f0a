import './playtests.css';
import { count } from '../../kit';
import { api } from '../api';
import type { PlaytestSet } from '../api.gen';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import { ago } from '../shell/text';
import { describeSet, RulesetPage } from './ruleset';

export default function PlaytestsPage({ path: [id] }: SectionProps) {
  return id ? <RulesetPage key={id} id={encodeURIComponent(id)} /> : <Rulesets />;
}

function Rulesets() {
  const { value: sets, error } = useLoad(() => api.get<PlaytestSet[]>('/playtests'), []);
  return (
    <Page title="Playtests">
      <div>
        <h1>Playtests</h1>
        <p class="app-soft">The games that people have played on this server, for each set of rules.</p>
      </div>
      <Problem text={error} />
      {sets?.length === 0 && (
        <p class="app-panel">
          Nobody has played yet. <a href="/">Start a table</a>, and its length, notes and answers will be here.
        </p>
      )}
      <div class="playtests-sets">
        {sets?.map((set) => (
          <a key={set.id} class="app-panel" href={`/playtests/${encodeURIComponent(set.id)}`}>
            <h2>{describeSet(set).title}</h2>
            <p>{describeSet(set).rules}</p>
            <p class="app-help">
              {count(set.games, 'game')}, {set.completed} played to the end. Last played {ago(set.last_played)}.
            </p>
          </a>
        ))}
      </div>
    </Page>
  );
}
