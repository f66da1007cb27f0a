import './testers.css';
import '../home/home.css';
import { useState } from 'preact/hooks';
import { Button } from '../../kit';
import { api } from '../api';
import type { Created } from '../api.gen';
import { MyTables, useMyTables } from '../home/my-tables';
import { RulebookText } from '../rules/rulebook';
import { type SeatPlan, SeatsForm, seating, usualBot } from '../setup/seats';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { ErrorPage, Page } from '../shell/page';
import { navigate } from '../shell/router';
import type { SectionProps } from '../shell/sections';
import { Segments } from '../shell/segments';
import { range, withFullStop } from '../shell/text';
import type { Testers, TestRequest } from '../studio/studio.gen';

/** What a designer's link leads to: the rulebook, and a table of one's own. */
export default function TestersPage({ path: [token = ''] }: SectionProps) {
  const route = `/testers/${encodeURIComponent(token)}`;
  const { value: game, error } = useLoad(() => api.get<Testers>(route), [route]);
  const tables = useMyTables();
  if (error) return <ErrorPage title="This link did not open" text={error} />;
  if (!game || !tables) return null;
  const { title, summary, number, rulebook } = game;
  return (
    <Page title={`Playtest ${title}`}>
      <div class="testers-title">
        <h1>{title}</h1>
        <p class="app-soft">
          {summary.summary} {withFullStop(summary.credit)} Version {number}.
        </p>
      </div>
      <MyTables
        title="Your tables"
        tables={tables.filter((table) => table.game === summary.name && !table.over && !table.test)}
      />
      <div class="testers">
        <StartForm route={route} game={game} />
        <article class="app-panel" aria-label="Rulebook">
          {rulebook.trim() ? <RulebookText html={rulebook} /> : <p class="app-soft">There is no rulebook yet.</p>}
        </article>
      </div>
    </Page>
  );
}

function StartForm({ route, game: { summary, scripted } }: { route: string; game: Testers }) {
  const [players, setPlayers] = useState(summary.usual_players);
  const [chosenPlans, setPlans] = useState<readonly SeatPlan[]>([{ kind: 'me' }]);
  const { submit, busy, error } = useAction();
  const counts = range(summary.min_players, summary.max_players);
  const rival = scripted ? usualBot(Boolean(summary.version)) : 'open';
  const plans = range(0, players - 1).map((seat) => chosenPlans[seat] ?? { kind: rival });
  const start = async () => {
    const request: TestRequest = seating(plans);
    navigate(`/tables/${(await api.post<Created>(`${route}/tables`, request)).id}`);
  };
  return (
    <form class="app-panel app-stack" noValidate onSubmit={submit(start)}>
      <div class="app-row wrap">
        <h2 class="app-grow">Players</h2>
        {counts.length > 1 && (
          <Segments label="Number of players" choices={counts} value={players} onChange={setPlayers} />
        )}
      </div>
      <SeatsForm plans={plans} bots={scripted} onChange={setPlans} />
      <Problem text={error} />
      <Button type="submit" kind="primary" aria-disabled={busy}>
        Start the game
      </Button>
      <p class="app-help">
        Thank you for testing. The designer will see your games, what you write under Notes at the table, and your
        answers at the end.
      </p>
    </form>
  );
}
