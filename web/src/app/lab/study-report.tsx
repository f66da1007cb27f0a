import '../../../../internal/lab/report/report.css';
import { api } from '../api';
import { useAction } from '../shell/load';
import { notifyError } from '../shell/notice';
import type { Entry, Page as Study } from './lab.gen';
import { Proposal } from './proposal';

/** A study's report. A flaw's next step starts another study, which `open` is given. */
export function StudyReport({ study, open }: { study: Study; open(id: string): void }) {
  const path = `/lab/studies/${encodeURIComponent(study.id)}`;
  const { run } = useAction();
  // The report is plain HTML from the server, so its buttons are heard from outside.
  const takeNextStep = ({ target }: Event) => {
    const flaw = target instanceof HTMLElement && target.dataset.next;
    if (flaw) run(() => api.post<Entry>(`${path}/next/${flaw}`).then(({ id }) => open(id), notifyError));
  };
  return (
    <>
      {study.changes && <Proposal study={study} path={path} />}
      {/* The server writes the report with the template of a saved one, which escapes all text. */}
      <div onClickCapture={takeNextStep} dangerouslySetInnerHTML={{ __html: study.html }} />
    </>
  );
}
