import { useRef, useState } from 'preact/hooks';
import { useSelection } from '../../kit';
import { type Move, type Props, withAction } from './types';

export type Turn = ReturnType<typeof useTurn>;

/** Maps what the player touches onto the legal moves. */
export function useTurn({ view, moves, seat, position, draft, play }: Props) {
  const [aimed, aim] = useSelection<number | undefined>(position, undefined);
  const [pointed, point] = useSelection<number | undefined>(position, undefined);
  // The Dragon Mage stays chosen through a roll for speed and a change of piece, which are new positions.
  const [mageChosen, chooseMage] = useSelection(`${seat} ${view.turns_played}`, false);
  const [choosing, choose] = useSelection<'rescue' | 'shield' | undefined>(position, undefined);
  const [threats, setThreats] = useState(false);
  const byTouch = useRef(false);

  // While one piece is drafted the others' moves are not on offer, but the player may change their mind.
  const pieces = useRef<readonly Move[]>([]);
  if (draft.moves.length === 0) pieces.current = withAction(moves, 'piece');

  const usesMage = (move: Move) => move.detail?.tokens?.includes('mage') ?? false;
  const steps = [...withAction(moves, 'to'), ...withAction(moves, 'attack')];
  const withMage = mageChosen && steps.some(usesMage);
  const targets = [...steps.filter((move) => usesMage(move) === withMage), ...withAction(moves, 'shield')];
  // Of several ways to attack one piece the last is the surest, since a fixed number comes after the Die.
  const on = (list: readonly Move[], square: number | undefined) =>
    list.findLast((move) => move.detail?.square === square);
  const clear = () => {
    chooseMage(false);
    draft.replace([]);
  };
  const putBack = draft.moves.length > 0 ? clear : undefined;

  /** What touching a square does, if anything. */
  const touch = (square: number): (() => void) | undefined => {
    const target = on(targets, square);
    if (target) {
      // With a mouse or the keyboard the path shows before the click. A tap or an attack needs a second press,
      // and so does a change of target, whose path has not been shown yet.
      const needsConfirming = () => byTouch.current || aimed !== undefined || target.detail?.action === 'attack';
      return () => (square !== aimed && needsConfirming() ? aim(square) : play(target.move));
    }
    if (square === view.picked?.square) return putBack;
    const piece = on(pieces.current, square);
    return piece && (() => draft.replace([piece.move]));
  };

  return {
    targets,
    targetOn: (square: number) => on(targets, square),
    touch,
    putBack,
    /** The target that awaits a second touch. */
    aimed: on(targets, aimed),
    /** The moves onto that target: an attack may have a choice of tokens for strength. */
    ways: targets.filter((move) => aimed !== undefined && move.detail?.square === aimed),
    /** The target whose path and cost are showing. */
    shown: on(targets, aimed) ?? on(targets, pointed),
    /** Where an enemy could take the picked piece next turn. */
    exposed: (withMage ? undefined : view.picked?.exposed) ?? [],
    threats,
    toggleThreats: () => setThreats(!threats),
    pointed,
    point,
    withMage,
    toggleMage: steps.some(usesMage) ? () => chooseMage(!withMage) : undefined,
    /** The token whose choices are open. */
    choosing,
    choose,
    /** For the board's root, to tell a thumb from a mouse or a key. */
    listeners: {
      onPointerDownCapture: (event: PointerEvent) => {
        byTouch.current = event.pointerType === 'touch';
      },
      onKeyDownCapture: (event: KeyboardEvent) => {
        byTouch.current = false;
        if (event.key === 'Escape') putBack?.();
      },
    },
  };
}
