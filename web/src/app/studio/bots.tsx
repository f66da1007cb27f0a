import { Bot } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Actions, Button, count, Dialog } from '../../kit';
import { api } from '../api';
import { useAction, useLoad, usePolling } from '../shell/load';
import { Problem } from '../shell/notice';
import { percent } from '../shell/text';
import { saveToPlay } from './actions';
import type { Draft } from './draft';
import type { Bots, Match } from './studio.gen';

const states: Record<Bots['state'], { short: string; long(version: string): string }> = {
  idle: {
    short: 'not taught',
    long: (version) => `The bots have not learned ${version}. They start when you play it, or soon after a save.`,
  },
  waiting: { short: 'about to learn', long: (version) => `The bots will learn ${version} next.` },
  learning: {
    short: 'learning…',
    long: (version) => `The bots are learning ${version} by playing each other. You can play and edit meanwhile.`,
  },
  learned: { short: 'taught', long: (version) => `The bots have learned ${version}.` },
  failed: { short: 'could not learn', long: (version) => `The bots could not learn ${version}.` },
  off: {
    short: 'not taught',
    long: (version) => `The bots have not learned ${version}, and this server was started with --learn-cores 0.`,
  },
};

/** Says whether the bots have learned the latest version that loads, and opens how well. */
export function BotsButton({ draft }: { draft: Draft }) {
  const [open, setOpen] = useState(false);
  const route = `${draft.route}/bots`;
  const loaded = useLoad(() => api.get<Bots>(route), [draft.saved.value.save.number]);
  const bots = loaded.value;
  usePolling(loaded, bots?.state === 'learning' || bots?.state === 'waiting' ? 2000 : 10_000);
  const teach = async () => {
    await saveToPlay(draft);
    await api.post(route);
    loaded.reload();
  };
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        <Bot size={17} aria-hidden />
        <span>Bots{bots && <span class="studio-wide-only">: {states[bots.state].short}</span>}</span>
      </Button>
      {open && (
        <Dialog title="The bots" onClose={() => setOpen(false)}>
          <Problem text={loaded.error} />
          {bots && <Strength bots={bots} teach={teach} />}
        </Dialog>
      )}
    </>
  );
}

function Strength({ bots, teach }: { bots: Bots; teach(): Promise<void> }) {
  const { state, number, games, matches, failure } = bots;
  const { run, busy, error } = useAction();
  return (
    <>
      <p role="status">{states[state].long(`version ${number}`)}</p>
      <Problem text={failure ?? error} />
      <p>
        {games === 0
          ? 'Until they have, a learned bot plays by a small search, and not well.'
          : `They play by what they learned in ${count(games, 'game')}${state === 'learned' ? '' : ' of earlier training'}.`}
      </p>
      {matches.length > 0 && (
        <>
          <ul>
            {matches.map((match) => (
              <li key={match.players}>{describeMatch(match)}</li>
            ))}
          </ul>
          <p class="app-help">
            Beating other bots does not show that they play as people would. Watch a game of theirs before you trust a
            study.
          </p>
        </>
      )}
      {state === 'idle' && (
        <Actions>
          <Button kind="primary" aria-disabled={busy} onClick={() => run(teach)}>
            Teach them now
          </Button>
        </Actions>
      )}
    </>
  );
}

function describeMatch({ players, against, games, share, margin, fair }: Match): string {
  const verdict =
    share - margin > fair ? 'stronger than' : share + margin < fair ? 'weaker than' : 'not clearly different from';
  const rival = against === 'random' ? 'random play' : 'a bot that has not learned';
  const figures = `${percent(share)} of ${count(games, 'game')}, where ${percent(fair)} is even`;
  return `${count(players, 'player')}: ${verdict} ${rival}. They won ${figures}.`;
}
