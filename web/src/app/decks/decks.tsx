import './decks.css';
import { api } from '../api';
import { useLoad } from '../shell/load';
import { DeadEnd, Page } from '../shell/page';
import type { SectionProps } from '../shell/sections';
import type { Workshop } from './decks.gen';
import { Editor } from './editor';
import { Shelf } from './shelf';
import { decks } from './store';

export default function DecksPage({ path: [id] }: SectionProps) {
  const { value: workshop, error } = useLoad(() => api.get<Workshop>('/decks'), []);
  if (error) return <DeadEnd title="No decks here" text={error} />;
  if (!workshop) return <Page title="Decks" />;
  if (!id) return <Shelf workshop={workshop} />;
  const kept = decks.value.get(id);
  if (kept) return <Editor key={id} id={id} kept={kept} workshop={workshop} />;
  return (
    <DeadEnd title="No such deck" text="A deck stays in the browser that made it. To pass one on, download it.">
      <a class="kit-button" href="/decks">
        See your decks
      </a>
    </DeadEnd>
  );
}
