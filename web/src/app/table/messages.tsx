import { Pin, Send } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, SeatMark, useUnsent } from '../../kit';
import type { Message, Table } from '../api.gen';
import { useAction } from '../shell/load';
import { myName, NameInput } from '../shell/name';
import { notify, Problem } from '../shell/notice';
import type { TableProps } from './props';
import { hasSecrets } from './session';
import { Pane } from './tabs';

/** Shows others' chat and the table's notices as a passing notice, since the side panel may be out of sight. */
export function useMessageNotices({ messages, seat, vote }: Table) {
  const latest = messages.findLast(({ kind }) => kind !== 'note');
  const known = useRef(latest?.id);
  useEffect(() => {
    if (!latest || latest.id === known.current) return;
    known.current = latest.id;
    const mine = latest.seat === seat && (seat >= 0 || latest.name === myName.peek());
    // The prompt line shows a take-back request.
    const request = latest.kind === 'notice' && latest.seat === vote?.seat;
    if (!mine && !request) notify(latest.kind === 'chat' ? `${latest.name}: ${latest.text}` : latest.text);
  }, [latest?.id]);
}

export function Chat({ session, table }: TableProps) {
  const watching = table.seat < 0;
  const send = (text: string) => session.act('chat', { text, name: watching ? myName.value : undefined });
  return (
    <>
      <Messages label="Chat lines" messages={table.messages.filter(({ kind }) => kind === 'chat')}>
        Everyone at the table, and anyone watching, can read what is said here.
      </Messages>
      <Compose
        name={`chat ${hasSecrets(table) ? table.seat : 'all'}`}
        label="Say something"
        action="Send"
        icon={<Send size={16} aria-hidden />}
        send={send}
      >
        {watching && <NameInput class="whole" aria-label="Your name" placeholder="Your name" />}
      </Compose>
    </>
  );
}

export function Notes({ session, table }: TableProps) {
  const send = (text: string) => session.act('notes', { text });
  return (
    <>
      <Messages label="Pinned notes" messages={table.messages.filter(({ kind }) => kind === 'note')}>
        Did something feel unfair, unclear or great? A player can pin a note to the current move. The designer reads it,
        and the other players see it once the game is over.
      </Messages>
      {table.seat >= 0 && (
        <Compose
          name={`note ${table.seat}`}
          label="A note on this move"
          action="Pin"
          icon={<Pin size={16} aria-hidden />}
          send={send}
        />
      )}
    </>
  );
}

function Messages({ label, messages, children }: { label: string; messages: Message[]; children: string }) {
  return (
    <Pane label={label} followEnd>
      {messages.length === 0 && <p class="app-soft">{children}</p>}
      <ol class="table-lines">
        {messages.map(({ id, kind, seat, name, text, step }) => (
          <li key={id} class="recent">
            {seat >= 0 && <SeatMark seat={seat} size={12} />}
            <b>
              <bdi>{name}</bdi>
            </b>
            <span class="app-help">
              {seat < 0 && ' (watching)'}
              {kind === 'note' && ` at move ${step}`}
            </span>{' '}
            <bdi>{text}</bdi>
          </li>
        ))}
      </ol>
    </Pane>
  );
}

interface ComposeProps {
  /** What the unsent text is kept under. */
  name: string;
  label: string;
  action: string;
  icon: ComponentChildren;
  send(text: string): Promise<void>;
  children?: ComponentChildren;
}

function Compose({ name, label, action, icon, send, children }: ComposeProps) {
  const [unsent, setText] = useUnsent<string>(name);
  const text = unsent ?? '';
  const latest = useRef(text);
  latest.current = text;
  const { submit, error } = useAction();
  const post = async () => {
    if (!text.trim()) return;
    await send(text);
    if (latest.current.startsWith(text)) setText(latest.current.slice(text.length) || null);
  };
  return (
    <form class="table-compose" onSubmit={submit(post)}>
      <Problem text={error} />
      {children}
      <input
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit" aria-label={action}>
        {icon}
      </Button>
    </form>
  );
}
