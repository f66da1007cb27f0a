import { signal } from '@preact/signals';
import { messageOf } from './load';

const readingTime = 6000;
const notice = signal<{ text: string; bad: boolean } | null>(null);
let timer: number | undefined;

/** Says something at the foot of the window for a few seconds. */
export function notify(text: string, bad = false) {
  notice.value = { text, bad };
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    notice.value = null;
  }, readingTime);
}

export function notifyError(error: unknown) {
  notify(messageOf(error), true);
}

export function NoticeLayer() {
  const current = notice.value;
  return (
    <div class="app-notices" role="status">
      {current && <p class={current.bad ? 'app-problem' : 'app-panel'}>{current.text}</p>}
    </div>
  );
}

/** An error in place, or nothing. */
export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="app-problem" role="alert">
      {text}
    </p>
  ) : null;
}
