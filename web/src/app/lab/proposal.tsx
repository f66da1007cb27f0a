import { Button } from '../../kit';
import { api, request } from '../api';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { navigate } from '../shell/router';
import { itemPage, itemRoute } from '../studio/paths';
import type { Change, Work } from '../studio/studio.gen';
import { base64Of } from '../studio/uploads';
import type { Page as Study } from './lab.gen';

/** The ways to keep the numbers that a study of balance proposes. */
export function Proposal({ study: { of, game, version, changes = [] }, path }: { study: Study; path: string }) {
  const { run, error, busy } = useAction();
  const sheet = `${path}/export?format=sheet`;
  const save = async (item: string, change: Change) => {
    await api.post(`${itemRoute(item)}/saves`, { ...change, label: 'Balanced by the lab' });
    navigate(itemPage(item));
  };
  const keep = async () => {
    if (of) return save(of.item, { base: of.number, set: Object.fromEntries(changes.map(({ key, to }) => [key, to])) });
    // A built-in game is no item yet. Its own sheets become the first version, and the proposal the second.
    const file = new File([await (await request('GET', sheet)).blob()], `${changes[0]?.key.split('.')[0]}.csv`);
    const { item } = await api.post<Work>('/studio/items', { game });
    return save(item.name, { base: 1, uploads: [{ path: file.name, data: await base64Of(file) }] });
  };
  return (
    <>
      <div class="app-row wrap lab-play">
        {(of || !version) && (
          <Button kind="primary" aria-disabled={busy} onClick={() => run(keep)}>
            Save as a new version
          </Button>
        )}
        <a class="kit-button" href={`/api${sheet}`} download>
          Save the sheet
        </a>
      </div>
      <Problem text={error} />
    </>
  );
}
