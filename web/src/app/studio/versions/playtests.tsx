import '../../playtests/playtests.css';
import { count } from '../../../kit';
import { api } from '../../api';
import type { Playtests as Played, PlaytestSet } from '../../api.gen';
import { describeSet, Game } from '../../playtests/ruleset';
import { useLoad } from '../../shell/load';
import { Problem } from '../../shell/notice';

const mostShown = 5;

/** People's games of one version, with their notes and answers. */
export function Playtests({ sets }: { sets: readonly PlaytestSet[] }) {
  if (sets.length === 0)
    return <p class="app-soft">Nobody has playtested this version. To get a link to hand out, press Testers.</p>;
  return (
    <>
      {sets.map((set) => (
        <Games key={set.id} set={set} />
      ))}
    </>
  );
}

function Games({ set }: { set: PlaytestSet }) {
  const path = `/playtests/${encodeURIComponent(set.id)}`;
  const { value, error } = useLoad(() => api.get<Played>(path), [set]);
  return (
    <div class="studio-part">
      <p>
        <a href={path}>
          {count(set.games, 'game')} with {count(set.players, 'player')}
        </a>
        , {set.completed} played to the end. <span class="app-help">{describeSet(set).rules}</span>
      </p>
      <Problem text={error} />
      {value?.tables.slice(0, mostShown).map((table) => (
        <Game key={table.id} table={table} />
      ))}
    </div>
  );
}
