import type { BoardProps } from './board';
import { classes } from './classes';
import { seatClass } from './seat';

type Standing = Pick<BoardProps, 'decider' | 'winners'>;

/** The classes of a player's own place at the table. It lights up while they are active, and in gold if they won. */
export function matClass({ decider, winners }: Standing, seat: number, active = seat === decider): string {
  return classes('kit-mat', seatClass(seat), active && 'active', winners.includes(seat) && 'won');
}

/** Says in a word what the gold of a mat says in colour. */
export function Winner({ of: { winners }, seat }: { of: Standing; seat: number }) {
  return winners.includes(seat) ? <span class="kit-badge gold">Winner</span> : null;
}

/** The seats in playing order, from the one after this to this one. A spectator's start at the first. */
export function seatsAfter(seat: number | null, count: number): number[] {
  return Array.from({ length: count }, (_, n) => (n + (seat ?? -1) + 1) % count);
}
