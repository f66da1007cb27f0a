import { batch, computed, signal } from '@preact/signals';
import { api, statusOf } from '../api';
import { notifyError } from '../shell/notice';
import { itemRoute } from './paths';
import type { Rows } from './sheets/cells';
import { History } from './sheets/history';
import type { Change, CheckReport, Edit, Grid, Work } from './studio.gen';
import {
  changeOf,
  isEmpty,
  nothingUnsaved,
  readUnsaved,
  storageKey,
  typedSince,
  type Unsaved,
  writeUnsaved,
} from './unsaved';

export const designFile = 'game.yaml';
export const scriptFile = 'rules.star';
export const rulebookFile = 'rulebook.md';

/** The pause in the typing after which it is checked, and between two looks for saves made elsewhere, in ms. */
const pauses = { check: 250, follow: 1000 };
/** A request that has no answer after this long is given up. A save may carry pictures. */
const limits = { check: 20_000, save: 120_000 };

const rowsOf = (grid: Grid): Rows => [grid.columns, ...grid.rows];

/** What random games found in one version. */
export interface Found extends CheckReport {
  readonly number: number;
  readonly script: string | undefined;
}

/** One item while it is open: the version that the edits start from, what is not saved, and the server's check of both. */
export class Draft {
  readonly name: string;
  readonly route: string;
  readonly saved;
  readonly unsaved;
  /** The server's latest check, and what it was a check of. */
  readonly checked;
  /** The number of the latest version, which may have been saved elsewhere. */
  readonly latest;
  readonly offline = signal(false);
  /** The browser could not keep what is unsaved. */
  readonly atRisk = signal(false);
  /** Why the last save was refused, if the same place was changed elsewhere. */
  readonly conflict = signal<string | null>(null);
  /** Why the server would not check what is unsaved. */
  readonly refusal = signal<string | null>(null);
  readonly found = signal<Found | undefined>(undefined);

  readonly changed = computed(() => !isEmpty(this.unsaved.value));
  readonly change = computed(() => changeOf(this.unsaved.value));
  readonly work = computed(() => this.checked.value.work);
  /** The check is of what is now on the screen. */
  readonly current = computed(() => this.checked.value.of === this.unsaved.value);
  /** The random games were of what is now on the screen. */
  readonly foundIsCurrent = computed(
    () => this.found.value?.number === this.saved.value.save.number && !this.changed.value,
  );
  private readonly savedSheets = computed(
    () => new Map(this.saved.value.sheets.map((grid) => [grid.key, rowsOf(grid)])),
  );
  readonly sheets = computed(() => {
    const all = new Map([...this.savedSheets.value, ...Object.entries(this.unsaved.value.sheets)]);
    return new Map([...all].filter(([, rows]) => rows.length > 0));
  });

  private histories = new Map<string, History<Rows>>();
  private timer: number | undefined;
  private checking = false;
  private saving: Promise<unknown> = Promise.resolve();
  /** How many saves are on their way. */
  private saves = 0;

  static async open(name: string): Promise<Draft> {
    return new Draft(name, ...(await load(name)));
  }

  private constructor(name: string, work: Work, unsaved: Unsaved) {
    this.name = name;
    this.route = itemRoute(name);
    this.saved = signal(work);
    this.unsaved = signal(unsaved);
    this.checked = signal<{ work: Work; of?: Unsaved }>({ work, of: isEmpty(unsaved) ? unsaved : undefined });
    this.latest = signal(work.item.latest);
  }

  /** Follows other tabs, other browsers and the folder, until the function that it returns is called. */
  follow(): () => void {
    const leaving = new AbortController();
    let polling = false;
    const timer = setInterval(async () => {
      if (document.hidden || polling) return;
      polling = true;
      await this.poll();
      polling = false;
    }, pauses.follow);
    addEventListener('storage', ({ key }) => key === storageKey(this.name) && this.takeFromOtherTab(), leaving);
    addEventListener('beforeunload', (event) => this.atRisk.peek() && event.preventDefault(), leaving);
    this.check();
    return () => {
      leaving.abort();
      clearInterval(timer);
      clearTimeout(this.timer);
    };
  }

  text(path: string): string | undefined {
    return this.unsaved.value.texts[path] ?? this.saved.value.texts[path];
  }

  setText(path: string, text: string) {
    const { [path]: _, ...others } = this.unsaved.peek().texts;
    // While a save is on its way, the saved text is about to be another.
    const same = this.saves === 0 && text === this.saved.peek().texts[path];
    this.update({ texts: same ? others : { ...others, [path]: text } });
  }

  historyOf(key: string): History<Rows> {
    const history = this.histories.get(key) ?? new History();
    this.histories.set(key, history);
    return history;
  }

  setSheet(key: string, rows: Rows) {
    const { [key]: _, ...others } = this.unsaved.peek().sheets;
    const same = this.saves === 0 && sameRows(rows, this.savedSheets.peek().get(key) ?? []);
    this.update({ sheets: same ? others : { ...others, [key]: rows } });
  }

  /** Changes one place in game.yaml. */
  edit(edit: Edit) {
    const { edits } = this.unsaved.peek();
    const setsSame = (other?: Edit) => other?.path.join() === edit.path.join() && !other.rename && !edit.rename;
    this.update({ edits: [...(setsSame(edits.at(-1)) ? edits.slice(0, -1) : edits), edit] });
  }

  /** Saves what is unsaved, with any files, and returns the version that holds it. */
  save(more: Partial<Change> = {}): Promise<Work> {
    const saving = this.saving.then(() => this.send(more));
    this.saving = saving.catch(() => {});
    return saving;
  }

  /** Drops what is unsaved, and shows the latest version. */
  async discard() {
    const work = await api.get<Work>(this.route);
    writeUnsaved(this.name);
    this.replace(work);
  }

