import { useEffect, useState } from 'preact/hooks';
import { Button, capital } from '../../kit';
import { api, gameNamed, server, shortVersion } from '../api';
import type { Created, Details, NewTable, Settings, SettingsChange, Summary } from '../api.gen';
import { Cover } from '../board/cover';
import { Primer } from '../rules/rulebook';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { ErrorPage, Page } from '../shell/page';
import { address, navigate } from '../shell/router';
import type { SectionProps } from '../shell/sections';
import { Segments } from '../shell/segments';
import { range, withFullStop } from '../shell/text';
import { type RuleChoices, RulesForm } from './options-form';
import { presetOptions } from './preset';
import { type SeatPlan, SeatsForm, seating, usualBot } from './seats';
import { TableSettingsForm } from './table-settings';

export default function NewTablePage({ path: [name = ''] }: SectionProps) {
  const listed = gameNamed(name);
  if (listed && !listed.version) return <NewTableForm key={name} name={name} game={listed} />;
  return <NewPrototypeTable key={name} name={name} />;
}

/** A prototype may have been saved since the list of games was loaded, and NAME@VERSION is never in it. */
function NewPrototypeTable({ name }: { name: string }) {
  const { value: game, error, reload } = useLoad(() => api.get<Details>(`/games/${encodeURIComponent(name)}`), []);
  // The designer comes back from an editor.
  useEffect(() => {
    window.addEventListener('focus', reload);
    return () => window.removeEventListener('focus', reload);
  }, []);
  if (game) return <NewTableForm name={name} game={game} />;
  return error ? <ErrorPage title="No such game" text={error} /> : null;
}

function NewTableForm({ name, game }: { name: string; game: Summary }) {
  const query = address.value.searchParams;
  const counts = range(game.min_players, game.max_players);
  // Until a count is chosen, the server picks one that suits the rules.
  const [chosenCount, setCount] = useState(counts.find((count) => String(count) === query.get('players')));
  const [rules, setRules] = useState<RuleChoices>(() => ({
    variant: query.get('variant') ?? '',
    options: presetOptions(),
  }));
  const [chosenPlans, setPlans] = useState<readonly SeatPlan[]>([{ kind: 'me' }]);
  const [chosenSettings, setChosenSettings] = useState<SettingsChange>({});
  const { submit, busy, error } = useAction();

  const describe = (settings: Settings) => api.post<Details>(`/games/${name}`, settings);
  const standard = useLoad(() => describe({}), [game.version]);
  const checked = useLoad(() => describe({ players: chosenCount, ...rules }), [chosenCount, rules, game.version]);
  const details = checked.value ?? standard.value;
  const players = chosenCount ?? details?.players ?? game.usual_players;
  const bots = !details?.why_manual;
  const plans = range(0, players - 1).map((seat) => {
    const plan = chosenPlans[seat] ?? { kind: usualBot(Boolean(game.version)) };
    return bots || !plan.kind.startsWith('bot:') ? plan : { kind: 'open' };
  });
  // A hint is harmless against bots. Among people it is the host's to allow.
  const alone = plans.filter(({ kind }) => !kind.startsWith('bot:')).length < 2;
  const settings = { pace_ms: server.value.pace_ms, move_seconds: 0, hints: alone, ...chosenSettings };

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
    const request: NewTable = { game: name, ...rules, ...seating(plans), settings: bots ? settings : undefined };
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
          {details?.why_manual && <p class="app-help">{withFullStop(capital(details.why_manual))}</p>}
          {details && <RulesForm details={details} value={rules} onChange={setRules} />}
          {bots && (
            <details class="setup-more">
              <summary>Pace, time limit and hints</summary>
              <TableSettingsForm
                settings={settings}
                host
                onChange={(change) => setChosenSettings({ ...chosenSettings, ...change })}
              />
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
            {withFullStop(game.credit)} {game.version && `Version ${shortVersion(game.version)}. `}
            <a href={`/rules/${game.name}`}>Read the rulebook</a>
          </p>
        </div>
      </div>
    </Page>
  );
}
