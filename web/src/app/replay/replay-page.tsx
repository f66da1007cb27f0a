import './replay.css';
import { Download, GitBranch, Link } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { type BoardProps, classes, Dialog } from '../../kit';
import { api, everythingShown, spectator, titleAt } from '../api';
import type { Position, Table } from '../api.gen';
import { BoardHost, playersOf, readOnly, seatOrNull } from '../board/board-host';
import { RulesPane, useRules } from '../rules/rulebook';
import { useLoad } from '../shell/load';
import { Problem } from '../shell/notice';
import { ErrorPage, useTitle } from '../shell/page';
import { address } from '../shell/router';
import type { SectionProps } from '../shell/sections';
import { Banner } from '../table/banners';
import { describeResult, ScoreTable } from '../table/final-score';
import { LinkForOthers } from '../table/invite';
import { TableLayout } from '../table/layout';
import { Announcer, Log } from '../table/log';
import { Pane, Tabs } from '../table/tabs';
import { Tool } from '../table/tool';
import { BranchDialog } from './branch';
import { Controls } from './controls';
import { usePosition } from './position';
import { useRematch } from './rematch';
import { ReviewPane, useReview } from './review';

const tabNames = ['Review', 'Log', 'Score', 'Rules'] as const;
type TabName = (typeof tabNames)[number];

export default function ReplayPage({ path: [id = ''] }: SectionProps) {
  const { value: table, error, stale } = useLoad(() => api.get<Table>(`/tables/${encodeURIComponent(id)}`), [id]);
  if (error) return <ErrorPage title="No such game" text={error} />;
  if (!table || stale) return null;
  if (table.over) return <Replay key={id} table={table} />;
  return (
    <ErrorPage title="This game is still being played" text="Its replay opens when it is over.">
      <a class="kit-button primary" href={`/tables/${table.id}`}>
        Go to the table
      </a>
    </ErrorPage>
  );
}

/** A whole number from the address, kept within its range. */
function fromAddress(name: string, fallback: number, least: number, most: number): number {
  const value = Number.parseInt(address.peek().searchParams.get(name) ?? '', 10);
  return Number.isNaN(value) ? fallback : Math.min(Math.max(value, least), most);
}

function Replay({ table }: { table: Table }) {
  const [step, setStep] = useState(() => fromAddress('move', 0, 0, table.step));
  const [seat, setSeat] = useState(() => fromAddress('seat', everythingShown, everythingShown, table.seats.length - 1));
  const [tab, setTab] = useState<TabName>(table.manual ? 'Log' : 'Review');
  const [dialog, open] = useState<'link' | 'branch' | null>(null);
  const { position, error } = usePosition(table.id, step, seat);
  const review = useReview(table);
  const rules = useRules(table.id);
  const rematch = useRematch(table);
  const rematchIsNew = rematch !== table.rematch && rematch !== undefined;
  const link = `/replay/${table.id}?move=${step}${seat === everythingShown ? '' : `&seat=${seat}`}`;
  useTitle(`${rematchIsNew ? 'Rematch · ' : ''}Replay of ${titleAt(table)}`);
  useEffect(() => {
    // Browsers refuse an address that changes as fast as a scrubber moves.
    const timer = setTimeout(() => history.replaceState(null, '', link), 200);
    return () => clearTimeout(timer);
  }, [link]);
  const close = () => open(null);
  const stops = position?.stops ?? [];
  return (
    <TableLayout
      title={titleAt(table)}
      badge="Replay"
      position={`${position?.step} ${position?.seat}`}
      busy={position?.step !== step}
      tools={
        <>
          <Tool
            icon={GitBranch}
            label="Play from here"
            disabled={!position || position.decider < 0}
            onClick={() => open('branch')}
          />
          <Tool icon={Link} label="Link to this move" onClick={() => open('link')} />
          <a
            class="kit-button quiet table-tool"
            href={`/api/tables/${table.id}/record`}
            download
            aria-label="Download the record"
          >
            <Download size={18} aria-hidden />
            <span>Download the record</span>
          </a>
        </>
      }
    >
      <Controls step={step} steps={table.step} stops={stops} onStep={setStep} />
      <div class={classes('table-banners', rematchIsNew && 'replay-news')} aria-live="polite">
        <Problem text={error} />
        {rematch && (
          <Banner text="A rematch has begun.">
            <a class="kit-button small primary" href={`/tables/${rematch}`}>
              Join the rematch
            </a>
          </Banner>
        )}
      </div>
      {position && <BoardHost game={table.game} board={readOnlyBoard(table, position)} />}
      <div class="table-side">
        <label class="app-row replay-viewpoint">
          Seen as
          <select class="app-grow" value={seat} onChange={(event) => setSeat(Number(event.currentTarget.value))}>
            <option value={everythingShown}>Everything shown</option>
            {table.seats.map(({ name }, at) => (
              <option key={at} value={at}>
                {name}
              </option>
            ))}
            <option value={spectator}>A spectator</option>
          </select>
        </label>
        <Tabs<TabName> names={table.manual ? tabNames.slice(1) : tabNames} current={tab} onChange={setTab}>
          {tab === 'Review' && (
            <ReviewPane table={table} progress={review} step={step} log={position?.log ?? []} onStep={setStep} />
          )}
          {tab === 'Log' && (
            <Log
              events={position?.log ?? []}
              messages={table.messages.filter((message) => message.step <= step)}
              source={{ table: table.id, seat: position?.seat ?? seat, start: position?.log_start }}
            />
          )}
          {tab === 'Score' && (
            <Pane label="Final score" class="app-stack">
              <h2>{describeResult(table)}</h2>
              {table.result && <ScoreTable result={table.result} players={table.seats} />}
              {!table.uploaded && <a href={`/tables/${table.id}`}>Back to the table</a>}
            </Pane>
          )}
          {tab === 'Rules' && <RulesPane table={table} rules={rules} />}
        </Tabs>
        {position && <Announcer events={position.log} />}
      </div>
      {dialog === 'link' && (
        <Dialog title={`Link to move ${step}`} onClose={close}>
          <LinkForOthers label="Link to this move" path={link} />
        </Dialog>
      )}
      {dialog === 'branch' && position && <BranchDialog table={table} position={position} onClose={close} />}
    </TableLayout>
  );
}

function readOnlyBoard(table: Table, position: Position): BoardProps {
  return {
    ...readOnly,
    view: position.view,
    seat: seatOrNull(position.seat),
    decider: seatOrNull(position.decider),
    winners: position.decider < 0 ? (table.result?.winners ?? []) : [],
    players: playersOf(table.seats),
    events: position.log,
    position: `${position.step} ${position.seat}`,
    files: `/api/tables/${table.id}`,
  };
}
