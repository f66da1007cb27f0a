// Keeps the second half of a double click or a double tap from doing harm, on every page and board:
//
//   - It never reaches a control that the first half brought up, moved there or renamed.
//   - It does nothing after a first half that sent something to the table.
//   - It sends nothing after a first half that drafted a move, since the same piece may now mean something else.
//
// Otherwise it does reach the same control again, so one can click quickly to place disks or to step through a replay.

/** Phones do not all count taps, so two taps this close in time (ms) and place (px) are a double tap. */
const doubleTap = { time: 500, distance: 30 };

const controls = 'button, a, summary, input, select, textarea, [role="button"], [data-pick], dialog';

interface Click {
  readonly event: MouseEvent;
  readonly control: Element | null;
  readonly name: string;
  readonly maySend: boolean;
  drafted: boolean;
  sent: boolean;
}

/** The latest click that was let through. */
let last: Click | undefined;
/** The latest click on a repeatable button, by pointer or by keyboard. */
let repeatable: MouseEvent | undefined;

/** Starts guarding the page. It is called once. */
export function guardDoubleClicks() {
  let touch = false;
  const notePointer = (event: PointerEvent) => {
    touch = event.pointerType !== 'mouse';
  };
  addEventListener('pointerdown', notePointer, true);
  addEventListener('click', (event) => admit(event, touch) || swallow(event), true);
  // A held Enter key would otherwise press each control that the focus moves on to.
  addEventListener('keydown', (event) => isHeldEnter(event) && swallow(event), true);
}

/** Call this before sending a move or another change to the table, and send it only if this returns true. */
export function claimClick(): boolean {
  const click = currentClick();
  if (!click || isRepeatableClick()) return true;
  click.sent = true;
  return click.maySend;
}

/** Whether the click whose handlers are running is on a Button marked repeatable. */
export function isRepeatableClick(): boolean {
  return repeatable !== undefined && repeatable.eventPhase !== Event.NONE;
}

/** Call this when the draft changes. */
export function noteDraft() {
  const click = currentClick();
  if (click) click.drafted = true;
}

/** The click whose handlers are running, if any. */
function currentClick(): Click | undefined {
  return last?.event.eventPhase === Event.NONE ? undefined : last;
}

function admit(event: MouseEvent, touch: boolean): boolean {
  const control = controlOf(event.target);
  if (control?.hasAttribute('data-repeatable')) repeatable = event;
  // The keyboard and scripts click with a count of 0. A label passes its own click on to its field.
  if (event.detail === 0 || event.timeStamp === last?.event.timeStamp) return true;
  let maySend = true;
  if (last && isSecondHalf(last.event, event, touch)) {
    const { clientX, clientY } = last.event;
    const unchanged = controlOf(document.elementFromPoint(clientX, clientY)) === last.control;
    if (!unchanged || nameOf(last.control) !== last.name || last.sent) return false;
    // A quick tap on a neighbour, such as the next die, is a click of its own.
    maySend = !last.drafted || control !== last.control;
  }
  last = { event, control, name: nameOf(control), maySend, drafted: false, sent: false };
  return true;
}

function isSecondHalf(first: MouseEvent, next: MouseEvent, touch: boolean): boolean {
  const soon = next.timeStamp - first.timeStamp < doubleTap.time;
  // A mouse's clicks are counted by the system, at the speed that its user has set.
  if (!touch) return next.detail === 2 || (next.detail > 2 && soon);
  return soon && Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < doubleTap.distance;
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? (target.closest('label')?.control ?? target.closest(controls)) : null;
}

/** Tells apart two buttons that are drawn in one element. A piece's label changes with its contents, so it has none. */
function nameOf(control: Element | null): string {
  if (!control?.matches('button:not([data-pick]), a')) return '';
  return (control.getAttribute('aria-label') ?? control.textContent ?? '').replace(/\d+/g, '');
}

function isHeldEnter({ key, repeat, target }: KeyboardEvent): boolean {
  return repeat && key === 'Enter' && !(target instanceof HTMLTextAreaElement);
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
