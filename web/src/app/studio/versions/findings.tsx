import '../../lab/lab.css';
import { Button } from '../../../kit';
import { api } from '../../api';
import type { Page } from '../../lab/lab.gen';
import { isOpen, StudyProgress, useRefresh } from '../../lab/progress';
import { StudyReport } from '../../lab/study-report';
import { useLoad } from '../../shell/load';
import { Problem } from '../../shell/notice';
import { useTask } from '../pane';
import type { Save, Study } from '../studio.gen';

interface FindingsProps {
  studies: readonly Study[];
  /** The study whose whole report is on the page. */
  shown: string | null;
  linkTo(id: string): string;
}

export function Findings({ studies, shown, linkTo }: FindingsProps) {
  if (studies.length === 0) return <p class="app-soft">The lab has not played this version.</p>;
  return (
    <ul class="studio-list">
      {studies.map(({ id, title, state, findings }) => (
        <li key={id}>
          <a href={linkTo(id)}>{title}</a> {state !== 'done' && <span class="kit-badge">{state}</span>}
          {id !== shown && (
            <ul class="studio-notes">
              {findings.map((finding) => (
                <li key={finding}>{finding}</li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The lab names a version by the start of its hash, and the studio by its number. */
function withNumbers(html: string, versions: readonly Save[]): string {
  return html.replace(/\b(version) ([0-9a-f]{6,})\b/gi, (words, name, hash) => {
    const named = versions.find(({ version }) => version?.startsWith(hash));
    return named ? `${name} ${named.number}` : words;
  });
}

interface ReportProps {
  id: string;
  /** Those that it may name. Of two with the same files, the first is meant. */
  versions: readonly Save[];
  open(id: string): void;
}

/** A study's report, as it grows. */
export function Report({ id, versions, open }: ReportProps) {
  const path = `/lab/studies/${encodeURIComponent(id)}`;
  const loaded = useLoad(() => api.get<Page>(path), []);
  const { run } = useTask();
  const study = loaded.value;
  useRefresh(loaded, study !== undefined && (isOpen(study) || study.stopping));
  if (!study) return <Problem text={loaded.error} />;
  return (
    <section class="studio-part" aria-label="The answer">
      <div class="app-row wrap">
        <div class="app-grow" role="status">
          {isOpen(study) && <StudyProgress study={study} />}
          {study.state === 'done' && <p class="app-soft">The bots have finished.</p>}
          {study.state === 'cancelled' && <p class="app-soft">The study was cancelled.</p>}
          {study.state === 'failed' && <Problem text={`The study failed: ${study.outcome}`} />}
        </div>
        {isOpen(study) && (
          <Button small onClick={() => run(() => api.post(`${path}/cancel`).then(loaded.reload))}>
            Cancel
          </Button>
        )}
        <a class="kit-button small" href={path}>
          Open it in the Lab
        </a>
      </div>
      <StudyReport study={{ ...study, html: withNumbers(study.html, versions) }} open={open} />
    </section>
  );
}
