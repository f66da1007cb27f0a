import { type BoardProps, type LegalMove, useSelection } from '../../kit';
import type { Detail, View } from './view.gen';

export type Props = BoardProps<View, Detail>;
type Move = LegalMove<Detail>;
type Pick = (() => void) | undefined;

/** What has been picked up so far, on the way to a move. */
type Held = Partial<Omit<Detail, 'rival'>>;

/** Turns a touch on each kind of piece into a legal move, or into a step towards one. */
export interface Gestures {
  readonly held: Held;
  hold(held: Held): void;
  /** The first legal move with these details. */
  find(wanted: Partial<Detail>): Move | undefined;
  area(area: number): Pick;
  card(card: number): Pick;
  wonder(wonder: number): Pick;
  rival(seat: number): Pick;
  /** Makes a move that needs no target. */
  act(action: Detail['action']): Pick;
}

export function useGestures({ moves, position, draft, play }: Props): Gestures {
  const [held, hold] = useSelection<Held>(position, {});
  const matching = (wanted: Partial<Detail>) =>
    moves.filter(({ detail }) =>
      Object.entries(wanted).every(([key, value]) => detail?.[key as keyof Detail] === value),
    );
  const find = (wanted: Partial<Detail>) => matching(wanted)[0];
  const playing = (move: Move | undefined) => move && (() => play(move.move));
  const drafting = (move: Move | undefined) => move && (() => draft.add(move.move));
  const toggling = (next: Held) =>
    find(next) && (() => hold(held.card === next.card && held.wonder === next.wonder ? {} : next));

  function area(index: number): Pick {
    const options = matching({ action: 'place', ...held, area: index });
    if (held.action !== 'play') return drafting(options[0]);
    return options.length > 1 ? () => hold({ ...held, area: index }) : playing(options[0]);
  }

  function rival(seat: number): Pick {
    if (held.action === 'play') return playing(find({ area: undefined, ...held, rival: seat }));
    return playing(find({ action: 'target', rival: seat }) ?? find({ action: 'temple', rival: seat }));
  }

  return {
    held,
    hold,
    find,
    area,
    rival,
    card: (card) =>
      playing(find({ action: 'discard', card })) ??
      drafting(find({ action: 'commit', card })) ??
      toggling({ action: 'play', card }),
    wonder: (wonder) => toggling({ action: 'build', wonder }),
    act: (action) => playing(find({ action })),
  };
}