  /** Saves an earlier version again. What was unsaved is saved before it, so that it can be restored in turn. */
  async restore(number: number) {
    await this.save();
    this.replace(await api.post<Work>(`${this.route}/saves/${number}/restore`));
  }

  private async send(more: Partial<Change>): Promise<Work> {
    const sent = this.unsaved.peek();
    if (isEmpty(sent) && Object.keys(more).length === 0) {
      // The folder may have been saved a moment ago.
      if (this.saved.peek().item.folder) await this.poll();
      return this.saved.peek();
    }
    this.saves++;
    try {
      const change = { ...changeOf(sent), ...more };
      const work = await api.post<Work>(`${this.route}/saves`, change, AbortSignal.timeout(limits.save));
      const rest = typedSince(sent, this.unsaved.peek(), work.save.number);
      this.conflict.value = null;
      this.latest.value = work.item.latest;
      // What was typed meanwhile knows nothing of the other side of a merge, so it keeps its base, to be merged in turn.
      if (work.merged && !isEmpty(rest)) return work;
      if (work.merged || more.uploads || more.remove) this.histories.clear();
      this.show(work, rest);
      this.atRisk.value = !writeUnsaved(this.name, rest);
      return work;
    } catch (error) {
      if (statusOf(error) === 409 && error instanceof Error) this.conflict.value = error.message;
      throw error;
    } finally {
      this.saves--;
    }
  }

  private update(part: Partial<Unsaved>) {
    const unsaved = { ...this.unsaved.peek(), ...part };
    this.unsaved.value = unsaved;
    this.atRisk.value = !writeUnsaved(this.name, unsaved);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), pauses.check);
  }

  private show(work: Work, unsaved: Unsaved) {
    batch(() => {
      this.saved.value = work;
      this.unsaved.value = unsaved;
      this.checked.value = { work, of: isEmpty(unsaved) ? unsaved : undefined };
      this.latest.value = work.item.latest;
      this.refusal.value = null;
    });
    this.check();
  }

  /** Shows work from elsewhere, which an undo here must not take away. */
  private replace(work: Work, unsaved = nothingUnsaved(work.save.number)) {
    this.histories.clear();
    this.conflict.value = null;
    this.atRisk.value = false;
    this.show(work, unsaved);
  }

  private async check(): Promise<void> {
    const of = this.unsaved.peek();
    if (this.checking || this.current.peek()) return;
    this.checking = true;
    try {
      const work = isEmpty(of)
        ? this.saved.peek()
        : await api.post<Work>(`${this.route}/check`, changeOf(of), AbortSignal.timeout(limits.check));
      if (this.unsaved.peek().base === of.base) batch(() => this.takeCheck(work, of));
    } catch (error) {
      const status = statusOf(error);
      if (status === 0 || status >= 500) this.offline.value = true;
      else if (this.unsaved.peek() === of) this.takeRefusal(error, of);
    } finally {
      this.checking = false;
    }
    if (this.unsaved.peek() !== of) return this.check();
  }

  private takeCheck(work: Work, of: Unsaved) {
    const now = this.unsaved.peek();
    const text = work.texts[designFile];
    this.refusal.value = null;
    this.checked.value = { work, of };
    if (now !== of || of.edits.length === 0 || text === undefined || this.saves > 0) return;
    this.update({ edits: [] });
    this.setText(designFile, text);
    this.checked.value = { work, of: this.unsaved.peek() };
  }

  private takeRefusal(error: unknown, of: Unsaved) {
    if (of.edits.length > 0) {
      // An edit that cannot be made would block every later one.
      notifyError(error);
      this.update({ edits: of.edits.slice(0, -1) });
    } else if (error instanceof Error) this.refusal.value = error.message;
  }

  private async poll() {
    const before = this.saved.peek();
    const after = this.changed.peek() ? this.latest.peek() : before.save.number;
    try {
      const work = await api.get<Work | undefined>(`${this.route}?after=${after}`, AbortSignal.timeout(limits.check));
      if (this.offline.peek()) this.check();
      this.offline.value = false;
      if (!work || this.saves > 0 || this.saved.peek() !== before) return;
      if (this.changed.peek()) this.latest.value = work.item.latest;
      else this.replace(work);
    } catch (error) {
      if (statusOf(error) === 404) this.refusal.value = 'It has been deleted elsewhere, and can no longer be saved.';
      else this.offline.value = true;
    }
  }

  private async takeFromOtherTab() {
    const [before, theirs] = [this.unsaved.peek(), readUnsaved(this.name)];
    if (theirs?.base === before.base) return this.replace(this.saved.peek(), theirs);
    try {
      const [work, unsaved] = await load(this.name);
      if (this.unsaved.peek() === before) this.replace(work, unsaved);
    } catch {
      // Without the server, the other tab can only have undone its typing.
      if (!theirs && this.unsaved.peek() === before) this.replace(this.saved.peek());
    }
  }
}

/** What this browser has left unsaved and the version that it starts from, or else the latest version. */
async function load(name: string): Promise<[Work, Unsaved]> {
  const latest = await api.get<Work>(itemRoute(name));
  const number = latest.save.number;
  const kept = readUnsaved(name) ?? nothingUnsaved(number);
  if (kept.base >= number) return [latest, { ...kept, base: number }];
  return [await api.get<Work>(`${itemRoute(name)}?at=${kept.base}`), kept];
}

function sameRows(a: Rows, b: Rows): boolean {
  const same = (cells: readonly string[], row: number) =>
    cells === b[row] || (cells.length === b[row]?.length && cells.every((cell, column) => cell === b[row]?.[column]));
  return a.length === b.length && a.every(same);
}
