import { count } from '../../kit';
import { type Loaded, usePolling } from '../shell/load';
import { humanize } from '../shell/text';
import type { Entry } from './lab.gen';

export const isOpen = ({ state }: Entry) => state === 'waiting' || state === 'running';

/** Loads a value again shortly after each answer, for as long as it may change. */
export function useRefresh(loaded: Loaded<unknown>, changing: boolean) {
  usePolling(loaded, changing && (loaded.error ? 2000 : 500));
}

/** How far a study has come. An adaptive one knows only the size of the round under way. */
export function StudyProgress({ study }: { study: Entry }) {
  const { step, steps, doing, done, total, games } = study.progress;
  if (study.state === 'waiting') return <p class="app-help">Waiting for its turn.</p>;
  const where = steps > 1 ? `Question ${step} of ${steps}, ${doing}` : humanize(doing || 'starting');
  return (
    <div class="lab-progress">
      <progress aria-label="This round's games" value={done} max={Math.max(total, 1)} />
      <p class="app-help">
        {where}: {done.toLocaleString('en')} of {total.toLocaleString('en')}.{' '}
        {games > done && `${count(games, 'game')} in all.`}
      </p>
    </div>
  );
}
