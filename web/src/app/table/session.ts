import { batch, computed, signal } from '@preact/signals';
import { claimClick, isRepeatableClick, noteDraft } from '../../kit/double-click';
import { api, gameNamed, spectator, statusOf } from '../api';
import type { Preview, Table } from '../api.gen';
import { notify, notifyError } from '../shell/notice';
import { follow, merge } from './feed';

/** A change or a preview that has no answer after this long is given up, so that the player can try again. */
const answerLimit = 15_000;

interface Drafted {
  readonly moves: readonly string[];
  readonly preview: Preview;
}

/** This device's connection to one table. It keeps the table's state up to date, and sends the player's requests. */
export class Session {
  readonly table = signal<Table | null>(null);
  readonly drafted = signal<Drafted | null>(null);
  /** Rises whenever what this seat has to decide changes. */
  readonly round = signal(0);
  /** A move, a preview or another seat's view is on its way. */
  readonly busy = computed(
    () => this.sentInRound.value !== undefined || this.previewing.value || this.switchingSeat.value,
  );
  /** The same, but no longer once the table's own update has shown that the move arrived. */
  readonly unanswered = computed(
    () => this.sentInRound.value === this.round.value || this.previewing.value || this.switchingSeat.value,
  );
  readonly offline = signal(false);
  readonly gone = signal(false);
  /** The seat that the cover screen is for, if someone chose it. Otherwise it is for the next to decide. */
  readonly passedTo = signal<number | undefined>(undefined);

  readonly id: string;
  /** The seat that was asked for. Without one the server picks. */
  private viewpoint: number | undefined;
  /** Rises with each change of viewpoint, so that answers meant for the last one are dropped. */
  private epoch = 0;
  private stopFollowing = () => {};
  /** The draft as last asked for, which may be ahead of its preview. */
  private wanted: readonly string[] = [];
  /** At a table run by hand, the moves that are not yet answered. The first is on its way. */
  private queue: (readonly string[])[] = [];
  private readonly sentInRound = signal<number | undefined>(undefined);
  private readonly previewing = signal(false);
  private readonly switchingSeat = signal(false);

  constructor(id: string) {
    this.id = id;
  }

  /** Follows the table from one seat's viewpoint. Without a seat, the server picks one of this device's. */
  viewAs(seat?: number) {
    this.leave();
    this.queue = [];
    this.passedTo.value = undefined;
    this.viewpoint = seat;
    this.switchingSeat.value = true;
    const receive = this.receiver();
    const path = `/tables/${this.id}/live${seat === undefined ? '' : `?seat=${seat}`}`;
    this.stopFollowing = follow(path, { receive, dropped: () => this.catchUp() });
  }

  /** Gives a shared device to another of its seats. While there are secrets, the cover screen comes first. */
  passTo(seat: number) {
    const table = this.table.peek();
    if (!table || table.over || !hasSecrets(table)) return this.viewAs(seat);
    if (this.viewpoint !== spectator) this.viewAs(spectator);
    this.passedTo.value = seat;
  }

  leave() {
    this.epoch++;
    this.stopFollowing();
  }

  /** Posts to one of the table's routes as the seat in view. */
  ask<T>(route: string, body?: unknown, signal?: AbortSignal): Promise<T> {
    const table = this.table.peek();
    // A whole reply has only the end of a very long log, and would replace the lines that are held.
    const since = table?.log_start ? `&since=${table.version}` : '';
    return api.post<T>(`/tables/${this.id}/${route}?seat=${table?.seat}${since}`, body, signal);
  }

  /** The same for a route that changes the table, and answers with it. */
  async act(route: string, body?: unknown) {
    if (claimClick()) await this.change(route, body);
  }

  /** The same as another seat of this device. The reply holds that seat's secrets, so it is not shown. */
  async actAs(seat: number, route: string, body: unknown) {
    const table = this.table.peek();
    if (seat === table?.seat) return this.act(route, body);
    if (!claimClick()) return;
    await api.post(`/tables/${this.id}/${route}?seat=${seat}&since=${table?.version}`, body, timeLimit());
    await this.catchUp();
  }

  /** Makes the drafted moves and then these. Only a list's last move may use chance, so `next` is sent apart. */
  async play(moves: readonly string[], next?: string): Promise<void> {
    const all = [...this.wanted, ...moves];
    if (this.switchingSeat.peek() || all.length === 0 || !claimClick()) return;
    if (this.table.peek()?.manual) return this.enqueue(all);
    if (this.sentInRound.peek() === this.round.peek() || !(await this.send(all))) return;
    if (next && this.table.peek()?.moves.some(({ move }) => move === next)) await this.play([next]);
  }

  /** At a table run by hand, a player makes one move after another without waiting, so they are sent in order. */
  private async enqueue(moves: readonly string[]) {
    const queue = this.queue;
    // Someone who sees no answer clicks again, and does not mean the move twice.
    if (!isRepeatableClick() && queue.some((waiting) => waiting.join() === moves.join())) return;
    if (queue.push(moves) > 1) return;
    while (queue === this.queue && queue[0] && (await this.send(queue[0]))) queue.shift();
    queue.length = 0;
  }

