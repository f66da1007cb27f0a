import { Actions, Button, Dialog } from '../../kit';
import { api } from '../api';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import type { Draft } from './draft';
import type { Difference, Work } from './studio.gen';
import { Notes } from './versions/notes';

/** Asks what to do when a save changes the very place that was changed elsewhere. */
export function ConflictDialog({ draft }: { draft: Draft }) {
  const { run, error } = useAction();
  const { value: theirs } = useLoad(async () => {
    const to = (await api.get<Work>(draft.route)).save.number;
    return api.get<Difference>(`${draft.route}/difference?from=${draft.unsaved.peek().base}&to=${to}`);
  }, []);
  const close = () => {
    draft.conflict.value = null;
  };
  return (
    <Dialog title="This was also changed elsewhere" onClose={close}>
      <p>While you worked here, another save changed the same place. It says:</p>
      {theirs && <Notes notes={theirs.notes} />}
      <p>If you save yours, the other stays among the versions, where you can restore it.</p>
      <Problem text={error} />
      <Actions>
        <Button kind="danger" onClick={() => run(() => draft.discard())}>
          Discard mine
        </Button>
        <Button kind="primary" onClick={() => run(() => draft.save({ force: true }))}>
          Save mine
        </Button>
      </Actions>
    </Dialog>
  );
}
