import './table-pane.css';
import '../../table/layout.css';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type BoardProps, classes } from '../../../kit';
import { api } from '../../api';
import { BoardHost, readOnly } from '../../board/board-host';
import { svgAddress } from '../../shell/files';
import { useLoad } from '../../shell/load';
import { Segments } from '../../shell/segments';
import { range } from '../../shell/text';
import { FileEditor } from '../code/file-editor';
import { yamlSupport } from '../code/languages';
import { type Draft, designFile } from '../draft';
import type { PaneProps } from '../pane';
import { itemPage } from '../paths';
import type { TablePreview, TableRequest } from '../studio.gen';
import { changeOf } from '../unsaved';
import { DesignForms } from './forms';

/** What game.yaml declares, as forms or as text, beside the table that it makes. */
export function TablePane({ draft, path: [view] }: PaneProps) {
  const asText = view === 'text';
  const { design } = draft.work.value;
  const page = `${itemPage(draft.name)}/table`;
  return (
    <div class={classes('studio-pane', asText ? 'text' : 'table')}>
      <section class="studio-column" aria-label="What is on the table">
        <nav class="studio-chips" aria-label="Ways to edit">
          <a href={page} aria-current={asText ? undefined : 'true'}>
            Forms
          </a>
          <a href={`${page}/text`} aria-current={asText ? 'true' : undefined}>
            {designFile}
          </a>
          <a class="studio-narrow-only" href="#studio-preview">
            See the table
          </a>
        </nav>
        {asText && <FileEditor draft={draft} file={designFile} language={yamlSupport} />}
        {!asText && design && <DesignForms draft={draft} design={design} />}
        {!asText && !design && (
          <p class="app-panel">
            The forms cannot read {designFile}. <a href={`${page}/text`}>Mend it as text</a>.
          </p>
        )}
      </section>
      <Preview draft={draft} />
    </div>
  );
}

function Preview({ draft }: { draft: Draft }) {
  const [wanted, setWanted] = useState<number>();
  const { work, of } = draft.checked.value;
  const summary = useRef(work.summary);
  summary.current = work.summary ?? summary.current;
  const counts = range(summary.current?.min_players ?? 1, summary.current?.max_players ?? 0);
  const players = counts.find((count) => count === wanted);
  const { value: preview, error } = useLoad(() => {
    const request: TableRequest = { ...changeOf(of ?? draft.unsaved.peek()), players };
    return api.post<TablePreview>(`${draft.route}/preview/table`, request);
  }, [work, players]);
  const board = useMemo(() => preview && boardOf(preview), [preview]);
  return (
    <section id="studio-preview" class="studio-column" aria-label="The table at the start">
      <div class="app-row studio-preview-head">
        <p class="app-help app-grow" role="status">
          {error
            ? 'The table shows again once the mistakes are mended.'
            : 'The table at the start, from the first seat.'}
        </p>
        {counts.length > 1 && (
          <>
            <span class="app-help" aria-hidden="true">
              Players
            </span>
            <Segments label="Players" choices={counts} value={players ?? preview?.players} onChange={setWanted} />
          </>
        )}
      </div>
      <div class={classes('studio-preview', Boolean(error) && 'stale')}>
        {board && <BoardHost key={board.position} game={draft.name} board={board} />}
      </div>
    </section>
  );
}

let boardsMade = 0;

/** A table to look at, with no moves. Its pictures came with it. */
function boardOf({ players, view, pictures }: TablePreview): BoardProps {
  const withPicture = (key: string, value: unknown) => {
    if (typeof value !== 'string' || !['picture', 'small', 'art'].includes(key)) return value;
    return pictures[value] && svgAddress(pictures[value]);
  };
  return {
    ...readOnly,
    view: JSON.parse(JSON.stringify(view), withPicture),
    seat: 0,
    decider: 0,
    winners: [],
    players: range(1, players).map((n) => ({ name: `Player ${n}`, bot: false })),
    events: [],
    position: String(++boardsMade),
    files: '',
  };
}
