const mostSteps = 200;

/** Undo and redo for a value that is replaced whole. */
export class History<T> {
  private past: T[] = [];
  private future: T[] = [];
  private group: unknown;

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  /** Notes the value before a change. Changes in a row that name the same group are undone as one. */
  record(before: T, group?: unknown) {
    if (group === undefined || group !== this.group) this.past = [...this.past, before].slice(-mostSteps);
    this.group = group;
    this.future = [];
  }

  undo(now: T): T {
    return this.step(this.past, this.future, now);
  }

  redo(now: T): T {
    return this.step(this.future, this.past, now);
  }

  private step(from: T[], to: T[], now: T): T {
    this.group = undefined;
    const next = from.pop();
    if (next === undefined) return now;
    to.push(now);
    return next;
  }
}
