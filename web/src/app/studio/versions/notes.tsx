import { scriptFile } from '../draft';
import type { Note, Save } from '../studio.gen';

/** "version 7", with its name if it has one. */
export function nameOfVersion({ number, label }: Pick<Save, 'number' | 'label'>): string {
  return `version ${number}${label ? `, ${label}` : ''}`;
}

/** What was changed, in a designer's words. A text's changed lines open under its note. */
export function Notes({ notes }: { notes: readonly Note[] }) {
  return (
    <ul class="studio-notes">
      {notes.map(({ file, text, diff }, i) => (
        <li key={i}>
          {diff ? (
            <details open={file === scriptFile && diff.split('\n').length < 16}>
              <summary>{text}</summary>
              <Lines diff={diff} />
            </details>
          ) : (
            text
          )}
        </li>
      ))}
    </ul>
  );
}

function Lines({ diff }: { diff: string }) {
  const lines = diff.trimEnd().split('\n');
  // The files' names come before the first changed place.
  const first = Math.max(
    0,
    lines.findIndex((line) => line.startsWith('@@')),
  );
  return (
    <pre class="studio-diff">
      {lines.slice(first).map((line, i) => {
        if (line.startsWith('@@')) return <i key={i}>From line {/\+(\d+)/.exec(line)?.[1]}</i>;
        const Tag = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
        return <Tag key={i}>{line}</Tag>;
      })}
    </pre>
  );
}
