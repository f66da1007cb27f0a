import { useSelection } from '../../kit';
import type { Hint as Advice } from '../api.gen';
import { notifyError } from '../shell/notice';
import type { Session } from './session';

export type Hint = Advice | 'thinking' | null;

/** A bot's advice, which lasts until the position changes. */
export function useHint(session: Session) {
  const [move, setMove] = useSelection<Hint>(String(session.round.value), null);
  const ask = async () => {
    if (move) return;
    setMove('thinking');
    try {
      setMove(await session.ask<Advice>('hint'));
    } catch (error) {
      setMove(null);
      notifyError(error);
    }
  };
  return { move, ask };
}
