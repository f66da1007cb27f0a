import './item-list.css';
import { FileSpreadsheet } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, classes, count } from '../../kit';
import { api, loadServerInfo, titleOf } from '../api';
import { Cover } from '../board/cover';
import { sendAll } from '../decks/on-server';
import { Confirmation } from '../shell/confirmation';
import { FileButton } from '../shell/file-button';
import { checkSize, useDrop } from '../shell/files';
import { useAction, useLoad } from '../shell/load';
import { notify, Problem } from '../shell/notice';
import { Page } from '../shell/page';
import { navigate } from '../shell/router';
import { ago } from '../shell/text';
import { itemPage, itemRoute } from './paths';
import type { Item, Listing, NewItem, Work } from './studio.gen';
import { readUnsaved, writeUnsaved } from './unsaved';
import { mostMegabytes } from './uploads';

/** The owner's prototypes and decks, and the ways to start another. */
export function ItemList() {
  const listing = useLoad(loadListing, []);
  const { run, busy, error } = useAction();
  const open = ({ item, left_out }: Work) => {
    // An earlier item of this name may have left its typing here.
    writeUnsaved(item.name);
    navigate(editorOf(item));
    history.replaceState({ leftOut: left_out }, '');
  };
  const create = (request: NewItem) => run(async () => open(await api.post<Work>('/studio/items', request)));
  const importFiles = (files: readonly File[]) =>
    run(async () => {
      const [file] = files;
      if (!file || files.length > 1)
        throw new Error('Start from one file, or from a zip of several. You can add more later.');
      checkSize(file, mostMegabytes.start);
      open(await api.post<Work>(`/studio/import?${new URLSearchParams({ name: file.name })}`, file));
      if (!/\.zip$/i.test(file.name))
        notify('Your cards are in a small game. Press Play to try it, then make its rules your own.');
    });
  const hovering = useDrop(importFiles);
  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData('text/plain') ?? '';
      const files = [...(clipboardData?.files ?? [])];
      if (/[\t\r\n]/.test(text.trim())) importFiles([new File([text], 'cards.tsv')]);
      else if (files.length > 0) importFiles(files);
      else notify('To start from cells, copy several: a row of headings, and a row for each card.');
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, []);

  const { items = [], examples = [], games = [] } = listing.value ?? {};
  const starts = (list: typeof games, request: (name: string) => NewItem) => (
    <div class="app-row wrap">
      {list.map(({ name, title, summary }) => (
        <Button key={name} title={summary} aria-disabled={busy} onClick={() => create(request(name))}>
          {title}
        </Button>
      ))}
    </div>
  );
  return (
    <Page title="Studio">
      <div>
        <h1>Studio</h1>
        <p class="app-soft">Change a card, and see what it does. Your work is private until you hand it to testers.</p>
      </div>
      <Problem text={listing.error} />
      {items.length > 0 && (
        <section class="app-stack">
          <h2>Your work</h2>
          <div class="studio-items">
            {items.map((item) => (
              <ItemBox key={item.name} item={item} onChange={listing.reload} copy={() => create({ copy: item.name })} />
            ))}
          </div>
        </section>
      )}
      <Problem text={error} />
      {listing.value && (
        <div class="studio-starts">
          <section class={classes('app-panel app-stack studio-drop', hovering && 'hovering')}>
            <FileSpreadsheet size={40} aria-hidden />
            <h2>Start from your spreadsheet</h2>
            <p>
              Drop an xlsx, CSV or TSV file on this page, or paste its cells. Each row is a card, and any columns will
              do. A zip of a prototype’s folder works too.
            </p>
            <FileButton accept=".xlsx,.csv,.tsv,.txt,.zip" onFile={(file) => importFiles([file])}>
              Choose a file…
            </FileButton>
            <p class="app-help" role="status">
              {busy ? 'One moment…' : 'You get a small game to play at once, and to make your own.'}
            </p>
          </section>
          <div class="app-panel app-stack">
            <section class="app-stack">
              <h2>Start from an example</h2>
              {starts(examples, (example) => ({ example }))}
            </section>
            <section class="app-stack">
              <h2>Change a built-in game’s sheets</h2>
              {games.length > 0 && starts(games, (game) => ({ game }))}
              <p class="app-help">
                For a deck of Dvorak, go to <a href="/decks">Decks</a>.
              </p>
            </section>
          </div>
        </div>
      )}
    </Page>
  );
}

async function loadListing(): Promise<Listing> {
  // Decks that only this browser has belong in the list too, and the covers need the latest list of games.
  await sendAll();
  return (await Promise.all([api.get<Listing>('/studio'), loadServerInfo()]))[0];
}

function editorOf({ kind, name }: Item): string {
  return kind === 'deck' ? `/decks/${encodeURIComponent(name)}` : itemPage(name);
}

function kindOf({ kind, game }: Item): string {
  return kind === 'prototype' ? 'Prototype' : `${kind === 'deck' ? 'Deck' : 'Sheets'} for ${titleOf(game)}`;
}

function ItemBox({ item, onChange, copy }: { item: Item; onChange(): void; copy(): void }) {
  const [deleting, setDeleting] = useState(false);
  const remove = async () => {
    await api.delete(itemRoute(item.name));
    writeUnsaved(item.name);
    onChange();
  };
  return (
    <article class="studio-box">
      <Cover game={item.game} />
      <div class="app-stack">
        <h3>
          <a href={editorOf(item)}>{item.title}</a>
        </h3>
        <p class="app-help">
          {kindOf(item)} · version {item.latest}, {ago(item.updated)}
        </p>
        <div class="app-row wrap">
          {readUnsaved(item.name) && <span class="kit-badge gold">Unsaved changes</span>}
          {item.good !== item.latest && <span class="kit-badge gold">Has mistakes</span>}
          {item.testers && <span class="kit-badge">With testers</span>}
          <span class="app-grow" />
          <a
            class="kit-button small quiet"
            href={`${itemPage(item.name)}/versions`}
            aria-label={`Versions of ${item.title}`}
          >
            Versions
          </a>
          <Button small kind="quiet" aria-label={`Copy ${item.title}`} onClick={copy}>
            Copy
          </Button>
          <Button small kind="quiet" aria-label={`Delete ${item.title}`} onClick={() => setDeleting(true)}>
            Delete
          </Button>
        </div>
      </div>
      {deleting && (
        <Confirmation
          question={`Delete ${item.title}?`}
          action="Delete it for good"
          confirm={remove}
          onCancel={() => setDeleting(false)}
        >
          Its {count(item.latest, 'version')} cannot be brought back, so you may want{' '}
          <a href={`/api${itemRoute(item.name)}/zip`} download>
            a zip of the latest
          </a>
          . Tables and studies keep their own copy of the rules.
        </Confirmation>
      )}
    </article>
  );
}
