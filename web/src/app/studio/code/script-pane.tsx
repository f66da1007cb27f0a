import { useMemo, useState } from 'preact/hooks';
import { Button, count } from '../../../kit';
import { api } from '../../api';
import { useAction, useLoad } from '../../shell/load';
import { Problem } from '../../shell/notice';
import { address } from '../../shell/router';
import { saveToPlay } from '../actions';
import { type Draft, scriptFile } from '../draft';
import type { PaneProps } from '../pane';
import { itemPage } from '../paths';
import { foundBesides, ProblemList } from '../problems';
import type { CheckReport, Inspection } from '../studio.gen';
import { Calls } from './calls';
import type { Place } from './editor';
import { FileEditor } from './file-editor';
import { scriptSupport } from './languages';
import { Reference } from './reference';

const firstScript = `def play():
    for _ in range(5):
        for player in players:
            turn(player)
            choice = choose(player, "Take 3 points, or roll for them.", ["take", "roll"])
            score(player, "Points", 3 if choice == "take" else roll(6))
`;

type Side = 'Reference' | 'Find faults' | 'The table';

export function ScriptPane({ draft }: PaneProps) {
  const table = address.value.searchParams.get('table');
  const [chosen, choose] = useState<{ side: Side; table: string | null }>();
  const side = chosen?.table === table ? chosen.side : table ? 'The table' : 'Reference';
  const found = draft.found.value;
  const language = useMemo(() => scriptSupport(() => draft.work.peek().names), []);
  const paused = useLoad(
    async () => table && api.get<Inspection>(`/tables/${encodeURIComponent(table)}/test`),
    [table],
  );
  const inspection = paused.value || undefined;
  const place = useMemo((): Place | undefined => {
    const asked = address.value.searchParams.has('line');
    return inspection?.line && !asked
      ? { line: inspection.line, kind: inspection.fault ? 'failed' : 'waiting' }
      : undefined;
  }, [inspection, address.value]);

  const script = draft.text(scriptFile);
  if (script === undefined) {
    return (
      <div class="studio-pane single">
        <div class="app-panel app-stack">
          <h2>This game has no script yet</h2>
          <p>People can play it by hand. With a script, the rules are enforced, and bots can play and test it.</p>
          <p>
            <Button kind="primary" onClick={() => draft.setText(scriptFile, firstScript)}>
              Start a script
            </Button>
          </p>
        </div>
      </div>
    );
  }
  const sides: Side[] = ['Reference', 'Find faults', ...(table ? ['The table' as const] : [])];
  const marks = found?.script === script ? foundBesides(draft).filter(({ file }) => file === scriptFile) : [];
  return (
    <div class="studio-pane script">
      <section class="studio-column" aria-label="The script">
        <FileEditor draft={draft} file={scriptFile} language={language} marks={marks} place={place} />
      </section>
      <section class="studio-column" aria-label="Help with the script">
        <div class="studio-chips">
          {sides.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === side || undefined}
              onClick={() => choose({ side: name, table })}
            >
              {name}
            </button>
          ))}
        </div>
        {side === 'Reference' && <Reference />}
        {side === 'Find faults' && <Faults draft={draft} />}
        {side === 'The table' && <Problem text={paused.error} />}
        {side === 'The table' && table && inspection && <Paused draft={draft} table={table} inspection={inspection} />}
      </section>
    </div>
  );
}

function Paused({ draft, table, inspection }: { draft: Draft; table: string; inspection: Inspection }) {
  const { fault, number, line, calls } = inspection;
  const [id, page] = [encodeURIComponent(table), `${itemPage(draft.name)}/script`];
  return (
    <div class="app-stack studio-scroll">
      {fault ? <p class="app-problem">{fault}</p> : <p>The game waits at line {line}.</p>}
      {number !== draft.saved.value.save.number && (
        <p class="app-help">That table plays version {number}, whose lines may differ from these.</p>
      )}
      <Calls calls={calls} linkTo={(line) => `${page}?table=${id}&line=${line}`} />
      <p class="app-row wrap">
        <a class="kit-button small" href={`/${fault ? 'replay' : 'tables'}/${id}`}>
          {fault ? 'Replay the game that led here' : 'Back to the table'}
        </a>
        <a class="kit-button small" href={`/api/tables/${id}/record`} download>
          Its record
        </a>
      </p>
    </div>
  );
}

function Faults({ draft }: { draft: Draft }) {
  const found = draft.found.value;
  const { run, busy, error } = useAction();
  const find = async () => {
    const { save, texts } = await saveToPlay(draft);
    const report = await api.post<CheckReport>(`${draft.route}/playcheck?at=${save.number}`);
    draft.found.value = { ...report, number: save.number, script: texts[scriptFile] };
  };
  return (
    <div class="app-stack studio-scroll">
      <p>Random games find faults, secrets that leak, games that never end, and lines that no game reaches.</p>
      <p>
        <Button aria-disabled={busy} onClick={() => run(find)}>
          {busy ? 'Playing…' : 'Save, and play random games'}
        </Button>
      </p>
      <Problem text={error} />
      <p role="status">
        {found &&
          !busy &&
          `${count(found.games, 'game')} of version ${found.number} found ${found.problems.length > 0 ? 'this:' : 'nothing wrong.'}`}
      </p>
      {found?.faults.map(({ table, line }) => (
        <a key={table} href={`${itemPage(draft.name)}/script?table=${table}`}>
          Open the fault at line {line}, with its variables and its game
        </a>
      ))}
      {found && <ProblemList draft={draft} problems={found.problems} />}
      {found && !draft.foundIsCurrent.value && (
        <p class="app-help">The game has changed since. Play random games again to see what is left.</p>
      )}
    </div>
  );
}
