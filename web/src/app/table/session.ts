import { batch, computed, signal } from '@preact/signals';
import { ApiError, api, gameNamed, spectator } from '../api';
import type { Preview, Table } from '../api.gen';
import { notify, notifyError } from '../shell/notice';
import { follow, merge } from './feed';

interface Drafted {
  readonly moves: readonly string[];
  readonly preview: Preview;
}

/** This device's stay at one table: what it knows, kept up to date, and what it may ask for. */
export class Session {
  readonly table = signal<Table | null>(null);
  readonly drafted = signal<Drafted | null>(null);
  /** Rises whenever what this seat has to decide changes. */
  readonly round = signal(0);
  /** A move, a preview or another seat's view is on its way. */
  readonly busy = computed(() => this.sentInRound.value !== undefined || this.previewing.value || this.turning.value);
  readonly offline = signal(false);
  readonly gone = signal(false);
  /** How many times moves have been sent. */
  plays = 0;

  readonly id: string;
  /** The seat that was asked for. Without one the server picks. */
  private viewpoint: number | undefined;
  /** Rises with each change of viewpoint, so that answers meant for the last one are dropped. */
  private epoch = 0;
  private stopFollowing = () => {};
  /** The draft as last asked for, which may be ahead of its preview. */
  private wanted: readonly string[] = [];
  private readonly sentInRound = signal<number | undefined>(undefined);
  private readonly previewing = signal(false);
  private readonly turning = signal(false);

  constructor(id: string) {
    this.id = id;
  }

  /** Sees the table through one seat's eyes, or through those that the server picks. */
  look(seat?: number) {
    this.leave();
    this.viewpoint = seat;
    this.turning.value = true;
    const receive = this.receiver();
    const path = `/tables/${this.id}/live${seat === undefined ? '' : `?seat=${seat}`}`;
    this.stopFollowing = follow(path, { receive, dropped: () => this.catchUp() });
  }

  leave() {
    this.epoch++;
    this.stopFollowing();
  }

  /** Posts to one of the table's routes as the seat in view. */
  ask<T>(route: string, body?: unknown): Promise<T> {
    return api.post<T>(`/tables/${this.id}/${route}?seat=${this.table.peek()?.seat}`, body);
  }

  /** The same for a route that answers with the table. */
  async act(route: string, body?: unknown) {
    const { seat, version } = this.table.peek() ?? {};
    const receive = this.receiver();
    const reply = await api.post<Table>(`/tables/${this.id}/${route}?seat=${seat}&since=${version}`, body);
    // Where the server picks among several seats, its pick may have moved on.
    if (this.viewpoint === undefined && reply.yours.length > 1) await this.catchUp();
    else receive(reply);
  }

  /** Makes the drafted moves and then these. Only a list's last move may use chance, so `next` is sent apart. */
  async play(moves: readonly string[], next?: string): Promise<void> {
    const round = this.round.peek();
    const all = [...this.wanted, ...moves];
    if (this.sentInRound.peek() === round || this.turning.peek() || all.length === 0) return;
    this.sentInRound.value = round;
    this.plays++;
    try {
      await this.act('moves', { seq: this.table.peek()?.seq, moves: all });
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) notify('The table has moved on, so that was not played.');
      else notifyError(error);
      await this.catchUp();
      return;
    } finally {
      if (this.sentInRound.peek() === round) this.sentInRound.value = undefined;
    }
    if (next && this.table.peek()?.moves.some(({ move }) => move === next)) await this.play([next]);
  }

  /** Changes the draft, and shows it once the server has tried it out. */
  async redraft(change: (moves: readonly string[]) => readonly string[]) {
    const moves = [...change(this.wanted)];
    this.wanted = moves;
    this.previewing.value = true;
    try {
      const preview = moves.length > 0 ? await this.ask<Preview>('preview', { moves }) : null;
      if (this.wanted === moves) this.drafted.value = preview && { moves, preview };
    } catch (error) {
      if (this.wanted !== moves) return;
      this.wanted = this.drafted.peek()?.moves ?? [];
      this.previewing.value = false;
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
      const status = error instanceof ApiError ? error.status : 0;
      if (status === 404) {
        this.leave();
        this.gone.value = true;
      } else if ((status === 401 || status === 403) && this.viewpoint !== undefined) this.look();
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
    if (this.changesHands(held, update)) return;
    this.turning.value = false;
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

  /** On a shared device, turns to the next seat or to the cover screen. The update is then not to be shown. */
  private changesHands(held: Table | null, update: Table): boolean {
    if (update.yours.length < 2) return false;
    if (update.over) {
      if (update.seat === spectator) this.look(update.yours[0]);
      return update.seat === spectator;
    }
    const passed = held?.awaited.join() !== update.awaited.join() && nextOnDevice(update) !== undefined;
    if (!gameNamed(update.game)?.secrets) {
      if (!passed || this.viewpoint === undefined) return false;
      this.look();
      return true;
    }
    if (this.viewpoint === spectator || (this.viewpoint !== undefined && !passed)) return false;
    this.look(spectator);
    return true;
  }
}

/** The seat of this device that should have it next, if it is not the one in view. */
export function nextOnDevice({ awaited, seat, yours }: Table): number | undefined {
  return awaited.includes(seat) ? undefined : awaited.find((other) => yours.includes(other));
}

function sameMoves(a: Table, b: Table): boolean {
  return a.moves.length === b.moves.length && a.moves.every(({ move }, i) => move === b.moves[i]?.move);
}

/** In a sealed phase the others' progress must not wipe a choice that is half made. */
function stillChoosing(held: Table, update: Table): boolean {
  const sealed = held.awaited.length > 1 && !held.manual && update.step >= held.step;
  return sealed && held.seat === update.seat && update.moves.length > 0 && sameMoves(held, update);
}
