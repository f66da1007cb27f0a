import './home.css';
import { FolderOpen } from 'lucide-preact';
import { games } from '../api';
import type { Summary } from '../api.gen';
import { Cover } from '../board/cover';
import { openRecord } from '../replay/open-record';
import { FileButton } from '../shell/file-button';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { MyTables, useMyTables } from './my-tables';

export function Home() {
  const groups = [...new Set(games.value.map(({ shelf }) => shelf))];
  const tables = useMyTables();
  const { run, error } = useAction();
  if (!tables) return <Page title="" />;
  return (
    <Page title="">
      <div class="home-welcome">
        <h1>Pull up a chair.</h1>
        <p class="app-soft">Tabletop prototypes, to play with friends and bots. There is nothing to sign up for.</p>
      </div>
      <MyTables title="Your tables" tables={tables.filter(({ over, test }) => !over && !test)} />
      {groups.map((shelf) => (
        <section key={shelf} class="app-stack">
          <h2 class={shelf ? undefined : 'sr-only'}>{shelf ?? 'Games'}</h2>
          <div class={shelf ? 'home-games shelved' : 'home-games'}>
            {games.value
              .filter((game) => game.shelf === shelf)
              .map((game) => (
                <GameBox key={game.name} game={game} />
              ))}
          </div>
        </section>
      ))}
      <MyTables title="Finished games" tables={tables.filter(({ over, test }) => over && !test)} />
      <MyTables title="Tests from the studio" tables={tables.filter(({ test }) => test)} />
      <div class="app-row wrap">
        <FileButton accept=".json,application/json" onFile={(file) => run(() => openRecord(file))}>
          <FolderOpen size={18} aria-hidden /> Open a record
        </FileButton>
        <span class="app-help">Replay and review a saved game, from a table or from the bots.</span>
      </div>
      <Problem text={error} />
    </Page>
  );
}

function GameBox({ game }: { game: Summary }) {
  const { min_players: least, max_players: most } = game;
  return (
    <article class="home-box">
      <Cover game={game.name} />
      <div class="home-box-text">
        <h3>
          <a href={`/new/${game.name}`}>{game.title}</a>
        </h3>
        <p>{game.summary}</p>
        <p class="home-box-foot">
          {least === most ? least : `${least}–${most}`} {most === 1 ? 'player' : 'players'}
          <span aria-hidden="true">Play</span>
        </p>
      </div>
    </article>
  );
}
