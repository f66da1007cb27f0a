import { useState } from 'preact/hooks';
import { Actions, Button, capital, Dialog, saveFile } from '../../kit';
import { api, request } from '../api';
import { useAction, useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { PaperSelect, warningsOf } from '../shell/paper';
import { humanize } from '../shell/text';
import type { Draft } from './draft';
import type { History } from './studio.gen';
import { nameOfVersion } from './versions/notes';

interface PrintDialogProps {
  draft: Draft;
  /** The version to print. Without one, it is what is on the screen. */
  number?: number;
  onClose(): void;
}

export function PrintDialog({ draft, number, onClose }: PrintDialogProps) {
  const { run, busy, error } = useAction();
  const [warnings, setWarnings] = useState<readonly string[]>();
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  // A built-in game may print its rows under other sheets than those that are edited.
  const sheets = draft.saved.value.item.kind === 'prototype' ? [...draft.sheets.value.keys()] : [];
  const before = number ?? draft.saved.value.save.number + (draft.changed.value ? 1 : 0);
  const earlier = useLoad(() => api.get<History>(`${draft.route}/saves?before=${before}`), []).value?.saves ?? [];
  const print = async (form: HTMLFormElement) => {
    setWarnings(undefined);
    const chosen = [...new FormData(form)].flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    for (const key of leftOut) chosen.push(['without', key]);
    const at = number ?? (await draft.save()).save.number;
    const response = await request(
      'GET',
      `${draft.route}/print?${new URLSearchParams([['at', String(at)], ...chosen])}`,
    );
    const name = response.headers.get('Content-Disposition')?.match(/[\w-]+\.pdf/)?.[0];
    saveFile(name ?? 'cards.pdf', await response.blob());
    setWarnings(warningsOf(response));
  };
  return (
    <Dialog title={number ? `Print version ${number}` : 'Print the cards'} onClose={onClose}>
      <form
        class="app-stack"
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          run(() => print(form));
        }}
      >
        <div class="studio-fields">
          <div class="app-field">
            Paper
            <PaperSelect />
          </div>
          <label class="app-field">
            Backs
            <select name="backs">
              <option value="">None</option>
              <option value="duplex">Two-sided</option>
              <option value="fold">To fold</option>
            </select>
          </label>
          <label class="app-field">
            Bleed
            <select name="bleed">
              <option value="">None</option>
              <option value="3">3 mm</option>
            </select>
          </label>
          <label class="app-field wide">
            Which cards
            <select name="changed">
              <option value="">All</option>
              {earlier.map((version) => (
                <option key={version.number} value={version.number}>
                  Those changed since {nameOfVersion(version)}
                </option>
              ))}
            </select>
          </label>
        </div>
        {sheets.length > 1 && (
          <fieldset class="studio-fields">
            <legend>Sheets</legend>
            {sheets.map((key) => (
              <label key={key} class="app-check">
                <input
                  type="checkbox"
                  checked={!leftOut.includes(key)}
                  onChange={() =>
                    setLeftOut(leftOut.includes(key) ? leftOut.filter((it) => it !== key) : [...leftOut, key])
                  }
                />{' '}
                {humanize(key)}
              </label>
            ))}
          </fieldset>
        )}
        <label class="app-check">
          <input type="checkbox" name="ink_saving" value="1" /> Save ink: outlines in place of colour
        </label>
        <Problem text={error} />
        <div role="status" class="app-stack">
          {warnings && <p>The PDF is in your downloads. Print it at 100%, and cut along the marks.</p>}
          {warnings?.map((warning) => (
            <p key={warning} class="studio-problem warning">
              {capital(warning)}
            </p>
          ))}
        </div>
        <Actions>
          <Button type="submit" kind="primary" aria-disabled={busy}>
            {busy ? 'Drawing the cards…' : 'Download the PDF'}
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
