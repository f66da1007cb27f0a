import { Button, count } from '../../kit';
import { FileButton } from '../shell/file-button';
import { useDrop } from '../shell/files';
import { notify } from '../shell/notice';
import type { Draft } from './draft';
import { type PaneProps, useTask } from './pane';
import { giveArt } from './sheets/art';
import { inBatches, isPicture, uploadsOf } from './uploads';

async function addFiles(draft: Draft, files: readonly File[]) {
  // What was typed into a sheet is kept as a version before a file replaces the sheet.
  await draft.save();
  for (const batch of inBatches(files)) await draft.save({ uploads: await uploadsOf(batch, draft.saved.peek()) });
  const { save } = draft.saved.peek();
  const what = files.length === 1 ? files[0]?.name : count(files.length, 'file');
  const hint = files.some(isPicture) ? ' A card without art takes the picture that has its name.' : '';
  notify(`Version ${save.number} has ${what}.${hint}`);
}

/** Takes dropped files. One picture that is dropped on a card, or on its row, becomes its art. */
export function useFileDrop(draft: Draft): boolean {
  const { run } = useTask();
  return useDrop((files, target) => {
    const sheet = target?.closest<HTMLElement>('[data-sheet]')?.dataset.sheet;
    const row = Number(target?.closest<HTMLElement>('[data-row]')?.dataset.row);
    const picture = files.length === 1 && files.find(isPicture);
    run(() => (picture && sheet && row > 0 ? giveArt(draft, sheet, row, picture) : addFiles(draft, files)));
  });
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function FilesPane({ draft }: PaneProps) {
  const { run } = useTask();
  const { files, save, item } = draft.saved.value;
  const remove = async (path: string) => {
    await draft.save();
    const before = draft.saved.peek().save.number;
    await draft.save({ remove: [path] });
    notify(`${path} is removed. Version ${before} still has it.`);
  };
  const addressOf = (path: string) =>
    `/api${draft.route}/files/${path.split('/').map(encodeURIComponent).join('/')}?at=${save.number}`;
  return (
    <div class="studio-pane single">
      <section class="app-panel app-stack studio-scroll">
        <div class="app-row wrap">
          <h2 class="app-grow">The files of version {save.number}</h2>
          <FileButton onFile={(file) => run(() => addFiles(draft, [file]))}>Add a file…</FileButton>
          <a class="kit-button" href={`/api${draft.route}/zip?at=${save.number}`} download>
            Download a zip
          </a>
        </div>
        <p class="app-soft">
          Drop spreadsheets, pictures or fonts anywhere in the studio. A file takes the place of the file or the sheet
          that has its name.
          {item.folder && ` Every save is also written to ${item.folder}, and every save there shows here.`}
        </p>
        <ul class="studio-list studio-files">
          {files.map(({ path, bytes }) => (
            <li key={path} class="app-row">
              <a class="app-grow" href={addressOf(path)} download>
                {path}
              </a>
              <span class="app-help">{sizeOf(bytes)}</span>
              <Button small kind="quiet" aria-label={`Remove ${path}`} onClick={() => run(() => remove(path))}>
                Remove
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
