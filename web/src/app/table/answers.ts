import { useEffect, useRef, useState } from 'preact/hooks';
import { useUnsent } from '../../kit';
import { api } from '../api';
import type { Answers, Table } from '../api.gen';
import { notify } from '../shell/notice';

type BySeat = Readonly<Record<number, Answers | undefined>>;

/** This device's answers to the questions at the end of a game, seat by seat. */
export interface EndAnswers {
  /** What has been typed and not yet sent. It outlasts the dialog and a reload. */
  readonly typed: BySeat;
  readonly sent: BySeat;
  /** Whether the questions are unfolded. */
  readonly open: boolean;
  /** Whether some seat has typed answers that are not sent. */
  readonly unsent: boolean;
  /** Someone is still answering, so a rematch must not take the page away. */
  readonly unfinished: boolean;
  setOpen(open: boolean): void;
  type(seat: number, answers: Answers): void;
  send(seat: number): Promise<void>;
  /** Sends all that is typed, before the player leaves the table. */
  sendAll(): Promise<void>;
}

export function useEndAnswers({ id, over, yours, version }: Table): EndAnswers {
  const [stored, store] = useUnsent<BySeat>('answers');
  const [sent, setSent] = useState<BySeat>({});
  const [open, setOpen] = useState(false);
  const typed = stored ?? {};
  const latest = useRef(typed);
  latest.current = typed;
  const type = (seat: number, answers: Answers | undefined) => {
    latest.current = { ...latest.current, [seat]: answers };
    store(latest.current);
  };

  // The table carries only the answers of the seat in view.
  useEffect(() => {
    for (const seat of over ? yours : []) {
      const remember = ({ answers }: Table) => setSent((known) => ({ ...known, [seat]: known[seat] ?? answers }));
      api.get<Table>(`/tables/${id}?seat=${seat}&since=${version}`).then(remember, () => {});
    }
  }, [over]);

  const send = async (seat: number) => {
    const before = JSON.stringify(latest.current[seat]);
    const answers = latest.current[seat] ?? sent[seat] ?? {};
    await api.post(`/tables/${id}/answers?seat=${seat}&since=${version}`, answers);
    setSent((known) => ({ ...known, [seat]: answers }));
    // What was typed while this was on its way is still to be sent.
    if (JSON.stringify(latest.current[seat]) === before) type(seat, undefined);
  };
  const waiting = yours.filter((seat) => typed[seat]);
  const sendAll = async () => {
    for (const seat of waiting) await send(seat);
    if (waiting.length > 0) notify('Your answers were sent. Thank you.');
  };
  const unsent = waiting.length > 0;
  const unfinished = unsent || (open && yours.some((seat) => !sent[seat]));
  return { typed, sent, open, unsent, unfinished, setOpen, type, send, sendAll };
}
