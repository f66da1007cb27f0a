import './decks.css';
import { useEffect } from 'preact/hooks';
import { api, server } from '../api';
import { useLoad } from '../shell/load';
import { ErrorPage, Page } from '../shell/page';
import { navigate } from '../shell/router';
import type { SectionProps } from '../shell/sections';
import { DeckList } from './deck-list';
import type { Workshop } from './decks.gen';
import { Editor } from './editor';
import { fetchDeck, nameOnServer, sendAll } from './on-server';
import { decks } from './store';

export default function DecksPage({ path: [id] }: SectionProps) {
  const { value: workshop, error } = useLoad(() => api.get<Workshop>('/decks'), []);
  if (error) return <ErrorPage title="No decks here" text={error} />;
  if (!workshop) return <Page title="Decks" />;
  return id ? <DeckPage key={id} id={id} workshop={workshop} /> : <DeckList workshop={workshop} />;
}

function DeckPage({ id, workshop }: { id: string; workshop: Workshop }) {
  const { owner } = server.value;
  const saved = decks.value.get(id);
  const movedTo = owner && !saved ? nameOnServer(id) : undefined;
  const opened = useLoad(async () => {
    if (!owner) return;
    await sendAll();
    if (!nameOnServer(id) && decks.value.get(id)?.sent !== false && !decks.value.get(id)?.original) await fetchDeck(id);
  }, []);
  useEffect(() => void (movedTo && navigate(`/decks/${movedTo}`, { replace: true })), [movedTo]);
  if ((owner && opened.loading) || movedTo) return <Page title="Decks" />;
  if (saved) return <Editor id={id} saved={saved} workshop={workshop} />;
  const text = opened.error ?? 'A deck stays in the browser that made it. To pass one on, download it.';
  return (
    <ErrorPage title="No such deck" text={text}>
      <a class="kit-button" href="/decks">
        See your decks
      </a>
    </ErrorPage>
  );
}
