import { useState } from 'preact/hooks';
import { Actions, Button, Dialog } from '../../kit';
import { api } from '../api';
import type { Details } from '../api.gen';
import { type RuleChoices, RulesForm } from '../setup/options-form';
import { type SeatPlan, SeatsForm, seating, usualBot } from '../setup/seats';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { Segments } from '../shell/segments';
import { range } from '../shell/text';
import { saveToPlay, startTestTable } from './actions';
import type { Draft } from './draft';
import type { Playable } from './studio.gen';

/** A table with chosen seats and options. */
export function PlayDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const version = useLoad(async () => {
    const { save, scripted } = await saveToPlay(draft);
    return { at: save.number, scripted, ...(await api.get<Playable>(`${draft.route}/play?at=${save.number}`)) };
  }, []);
  return (
    <Dialog title="Seats and options" onClose={onClose}>
      <Problem text={version.error} />
      {version.value && <PlayForm name={draft.name} {...version.value} />}
    </Dialog>
  );
}

function PlayForm({ name, at, scripted, game, options }: Playable & { name: string; at: number; scripted: boolean }) {
  const [count, setCount] = useState<number>();
  const [rules, setRules] = useState<RuleChoices>({ variant: '', options: {} });
  const [chosenPlans, setPlans] = useState<readonly SeatPlan[]>([{ kind: 'me' }]);
  const { submit, busy, error } = useAction();
  const checked = useLoad(() => {
    const settings = { players: count, variant: rules.variant, options: { ...options, ...rules.options } };
    return api.post<Details>(`/games/${encodeURIComponent(game)}`, settings);
  }, [count, rules]);
  const details = checked.value;
  if (!details) return <Problem text={checked.error} />;
  const counts = range(details.min_players, details.max_players);
  const players = count ?? details.players;
  const rival = scripted ? usualBot(Boolean(details.version)) : 'me';
  const plans = range(0, players - 1).map((seat) => chosenPlans[seat] ?? { kind: rival });
  // The sheets or the deck are the version's own.
  const open = { ...details, options: details.options.filter((option) => !(option.name in (options ?? {}))) };
  return (
    <form
      class="app-stack"
      noValidate
      onSubmit={submit(() => startTestTable(name, { at, ...rules, ...seating(plans) }))}
    >
      {counts.length > 1 && (
        <div>
          <Segments label="Number of players" choices={counts} value={players} onChange={setCount} />
        </div>
      )}
      <SeatsForm plans={plans} bots={scripted} onChange={setPlans} />
      {plans.some(({ kind }) => kind === 'open') && (
        <p class="app-help">
          With a friend it is an ordinary table, which hides their secrets from you. It opens with a link to send.
        </p>
      )}
      <RulesForm details={open} value={rules} onChange={setRules} />
      <Problem text={checked.error ?? error} />
      <Actions>
        <Button type="submit" kind="primary" aria-disabled={busy}>
          Play version {at}
        </Button>
      </Actions>
    </form>
  );
}
