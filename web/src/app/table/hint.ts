import { useSelection } from '../../kit';
import type { Hint as Advice } from '../api.gen';
import { notifyError } from '../shell/notice';
import type { Session } from './session';

export type Hint = Advice | 'thinking' | null;

/** A bot's advice, which lasts until the position changes. */
export function useHint(session: Session) {
  const [hint, setHint] = useSelection<Hint>(String(session.round.value), null);
  const ask = async () => {
    if (hint) return;
    setHint('thinking');
    try {
      setHint(await session.ask<Advice>('hint'));
    } catch (error) {
      setHint(null);
      notifyError(error);
    }
  };
  return { hint, ask };
}
