import './problems.css';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button, capital, classes, count, Dialog } from '../../kit';
import { humanize } from '../shell/text';
import { type Draft, designFile, rulebookFile, scriptFile } from './draft';
import { itemPage } from './paths';
import type { Grid, Work } from './studio.gen';

export type Mistake = Work['problems'][number];

/** The sheet that a problem is in. A workbook's tabs share a file, so there the problem must name its tab. */
export function sheetOf(draft: Draft, { file, sheet }: Mistake): Grid | undefined {
  const tabs = draft.work.value.sheets.filter((grid) => grid.file === file);
  return tabs.length === 1 ? tabs[0] : tabs.find(({ key }) => key === sheet);
}

/** The address at which a problem can be mended. */
function placeOf(draft: Draft, problem: Mistake): string | undefined {
  const { file, line } = problem;
  const sheet = sheetOf(draft, problem);
  const pane = { [scriptFile]: 'script', [designFile]: 'table/text', [rulebookFile]: 'rulebook' }[file];
  const part = pane ?? (sheet && `cards/${encodeURIComponent(sheet.key)}`);
  return part && `${itemPage(draft.name)}/${part}${line > 0 ? `?line=${line}` : ''}`;
}

/** A sheet's rows are numbered as a spreadsheet has them, which differs from its file's lines where a cell has several. */
function nameOfPlace(draft: Draft, problem: Mistake): string {
  const { file, line } = problem;
  const sheet = sheetOf(draft, problem);
  const index = sheet?.lines?.indexOf(line) ?? -1;
  if (sheet && index >= 0) return `${humanize(sheet.key)}, row ${sheet.numbers?.[index]}`;
  return line > 0 ? `${file}, line ${line}` : file;
}

function ProblemLine({ draft, problem }: { draft: Draft; problem: Mistake }) {
  const { severity, text } = problem;
  const [place, where] = [placeOf(draft, problem), nameOfPlace(draft, problem)];
  const Picture = severity === 'error' ? CircleAlert : TriangleAlert;
  return (
    <p class={classes('studio-problem', severity)}>
      <Picture size={16} role="img" aria-label={capital(severity)} />
      <span>
        {place ? <a href={place}>{where}</a> : where}
        {where && ': '}
        {/* A built-in game's messages start with the place. */}
        {text.toLowerCase().startsWith(`${where.toLowerCase()} (`)
          ? text.slice(where.length + 1).replace(/^\((.*?)\)/, '$1')
          : text}
      </span>
    </p>
  );
}

export function ProblemList({ draft, problems }: { draft: Draft; problems: readonly Mistake[] }) {
  return (
    <ul class="studio-list">
      {problems.map((problem, i) => (
        <li key={i}>
          <ProblemLine draft={draft} problem={problem} />
        </li>
      ))}
    </ul>
  );
}

/** What the random games found that the check of the typing has not. */
export function foundBesides(draft: Draft): Mistake[] {
  const known = draft.work.value.problems;
  return (draft.found.value?.problems ?? []).filter(
    ({ severity, file, line }) =>
      !known.some((other) => other.severity === severity && other.file === file && other.line === line),
  );
}

/** One line that is always there, so that nothing shifts while someone types: the first mistake, or that there is none. */
export function ProblemBar({ draft }: { draft: Draft }) {
  const [open, setOpen] = useState(false);
  const refusal = draft.refusal.value;
  const leftOut: string[] = history.state?.leftOut ?? [];
  const faults = draft.foundIsCurrent.value ? foundBesides(draft).filter(({ severity }) => severity === 'error') : [];
  const problems = [
    ...(refusal ? [{ severity: 'error', file: '', line: 0, text: refusal } as const] : []),
    ...[...draft.work.value.problems, ...faults].toSorted(
      (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
    ),
    ...leftOut.map((file) => ({ severity: 'warning', file, line: 0, text: 'it was left out' }) as const),
  ];
  const [first] = problems;
  return (
    <section class={classes('studio-problems', first?.severity)} aria-label="Mistakes">
      {first ? (
        <>
          <ProblemLine draft={draft} problem={first} />
          <Button small kind="quiet" onClick={() => setOpen(true)}>
            {problems.length > 1 ? `All ${problems.length}` : 'Read it'}
          </Button>
        </>
      ) : (
        <p class="studio-problem">
          <CircleCheck size={16} aria-hidden /> No mistakes.
        </p>
      )}
      {open && (
        <Dialog
          wide
          title={count(problems.length, 'thing to look at', 'things to look at')}
          onClose={() => setOpen(false)}
        >
          {/* biome-ignore lint/a11y: it only hears the clicks of the links in it */}
          <div onClick={({ target }) => target instanceof HTMLAnchorElement && setOpen(false)}>
            <ProblemList draft={draft} problems={problems} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
