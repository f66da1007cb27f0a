import { useEffect, useState } from 'preact/hooks';
import { Button, classes, count } from '../../kit';
import { api, server, titleOf } from '../api';
import { Confirmation } from '../shell/confirmation';
import { FileButton } from '../shell/file-button';
import { useDrop } from '../shell/files';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { navigate } from '../shell/router';
import { ago, humanize } from '../shell/text';
import { itemRoute } from '../studio/paths';
import type { Listing } from '../studio/studio.gen';
import type { ImportedDeck, Workshop } from './decks.gen';
import { importDeck } from './files';
import { createDeck, sendAll, troubles } from './on-server';
import { addDeck, decks, deleteDeck, nameOf, type SavedDeck, totalOf, unsaved } from './store';

async function open(saved: Omit<SavedDeck, 'changed'>) {
  navigate(`/decks/${server.value.owner ? await createDeck(saved.deck, saved.notes) : addDeck(saved)}`);
}

export function DeckList({ workshop }: { workshop: Workshop }) {
  const { run, submit, busy, error } = useAction();
  const [pasted, setPasted] = useState('');

  const importFile = async (file: File) => {
    const { deck, yaml, notes, text_only } = await importDeck(file, { draft: true });
    const name = deck.name || 'My deck';
    const original = { name: `${name} as imported`, content: yaml, manual: text_only.length > 0 };
    await open({ deck: { ...deck, name }, notes, original });
  };
  const copy = async (name: string) => {
    const { deck, text_only } = await api.get<ImportedDeck>(`/decks/built-in/${name}`);
    const original = { name, manual: text_only.length > 0 };
    await open({ deck: { ...deck, name: `My ${deck.name}` }, notes: [], original });
  };
  const hovering = useDropAndPaste((file) => run(() => importFile(file)), setPasted);

  return (
    <Page title="Decks">
      <div>
        <h1>Decks</h1>
        <p class="app-soft">Bring your own cards to {titleOf(workshop.game)}: play them, test them and print them.</p>
      </div>
      <div class="decks-start">
        <form
          class={classes('app-panel app-stack decks-drop', hovering && 'hovering')}
          onSubmit={submit(() => importFile(new File([pasted], '')))}
        >
          <h2>Import a deck</h2>
          <p>
            Drop a file on this page: xlsx, CSV or TSV with the columns Name, Type, Text and Copies, the Dvorak wiki's
            markup, or a deck file.
          </p>
          <div>
            <FileButton onFile={(file) => run(() => importFile(file))}>Choose a file…</FileButton>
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
          <SavedDecks />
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
  const hovering = useDrop(([file]) => file && takeFile(file));
  useEffect(() => {
    const paste = ({ clipboardData, target }: ClipboardEvent) => {
      if (target instanceof HTMLTextAreaElement) return;
      // A spreadsheet copies its cells both as text and as a picture.
      const text = clipboardData?.getData('text/plain');
      const file = text ? new File([text], '') : clipboardData?.files[0];
      if (text) showText(text);
      if (file) takeFile(file);
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, []);
  return hovering;
}

interface Listed {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly changed: string;
  readonly onServer: boolean;
}

async function decksOnServer(): Promise<Listed[]> {
  if (!server.value.owner) return [];
  await sendAll();
  const { items } = await api.get<Listing>('/studio');
  return items
    .filter(({ kind }) => kind === 'deck')
    .map((item) => ({
      id: item.name,
      name: item.title,
      about: `Version ${item.latest}`,
      changed: item.updated,
      onServer: true,
    }));
}

function SavedDecks() {
  const { owner } = server.value;
  const [deleting, setDeleting] = useState<Listed | null>(null);
  const kept = useLoad(decksOnServer, []);
  const here = [...decks.value]
    .filter(([, { base }]) => !base || !owner)
    .map(([id, { deck, changed }]) => ({
      id,
      name: nameOf(deck),
      about: count(totalOf(deck), 'card'),
      changed,
      onServer: false,
    }));
  const newestFirst = [...here, ...(kept.value ?? [])].sort((a, b) => Date.parse(b.changed) - Date.parse(a.changed));
  const remove = async ({ id, onServer }: Listed) => {
    if (onServer) await api.delete(itemRoute(id));
    deleteDeck(id);
    setDeleting(null);
    kept.reload();
  };
  return (
    <section class="app-panel app-stack">
      <h2>Your decks</h2>
      <Problem text={kept.error} />
      {newestFirst.length === 0 && kept.value && <p class="app-soft">None yet.</p>}
      {newestFirst.map((listed) => (
        <div key={listed.id} class="app-row">
          <p class="app-grow decks-kept">
            <a href={`/decks/${listed.id}`}>{listed.name}</a>
            <span class="app-help">
              {listed.about}, changed {ago(listed.changed)}
            </span>
          </p>
          {unsaved.value.includes(listed.id) && <span class="kit-badge gold">Not saved</span>}
          {troubles.value.get(listed.id) && <span class="kit-badge gold">Not on the server</span>}
          <Button small aria-label={`Delete ${listed.name}`} onClick={() => setDeleting(listed)}>
            Delete
          </Button>
        </div>
      ))}
      <p class="app-help">
        {owner
          ? 'They are kept on this server with all their versions, and are in its backups.'
          : 'They are kept in this browser only. Download a deck to keep it safe or to pass it on.'}
      </p>
      {deleting && (
        <Confirmation
          question={`Delete ${deleting.name}?`}
          action="Delete it"
          confirm={() => remove(deleting)}
          onCancel={() => setDeleting(null)}
        >
          {deleting.onServer && 'All its versions go too. '}This cannot be undone. Games and studies that use the deck
          have their own copy.
        </Confirmation>
      )}
    </section>
  );
}