  /** Sends moves, and says whether they were played. If they were not, it tells the player. */
  private async send(moves: readonly string[]): Promise<boolean> {
    const round = this.round.peek();
    this.sentInRound.value = round;
    try {
      await this.change('moves', { seq: this.table.peek()?.seq, moves });
      return true;
    } catch (error) {
      const status = statusOf(error);
      // The answer was lost, but the table's own update has come.
      if (status === 0 && this.round.peek() !== round) return true;
      if (status === 409) notify('The table has moved on, so that was not played.');
      else notifyError(error);
      // A connection that lost the move may hang here too, and must not keep the player from trying again.
      if (status === 0) this.catchUp();
      else await this.catchUp();
      return false;
    } finally {
      if (this.sentInRound.peek() === round) this.sentInRound.value = undefined;
    }
  }

  private async change(route: string, body: unknown) {
    const { seat, version } = this.table.peek() ?? {};
    const receive = this.receiver();
    const path = `/tables/${this.id}/${route}?seat=${seat}&since=${version}`;
    const reply = await api.post<Table>(path, body, timeLimit());
    // Where the server picks among several seats, its pick may have moved on.
    if (this.viewpoint === undefined && reply.yours.length > 1) await this.catchUp();
    else receive(reply);
  }

  /** Changes the draft, and shows it once the server has tried it out. */
  async redraft(change: (moves: readonly string[]) => readonly string[]): Promise<void> {
    noteDraft();
    const unconfirmed = this.previewing.peek() ? this.wanted : null;
    const moves = [...change(this.wanted)];
    this.wanted = moves;
    this.previewing.value = true;
    try {
      const preview = moves.length > 0 ? await this.ask<Preview>('preview', { moves }, timeLimit()) : null;
      if (this.wanted === moves) this.drafted.value = preview && { moves, preview };
    } catch (error) {
      if (this.wanted !== moves) return;
      this.previewing.value = false;
      // A quick second click was made on the board as it stood before the first. If it does not fit, the first stays.
      if (unconfirmed && statusOf(error) === 422) return this.redraft(() => unconfirmed);
      this.wanted = this.drafted.peek()?.moves ?? [];
      notifyError(error);
    }
    if (this.wanted === moves) this.previewing.value = false;
  }

  /** Asks over HTTP, which also keeps a table going where WebSockets are blocked. */
  private async catchUp() {
    const receive = this.receiver();
    const query = this.viewpoint === undefined ? '' : `?seat=${this.viewpoint}`;
    try {
      receive(await api.get<Table>(`/tables/${this.id}${query}`));
    } catch (error) {
      const status = statusOf(error);
      if (status === 404) {
        this.leave();
        this.gone.value = true;
      } else if ((status === 401 || status === 403) && this.viewpoint !== undefined) this.viewAs();
      else this.offline.value = true;
    }
  }

  private receiver() {
    const epoch = this.epoch;
    return (update: Table) => epoch === this.epoch && batch(() => this.receive(update));
  }

  private receive(update: Table) {
    const held = this.table.peek();
    this.offline.value = false;
    if (held && update.version < held.version) return;
    if (this.switchesSeat(held, update)) return;
    this.switchingSeat.value = false;
    this.table.value = merge(held, update);
    if (held?.yours.length && update.yours.length === 0)
      notify('Your seat has left this device. You are now watching.');
    if (!held || (held.seq === update.seq && held.seat === update.seat && sameMoves(held, update))) return;
    if (this.sentInRound.peek() === undefined && stillChoosing(held, update)) {
      if (this.wanted.length > 0) this.redraft((moves) => moves);
    } else this.nextRound();
  }

  private nextRound() {
    this.wanted = [];
    this.drafted.value = null;
    this.previewing.value = false;
    this.round.value++;
  }

  /** On a shared device, switches to the next seat or to the cover screen. If it does, the update must not be shown. */
  private switchesSeat(held: Table | null, update: Table): boolean {
    if (update.yours.length < 2) return false;
    if (update.over) {
      if (update.seat === spectator) this.viewAs(update.yours[0]);
      return update.seat === spectator;
    }
    const passed = held?.awaited.join() !== update.awaited.join() && nextOnDevice(update) !== undefined;
    if (!hasSecrets(update)) {
      if (!passed || this.viewpoint === undefined) return false;
      this.viewAs();
      return true;
    }
    if (passed) this.passedTo.value = undefined;
    // Someone on this device is asked about a take-back, and must not see the asker's secrets while answering.
    const asked = update.vote?.waiting.some((seat) => update.yours.includes(seat));
    if (this.viewpoint === spectator || (this.viewpoint !== undefined && !passed && !asked)) return false;
    this.viewAs(spectator);
    return true;
  }
}

/** Whether the seats of one device are kept from each other. At a test table they are all the designer's. */
export function hasSecrets(table: Table): boolean {
  return !table.test && Boolean((table.prototype_version ? table : gameNamed(table.game))?.secrets);
}

/** The seat of this device that should have it next, if it is not the one in view. */
export function nextOnDevice({ awaited, seat, yours }: Table): number | undefined {
  return awaited.includes(seat) ? undefined : awaited.find((other) => yours.includes(other));
}

function timeLimit(): AbortSignal {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), answerLimit);
  return limit.signal;
}

function sameMoves(a: Table, b: Table): boolean {
  return a.moves.length === b.moves.length && a.moves.every(({ move }, i) => move === b.moves[i]?.move);
}

/** In a sealed phase the others' progress must not wipe a choice that is half made. */
function stillChoosing(held: Table, update: Table): boolean {
  const sealed = held.awaited.length > 1 && !held.manual && update.step >= held.step;
  return sealed && held.seat === update.seat && update.moves.length > 0 && sameMoves(held, update);
}
