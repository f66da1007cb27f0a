import { useRef, useState } from 'preact/hooks';
import { useSelection } from '../../kit';
import { type Move, type Props, withAction } from './types';

export type Turn = ReturnType<typeof useTurn>;

/** Maps what the player touches onto the legal moves. */
export function useTurn({ view, moves, position, draft, play }: Props) {
  const [aimed, aim] = useSelection<number | undefined>(position, undefined);
  const [pointed, point] = useSelection<number | undefined>(position, undefined);
  const [withMage, setWithMage] = useSelection(position, false);
  const [choosing, choose] = useSelection<'rescue' | 'shield' | undefined>(position, undefined);
  const [threats, setThreats] = useState(false);
  const byTouch = useRef(false);

  // While one piece is drafted the others' moves are not on offer, but the player may change their mind.
  const pieces = useRef<readonly Move[]>([]);
  if (draft.moves.length === 0) pieces.current = withAction(moves, 'piece');

  const usesMage = (move: Move) => move.detail?.tokens?.includes('mage') ?? false;
  const steps = [...withAction(moves, 'to'), ...withAction(moves, 'attack')];
  const targets = [...steps.filter((move) => usesMage(move) === withMage), ...withAction(moves, 'shield')];
  const on = (list: readonly Move[], square: number | undefined) => list.find((move) => move.detail?.square === square);
  const putBack = draft.moves.length > 0 ? () => draft.replace([]) : undefined;

  /** What touching a square does, if anything. */
  const touch = (square: number): (() => void) | undefined => {
    const target = on(targets, square);
    if (target) {
      // A mouse or the keyboard has shown the path already. A thumb has not, and an attack deserves a second look.
      // While one target is aimed at, no other's path has been showing.
      const needsLook = () => byTouch.current || aimed !== undefined || target.detail?.action === 'attack';
      return () => (square !== aimed && needsLook() ? aim(square) : play(target.move));
    }
    if (square === view.picked?.square) return putBack;
    const piece = on(pieces.current, square);
    return piece && (() => draft.replace([piece.move]));
  };

  return {
    targets,
    touch,
    putBack,
    /** The target that awaits a second touch. */
    aimed: on(targets, aimed),
    /** The target whose path and cost are showing. */
    shown: on(targets, aimed) ?? on(targets, pointed),
    /** Where an enemy could take the picked piece next turn. */
    exposed: (withMage ? undefined : view.picked?.exposed) ?? [],
    threats,
    toggleThreats: () => setThreats(!threats),
    pointed,
    point,
    withMage,
    toggleMage: steps.some(usesMage) ? () => setWithMage(!withMage) : undefined,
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
