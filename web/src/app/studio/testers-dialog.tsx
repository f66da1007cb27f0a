import { useState } from 'preact/hooks';
import { Actions, Button, Dialog } from '../../kit';
import { api } from '../api';
import { Confirmation } from '../shell/confirmation';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { LinkForOthers } from '../table/invite';
import { saveToPlay } from './actions';
import type { Draft } from './draft';
import type { Work } from './studio.gen';

export function TestersDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const loaded = useLoad(() => api.get<Work>(draft.route), []);
  const { run, busy, error } = useAction();
  const [ending, setEnding] = useState(false);
  const item = loaded.value?.item;
  const share = async () => {
    await saveToPlay(draft);
    await api.put(`${draft.route}/testers`);
    loaded.reload();
  };
  const end = async () => {
    await api.delete(`${draft.route}/testers`);
    setEnding(false);
    loaded.reload();
  };
  return (
    <Dialog title="Hand it to testers" onClose={onClose}>
      <p>
        Testers get one link, with the rulebook. They start their own tables, and need no account. Their games, notes
        and answers come back under Versions.
      </p>
      <Problem text={loaded.error ?? error} />
      {item?.testers && (
        <>
          <LinkForOthers label="Testers’ link" path={item.testers} />
          <p class="app-help">
            The link gives the latest version without mistakes,{' '}
            {item.good ? `which is now version ${item.good}` : 'and there is none yet'}.
            {draft.changed.value && ' Save, to give them your changes.'}
          </p>
          <Actions>
            <Button kind="danger" onClick={() => setEnding(true)}>
              Make it private…
            </Button>
            <a class="kit-button" href={item.testers} target="_blank" rel="noopener">
              See what they see
            </a>
          </Actions>
        </>
      )}
      {item && !item.testers && (
        <>
          <p class="app-help">
            So far, only you can see {item.title}. Whoever finishes a game can download its record, which holds the
            rules and the cards.
          </p>
          <Actions>
            <Button kind="primary" aria-disabled={busy} onClick={() => run(share)}>
              Make the link
            </Button>
          </Actions>
        </>
      )}
      {ending && (
        <Confirmation question="End this link?" action="End the link" confirm={end} onCancel={() => setEnding(false)}>
          It will stop working for good, and a later link will be another. Games under way go on, and all notes stay.
        </Confirmation>
      )}
    </Dialog>
  );
}
