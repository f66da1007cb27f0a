import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameEvent } from '../../kit';
import type { View } from './view.gen';

export interface Force {
  readonly seat: number;
  readonly disks: number;
  readonly white: number;
  /** How many cards it has committed, and those of them that have been seen. */
  readonly committed: number;
  readonly cards: readonly number[];
}

/** One moment of a Competition, such as a single loss. */
export interface Frame {
  /** Counts the game's Competitions. */
  readonly competition: number;
  readonly area: number;
  /** The line of the table of steps that it belongs to, and that line's heading. */
  readonly row: number;
  readonly heading: string;
  readonly forces: readonly Force[];
  readonly event: GameEvent;
}

const stackEvents = ['join', 'lose', 'reinforce', 'desert'];
const otherEvents = ['ready', 'no_temple', 'reveal', 'strike', 'shield', 'pay_talent', 'pay_card', 'close', 'loot'];

function forceAfter(force: Force, { kind, args: [first = 0, second = 0] }: GameEvent): Force {
  if (stackEvents.includes(kind)) return { ...force, disks: first, white: second };
  if (kind === 'ready') return { ...force, committed: first };
  if (kind === 'reveal') return { ...force, cards: [...force.cards, first] };
  return force;
}

function headingOf({ kind, args: [first = 0] }: GameEvent, view: View): string | undefined {
  if (kind === 'round') return `Round ${first}`;
  if (kind === 'strike') return view.cards[first]?.name ?? view.wonders.find(({ charged }) => charged)?.name;
  return kind === 'close' ? 'Outcome' : undefined;
}

/** Rebuilds the Competitions from their events, each of which carries the disks that it leaves. */
function framesOf(events: readonly GameEvent[], view: View): Frame[] {
  const frames: Frame[] = [];
  let now: Omit<Frame, 'event'> = { competition: 0, area: -1, row: 0, heading: '', forces: [] };
  for (const event of events) {
    const { kind, seat, args } = event;
    const heading = headingOf(event, view);
    if (heading) now = { ...now, row: now.row + 1, heading };
    if (kind === 'open') {
      now = { competition: now.competition + 1, area: args[0] ?? -1, row: 0, heading: 'At the start', forces: [] };
    }
    if (!stackEvents.includes(kind) && !otherEvents.includes(kind)) continue;
    const joining = kind === 'join' ? [{ seat, disks: 0, white: 0, committed: 0, cards: [] }] : [];
    const forces = [...now.forces, ...joining].map((force) => {
      if (kind === 'close') return { ...force, white: 0 };
      return force.seat === seat ? forceAfter(force, event) : force;
    });
    now = { ...now, forces };
    // The sides arrive together, as one frame.
    if (kind === 'join' && forces.length > 1) frames.pop();
    frames.push({ ...now, event });
  }
  return frames;
}

export interface Playback {
  /** The Competition on show, up to the frame on show. It is empty while the panel is closed. */
  readonly frames: readonly Frame[];
  /** Whether the last of them is the present. */
  readonly current: boolean;
  /** Whether some frames have yet to be played for the first time. */
  readonly behind: boolean;
  /** The number of the latest Competition, and 0 before the first. */
  readonly latest: number;
  readonly back: (() => void) | undefined;
  readonly forward: (() => void) | undefined;
  /** Opens the latest Competition at its start. */
  review(): void;
  close(): void;
}

const pace = { frame: 520, hurried: 170, outcome: 1300, linger: 2000, furthestBehind: 60 };

/** Plays new frames one by one, and lets the viewer step back through old ones. */
export function usePlayback(events: readonly GameEvent[], view: View, seat: number | null, acting: boolean): Playback {
  const all = useMemo(() => framesOf(events, view), [events, view]);
  const total = all.length;
  const [played, setPlayed] = useState(total);
  const [dismissedAt, setDismissedAt] = useState(total);
  const [pinned, setPinned] = useState<{ at: number; total: number } | null>(null);
  const live = view.competition !== undefined;
  const reached = total - played > pace.furthestBehind ? total : Math.min(played, total);
  const [last, next] = [all[reached - 1], all[reached]];
  // Whoever must act on the map is not kept waiting for the Competitions of others.
  const skipAll = acting && !live && next !== undefined && next.competition !== last?.competition;
  // Whoever must act in a Competition is shown that one, after only the ends of their own.
  const latest = all.at(-1)?.competition ?? 0;
  const concerns = ({ competition, forces }: Frame) =>
    competition === latest || forces.some((force) => force.seat === seat);
  const skipTo =
    acting && live && next && !concerns(next) && all.findIndex((frame, i) => i > reached && concerns(frame));

  // Turning a lesson's page finishes the last one, so that the picture keeps up with the words.
  const teaching = view.lesson !== undefined;
  useEffect(() => {
    if (teaching) return () => setPlayed((before) => Math.max(before, total));
  }, [teaching, total]);

  useEffect(() => {
    if (reached !== played) return setPlayed(reached);
    if (skipTo) return setPlayed(skipTo + 1);
    if (skipAll) {
      setDismissedAt(total);
      return setPlayed(total);
    }
    const hurried = total - reached > 10 || (acting && view.campaign);
    const between = next?.competition !== last?.competition;
    const wait = between ? pace.outcome / (hurried ? 2 : 1) : hurried ? pace.hurried : pace.frame;
    const timer = next
      ? setTimeout(() => setPlayed(reached + 1), last ? wait : 0)
      : setTimeout(() => setDismissedAt(total), pace.linger);
    return () => clearTimeout(timer);
  }, [reached, played, total, skipAll, skipTo, acting, view.campaign, next?.competition, last?.competition]);

  // A new frame ends a review, so that nobody decides on an old picture.
  const reviewed = pinned?.total === total ? pinned.at : undefined;
  const at = reviewed ?? reached;
  const closed = view.campaign && !live && reviewed === undefined && dismissedAt >= total;
  const competition = all[at - 1]?.competition;
  const pin = (to: number) => setPinned({ at: to, total });
  return {
    frames: closed ? [] : all.slice(0, at).filter((frame) => frame.competition === competition),
    current: at === total,
    behind: reached < total,
    latest,
    back: at > 1 ? () => pin(at - 1) : undefined,
    forward: at < total ? () => pin(at + 1) : undefined,
    review: () => pin(all.findIndex((frame) => frame.competition === latest) + 1),
    close: () => {
      setPinned(null);
      setPlayed(total);
      setDismissedAt(total);
    },
  };
}
