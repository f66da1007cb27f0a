import { Bot, Eye } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { type BoardProps, Button, classes, SeatName, seatClass } from '../../kit';
import type { Sitter, TableRules } from '../api.gen';
import { RulesPane } from '../rules/rulebook';
import { Announcer, Log } from './log';
import { Chat, Notes, useMessageNotices } from './messages';
import { MoveList } from './move-list';
import type { TableExtras, TableProps } from './props';
import { Tabs } from './tabs';

const tabNames = ['Log', 'Chat', 'Notes', 'Rules', 'Moves'] as const;
export type TabName = (typeof tabNames)[number] | 'Script';

interface SideProps extends TableProps {
  board: BoardProps;
  rules: TableRules | undefined;
  tab: TabName;
  setTab(tab: TabName): void;
  extras?: TableExtras;
}

export function Side({ session, table, board, rules, tab, setTab, extras }: SideProps) {
  const names: readonly TabName[] = extras?.script ? [...tabNames, 'Script'] : tabNames;
  const chat = table.messages.filter(({ kind }) => kind === 'chat');
  useMessageNotices(table);
  const read = useRef(chat.length);
  if (tab === 'Chat') read.current = chat.length;
  return (
    <div class="table-side">
      <Players session={session} table={table} extras={extras} />
      <Tabs names={names} current={tab} onChange={setTab} unread={{ Chat: chat.length - read.current }}>
        {tab === 'Log' && (
          <Log
            events={table.log}
            messages={table.messages}
            source={{ table: table.id, seat: table.seat, start: table.log_start }}
          />
        )}
        {tab === 'Chat' && <Chat session={session} table={table} />}
        {tab === 'Notes' && <Notes session={session} table={table} />}
        {tab === 'Rules' && <RulesPane table={table} rules={rules} />}
        {tab === 'Moves' && <MoveList board={board} />}
        {tab === 'Script' && extras?.script}
      </Tabs>
      <Announcer events={board.events} />
    </div>
  );
}

function Players({ session, table, extras }: TableProps & { extras?: TableExtras }) {
  const shared = table.yours.length > 1;
  return (
    <ul class="table-players" aria-label="Players">
      {table.seats.map((player, seat) => (
        <li key={seat} class={classes(seatClass(seat), table.awaited.includes(seat) && 'awaited')}>
          <SeatName seat={seat} name={player.name} />
          {seat === table.seat && <span class="kit-badge">you</span>}
          {shared && seat !== table.seat && table.yours.includes(seat) && (
            <Button small kind="quiet" aria-label={`Switch to ${player.name}`} onClick={() => session.passTo(seat)}>
              Switch
            </Button>
          )}
          {extras?.seatTools(seat)}
          <span class="table-presence">
            <Presence player={player} />
          </span>
        </li>
      ))}
      {table.spectators > 0 && (
        <li class="app-soft">
          <Eye size={16} aria-hidden /> {table.spectators} watching
        </li>
      )}
    </ul>
  );
}

function Presence({ player }: { player: Sitter }) {
  if (player.resigned) return <>resigned</>;
  if (player.open) return <>open</>;
  if (player.bot) {
    return (
      <>
        {player.bot} <Bot size={15} role="img" aria-label="bot" />
      </>
    );
  }
  return (
    <>
      {player.connected ? 'here' : 'away'} <i class={classes(player.connected && 'here')} />
    </>
  );
}
