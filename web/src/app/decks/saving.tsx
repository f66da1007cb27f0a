import { useEffect } from 'preact/hooks';
import { Button } from '../../kit';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { fetchDeck, sync, troubles } from './on-server';
import { type SavedDeck, unsaved } from './store';

/** A burst of typing becomes one version. */
const savingPause = 1500;
const pollingPause = 4000;

export function savingStatus(id: string, { base, sent }: SavedDeck): string {
  if (sent) return `Saved as version ${base}.`;
  if (base && !troubles.value.get(id)) return 'Saving…';
  return unsaved.value.includes(id) ? '' : 'Saved in this browser.';
}

/** Keeps an open deck and the server in step, and tells of whatever stands in the way. */
export function Saving({ id, saved }: { id: string; saved: SavedDeck }) {
  const { run, error } = useAction();
  const trouble = troubles.value.get(id);
  // A failure is shown from the troubles.
  const exchange = () => void (troubles.value.get(id)?.clash || sync(id).catch(() => {}));
  useEffect(() => {
    const soon = setTimeout(() => saved.sent || exchange(), savingPause);
    const later = setInterval(() => document.hidden || exchange(), pollingPause);
    return () => {
      clearTimeout(soon);
      clearInterval(later);
    };
  }, [saved.deck]);
  useEffect(() => exchange, []);

  if (trouble?.clash) {
    return (
      <div class="app-panel app-stack" role="alert">
        <p>The same part of this deck was changed in another tab or browser. That change stays among the versions.</p>
        <div class="app-row wrap">
          <Button onClick={() => run(() => sync(id, { force: true }))}>Save mine over it</Button>
          <Button onClick={() => run(() => fetchDeck(id))}>Drop my change</Button>
        </div>
        <Problem text={error} />
      </div>
    );
  }
  if (unsaved.value.includes(id) && (trouble || !saved.base)) {
    return (
      <Problem text="This browser's storage is full or blocked, so your changes will be lost when the page closes. Download the deck as YAML, or delete another deck." />
    );
  }
  return (
    <Problem
      text={trouble && !saved.sent ? `${trouble.text} This browser keeps your changes meanwhile.` : trouble?.text}
    />
  );
}
