import { useEffect, useState } from 'preact/hooks';
import { Actions, Button, classes, count, Dialog } from '../../kit';
import { api, titleOf } from '../api';
import { FileButton } from '../shell/file-button';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { navigate } from '../shell/router';
import { ago, humanize } from '../shell/text';
import type { ImportedDeck, Workshop } from './decks.gen';
import { importDeck } from './files';
import { adopt, decks, forget, nameOf, totalOf, unsaved } from './store';

export function Shelf({ workshop }: { workshop: Workshop }) {
  const { run, submit, busy, error } = useAction();
  const [pasted, setPasted] = useState('');

  const bringIn = async (file: File) => {
    const { deck, yaml, notes, text_only } = await importDeck(file, { draft: true });
    const name = deck.name || 'My deck';
    const original = { name: `${name} as imported`, content: yaml, manual: text_only.length > 0 };
    navigate(`/decks/${adopt({ deck: { ...deck, name }, notes, original })}`);
  };
  const copy = async (name: string) => {
    const { deck, text_only } = await api.get<ImportedDeck>(`/decks/built-in/${name}`);
    const original = { name, manual: text_only.length > 0 };
    navigate(`/decks/${adopt({ deck: { ...deck, name: `My ${deck.name}` }, notes: [], original })}`);
  };
  const hovering = useDropAndPaste((file) => run(() => bringIn(file)), setPasted);

  return (
    <Page title="Decks">
      <div>
        <h1>Decks</h1>
        <p class="app-soft">Bring your own cards to {titleOf(workshop.game)}: play them, test them and print them.</p>
      </div>
      <div class="decks-shelf">
        <form
          class={classes('app-panel app-stack decks-drop', hovering && 'hovering')}
          onSubmit={submit(() => bringIn(new File([pasted], '')))}
        >
          <h2>Import a deck</h2>
          <p>
            Drop a file on this page: xlsx, CSV or TSV with the columns Name, Type, Text and Copies, the Dvorak wiki's
            markup, or a deck file.
          </p>
          <div>
            <FileButton onFile={(file) => run(() => bringIn(file))}>Choose a file…</FileButton>
          </div>
          <label class="app-field">
            Or paste cells, or a wiki page
            <textarea
              rows={6}
              spellcheck={false}
              placeholder={'Name, Type, Text, Copies\nMoat, Thing, Your castle is safe., 3'}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          <Problem text={error} />
          <div>
            <Button type="submit" kind="primary" aria-disabled={busy}>
              Import the text
            </Button>
          </div>
        </form>
        <div class="app-stack">
          <KeptDecks />
          <section class="app-panel app-stack">
            <h2>Start from a built-in deck</h2>
            <div class="app-row wrap">
              {workshop.built_in.map((name) => (
                <Button key={name} onClick={() => run(() => copy(name))}>
                  Copy {humanize(name)}
                </Button>
              ))}
            </div>
          </section>
        </div>
      </div>
    </Page>
  );
}

/** Takes a file dropped or pasted anywhere on the page, and text pasted outside a field. It says if a file hovers. */
function useDropAndPaste(takeFile: (file: File) => void, showText: (text: string) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    const hover = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      const file = event.type === 'drop' && event.dataTransfer.files[0];
      if (file) takeFile(file);
    };
    const paste = ({ clipboardData, target }: ClipboardEvent) => {
      if (target instanceof HTMLTextAreaElement) return;
      // A spreadsheet copies its cells both as text and as a picture.
      const text = clipboardData?.getData('text/plain');
      const file = text ? new File([text], '') : clipboardData?.files[0];
      if (text) showText(text);
      if (file) takeFile(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, hover, leaving);
    document.addEventListener('paste', paste, leaving);
    return () => leaving.abort();
  }, []);
  return hovering;
}

function KeptDecks() {
  const [doomed, setDoomed] = useState<{ id: string; name: string } | null>(null);
  const newestFirst = [...decks.value].sort(([, a], [, b]) => b.changed.localeCompare(a.changed));
  const remove = (id: string) => {
    forget(id);
    setDoomed(null);
  };
  return (
    <section class="app-panel app-stack">
      <h2>Your decks</h2>
      {newestFirst.length === 0 && <p class="app-soft">None yet.</p>}
      {newestFirst.map(([id, { deck, changed }]) => {
        const name = nameOf(deck);
        return (
          <div key={id} class="app-row">
            <p class="app-grow decks-kept">
              <a href={`/decks/${id}`}>{name}</a>
              <span class="app-help">
                {count(totalOf(deck), 'card')}, changed {ago(changed)}
              </span>
            </p>
            {unsaved.value.includes(id) && <span class="kit-badge gold">Not saved</span>}
            <Button small aria-label={`Delete ${name}`} onClick={() => setDoomed({ id, name })}>
              Delete
            </Button>
          </div>
        );
      })}
      <p class="app-help">They are kept in this browser only. Download a deck to keep it safe or to pass it on.</p>
      {doomed && (
        <Dialog title={`Delete ${doomed.name}?`} onClose={() => setDoomed(null)}>
          <p>This cannot be undone. Games and studies that use the deck have their own copy.</p>
          <Actions>
            <Button onClick={() => setDoomed(null)}>Keep it</Button>
            <Button kind="danger" onClick={() => remove(doomed.id)}>
              Delete it
            </Button>
          </Actions>
        </Dialog>
      )}
    </section>
  );
}
