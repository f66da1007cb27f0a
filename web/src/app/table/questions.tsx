import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../kit';
import type { Answers, Table } from '../api.gen';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { Segments } from '../shell/segments';
import type { EndAnswers } from './answers';

const marks = [1, 2, 3, 4, 5];
const scales = [
  { name: 'fun', question: 'How much fun was it?', ends: '1 is none, 5 is a lot' },
  { name: 'clarity', question: 'How clear were the rules?', ends: '1 is baffling, 5 is plain' },
] as const;

/** The three optional questions at the end of a game. On a shared device each seat answers in turn. */
export function Questions({ table, answers }: { table: Table; answers: EndAnswers }) {
  const { typed, sent } = answers;
  const shared = table.yours.length > 1;
  const [openAtFirst] = useState(answers.unsent);
  const [chosen, choose] = useState<number>();
  const [thanked, thank] = useState<number>();
  const { submit, error } = useAction();
  useEffect(() => () => answers.setOpen(false), []);
  const next = table.yours.find((seat) => typed[seat]) ?? table.yours.find((seat) => !sent[seat]);
  const seat = chosen ?? next ?? thanked ?? table.seat;
  const nameOf = (at: number) => table.seats[at]?.name;
  const shown = typed[seat] ?? sent[seat] ?? {};
  const change = (part: Answers) => {
    choose(seat);
    answers.type(seat, { ...shown, ...part });
  };
  const send = async () => {
    await answers.send(seat);
    thank(seat);
    choose(undefined);
  };
  const status = () => {
    if (typed[seat]) return 'Review and Rematch send them too.';
    if (sent[seat]) return 'Sent. Thank you.';
    return thanked === undefined ? '' : `Thank you, ${nameOf(thanked)}. Now it is ${nameOf(seat)}’s turn.`;
  };
  return (
    <details class="table-group" open={openAtFirst} onToggle={(event) => answers.setOpen(event.currentTarget.open)}>
      <summary>Tell the designer: three optional questions</summary>
      <form class="app-stack table-questions" onSubmit={submit(send)}>
        {shared && (
          <label class="app-row">
            Who is answering?
            <select class="app-grow" value={seat} onChange={(event) => choose(Number(event.currentTarget.value))}>
              {table.yours.map((at) => (
                <option key={at} value={at}>
                  {nameOf(at)}
                  {sent[at] && ' (has answered)'}
                </option>
              ))}
            </select>
          </label>
        )}
        {scales.map(({ name, question, ends }) => (
          <div key={name} class="app-row wrap">
            <p class="app-field app-grow">
              {question} <span class="app-help">{ends}</span>
            </p>
            <Segments
              label={question}
              choices={marks}
              value={shown[name]}
              onChange={(mark) => change({ [name]: mark })}
            />
          </div>
        ))}
        <label class="app-field">
          What would you change?
          <textarea
            rows={2}
            value={shown.change ?? ''}
            onInput={(event) => change({ change: event.currentTarget.value })}
          />
        </label>
        <Problem text={error} />
        <div class="app-row wrap">
          <Button type="submit">{shared ? `Send ${nameOf(seat)}’s answers` : 'Send the answers'}</Button>
          <span class="app-help" role="status">
            {status()}
          </span>
        </div>
      </form>
    </details>
  );
}
