import './header.css';
import { ChevronDown, FlaskConical, Play, Printer, Users } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, classes } from '../../kit';
import { Confirmation } from '../shell/confirmation';
import { notify } from '../shell/notice';
import { Brand } from '../shell/page';
import { ThemeSwitch } from '../shell/theme';
import { compareWithLast, saveToPlay, startTestTable } from './actions';
import { BotsButton } from './bots';
import type { Draft } from './draft';
import { useTask } from './pane';
import { PlayDialog } from './play-dialog';
import { PrintDialog } from './print-dialog';
import { TestersDialog } from './testers-dialog';

function statusLine(draft: Draft): { text: string; bad?: boolean } {
  const { number } = draft.saved.value.save;
  if (draft.atRisk.value) return { text: 'This browser cannot keep your changes. Save them now.', bad: true };
  if (draft.offline.value) {
    return { text: `No connection.${draft.changed.value ? ' Your changes are kept in this browser.' : ''}`, bad: true };
  }
  if (!draft.changed.value) return { text: `Version ${number}, saved` };
  const elsewhere = draft.latest.value > number ? ` Saving joins them with version ${draft.latest.value}.` : '';
  return { text: `Changed since version ${number}.${elsewhere}` };
}

export function Header({ draft }: { draft: Draft }) {
  const { run, busy } = useTask();
  const [dialog, open] = useState<'play' | 'discard' | null>(null);
  const { item } = draft.work.value;
  const status = statusLine(draft);
  const save = () =>
    run(async () => {
      if ((await draft.save()).merged) notify('Saved, together with what was changed elsewhere.');
    });
  const play = () => run(async () => startTestTable(draft.name, { at: (await saveToPlay(draft)).save.number }));
  useShortcuts({ s: save, Enter: play });
  return (
    <header class="studio-header">
      <Brand />
      <a class="studio-home" href="/studio">
        Studio
      </a>
      <h1 title={item.folder}>{item.title}</h1>
      <p class={classes('studio-status', status.bad && 'bad')}>
        <span role="status">{status.text}</span>
        {draft.changed.value && (
          <Button small kind="quiet" onClick={() => open('discard')}>
            Discard…
          </Button>
        )}
      </p>
      <div class="app-row studio-go">
        <Button title="Ctrl+S" aria-disabled={busy || !draft.changed.value} onClick={save}>
          Save
        </Button>
        <span class="studio-split">
          <Button kind="primary" title="Save, and play against bots (Ctrl+Enter)" aria-disabled={busy} onClick={play}>
            <Play size={16} aria-hidden /> Play
          </Button>
          <Button kind="primary" aria-label="Choose the seats and options" onClick={() => open('play')}>
            <ChevronDown size={16} aria-hidden />
          </Button>
        </span>
        <ThemeSwitch />
      </div>
      {dialog === 'play' && <PlayDialog draft={draft} onClose={() => open(null)} />}
      {dialog === 'discard' && (
        <Confirmation
          question="Discard your changes?"
          action="Discard them"
          confirm={() => draft.discard().then(() => open(null))}
          onCancel={() => open(null)}
        >
          All that you have changed since version {draft.saved.value.save.number} will be lost.
        </Confirmation>
      )}
    </header>
  );
}

/** Runs an action for Ctrl or ⌘ with its key, unless an editor or a dialog has use for it. */
function useShortcuts(actions: Record<string, () => void>) {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = (event.ctrlKey || event.metaKey) && !event.altKey && latest.current[event.key];
      if (!action || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      // A field that takes its text when it is left must take it now.
      document.activeElement?.dispatchEvent(new Event('change'));
      action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

/** What can be done with the whole game, besides playing it. */
export function Tasks({ draft }: { draft: Draft }) {
  const { run, busy } = useTask();
  const [dialog, open] = useState<'print' | 'testers' | null>(null);
  const { item, scripted, loads } = draft.saved.value;
  return (
    <div class="app-row studio-tasks">
      {item.kind === 'prototype' && item.good > 0 && (scripted || !loads) && <BotsButton draft={draft} />}
      <Button kind="quiet" aria-disabled={busy} onClick={() => run(() => compareWithLast(draft))}>
        <FlaskConical size={17} aria-hidden /> What did this change?
      </Button>
      <Button kind="quiet" onClick={() => open('print')}>
        <Printer size={17} aria-hidden /> Print
      </Button>
      <Button kind="quiet" onClick={() => open('testers')}>
        <Users size={17} aria-hidden /> Testers
      </Button>
      {dialog === 'print' && <PrintDialog draft={draft} onClose={() => open(null)} />}
      {dialog === 'testers' && <TestersDialog draft={draft} onClose={() => open(null)} />}
    </div>
  );
}
