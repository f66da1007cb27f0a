import { useState } from 'preact/hooks';
import { Button } from '../../kit';
import { api, gameNamed, server } from '../api';
import type { Created, Details, NewTable, Settings, SettingsChange, Summary } from '../api.gen';
import { Cover } from '../board/cover';
import { Primer } from '../rules/rulebook';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { DeadEnd, Page } from '../shell/page';
import { address, navigate } from '../shell/router';
import type { SectionProps } from '../shell/sections';
import { Segments } from '../shell/segments';
import { range } from '../shell/text';
import { Customs } from './customs';
import { type RuleChoices, RulesForm } from './options-form';
import { presetOptions } from './preset';
import { type SeatPlan, SeatsForm, seating } from './seats';

export default function NewTablePage({ path: [name = ''] }: SectionProps) {
  const game = gameNamed(name);
  return game ? <NewTableForm key={name} game={game} /> : <DeadEnd title="No such game" />;
}

function NewTableForm({ game }: { game: Summary }) {
  const query = address.value.searchParams;
  const counts = range(game.min_players, game.max_players);
  // Until a count is chosen, the server picks one that suits the rules.
  const [chosenCount, setCount] = useState(counts.find((count) => String(count) === query.get('players')));
  const [rules, setRules] = useState<RuleChoices>(() => ({
    variant: query.get('variant') ?? '',
    options: presetOptions(),
  }));
  const [chosenPlans, setPlans] = useState<readonly SeatPlan[]>([{ kind: 'me' }]);
  const [customs, setCustoms] = useState<SettingsChange>({});
  const { submit, busy, error } = useAction();

  const describe = (settings: Settings) => api.post<Details>(`/games/${game.name}`, settings);
  const standard = useLoad(() => describe({}), []);
  const checked = useLoad(() => describe({ players: chosenCount, ...rules }), [chosenCount, rules]);
  const details = checked.value ?? standard.value;
  const players = chosenCount ?? details?.players ?? game.usual_players;
  const bots = !details?.why_manual;
  const plans = range(0, players - 1).map((seat) => {
    const plan = chosenPlans[seat] ?? { kind: 'bot:easy' };
    return bots || !plan.kind.startsWith('bot:') ? plan : { kind: 'open' };
  });
  // A hint is harmless against bots. Among people it is the host's to allow.
  const alone = plans.filter(({ kind }) => !kind.startsWith('bot:')).length < 2;
  const settings = { pace_ms: server.value.pace_ms, move_seconds: 0, hints: alone, ...customs };

  const changeCount = (count: number) => {
    const perSeat = details?.options.filter((option) => option.per_seat) ?? [];
    const emptied = perSeat.flatMap(({ name }) => range(count, game.max_players).map((seat) => `${name}.${seat}`));
    setRules({
      ...rules,
      options: Object.fromEntries(Object.entries(rules.options).filter(([key]) => !emptied.includes(key))),
    });
    setCount(count);
  };
  const start = async () => {
    const request: NewTable = { game: game.name, ...rules, ...seating(plans), settings: bots ? settings : undefined };
    const { id } = await api.post<Created>('/tables', request);
    navigate(`/tables/${id}`);
  };

  return (
    <Page title={`New table of ${game.title}`}>
      <div class="setup">
        <div class="setup-title">
          <h1>{game.title}</h1>
          <p class="app-soft">{game.summary}</p>
        </div>
        <form class="app-panel app-stack setup-form" noValidate onSubmit={submit(start)}>
          <div class="app-row wrap">
            <h2 class="app-grow">Players</h2>
            {counts.length > 1 && (
              <Segments label="Number of players" choices={counts} value={players} onChange={changeCount} />
            )}
          </div>
          <SeatsForm plans={plans} bots={bots} onChange={setPlans} />
          {details?.why_manual && <p class="app-help">{details.why_manual}</p>}
          {details && <RulesForm details={details} value={rules} onChange={setRules} />}
          {bots && (
            <details class="setup-more">
              <summary>Pace, time limit and hints</summary>
              <Customs settings={settings} host onChange={(change) => setCustoms({ ...customs, ...change })} />
            </details>
          )}
          <div class="setup-start">
            <Problem text={checked.error ?? error} />
            <Button type="submit" kind="primary" aria-disabled={busy}>
              Start the game
            </Button>
          </div>
        </form>
        <div class="app-stack setup-about">
          <Cover game={game.name} />
          {details && <Primer lines={details.primer} />}
          <p class="app-help">
            {game.credit.replace(/\.?$/, '.')} <a href={`/rules/${game.name}`}>Read the rulebook</a>
          </p>
        </div>
      </div>
    </Page>
  );
}
