import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../kit';
import type { Answers } from '../api.gen';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { Segments } from '../shell/segments';
import type { TableProps } from './live-table';

const marks = [1, 2, 3, 4, 5];
const scales = [
  { name: 'fun', question: 'How much fun was it?', ends: '1 is none, 5 is a lot' },
  { name: 'clarity', question: 'How clear were the rules?', ends: '1 is baffling, 5 is plain' },
] as const;

/** The questions are open and not yet sent, so leaving the table would lose the answers. */
export const answering = signal(false);

/** The three optional questions at the end of a game. */
export function Questions({ session, table }: TableProps) {
  const [answers, setAnswers] = useState<Answers>(table.answers ?? {});
  const [sent, setSent] = useState(table.answers);
  const [open, setOpen] = useState(false);
  const { submit, error } = useAction();
  const unsent = open && sent !== answers;
  useEffect(() => {
    if (!unsent) return;
    answering.value = true;
    return () => {
      answering.value = false;
    };
  }, [unsent]);
  const send = async () => {
    await session.act('answers', answers);
    setSent(answers);
  };
  return (
    <details class="table-group" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Tell the designer: three optional questions</summary>
      <form class="app-stack table-questions" onSubmit={submit(send)}>
        {scales.map(({ name, question, ends }) => (
          <div key={name} class="app-row wrap">
            <p class="app-field app-grow">
              {question} <span class="app-help">{ends}</span>
            </p>
            <Segments
              label={question}
              choices={marks}
              value={answers[name]}
              onChange={(mark) => setAnswers({ ...answers, [name]: mark })}
            />
          </div>
        ))}
        <label class="app-field">
          What would you change?
          <textarea
            rows={2}
            value={answers.change ?? ''}
            onInput={(event) => setAnswers({ ...answers, change: event.currentTarget.value })}
          />
        </label>
        <Problem text={error} />
        <div class="app-row">
          <Button type="submit">Send the answers</Button>
          <span role="status">{sent === answers && 'Sent. Thank you.'}</span>
        </div>
      </form>
    </details>
  );
}
