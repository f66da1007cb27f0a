import { useEffect, useState } from 'preact/hooks';
import { api } from '../api';
import type { Position } from '../api.gen';
import { messageOf } from '../shell/load';

/** One moment of a finished game. Only one request is out at a time, so scrubbing skips what it cannot keep up with. */
export function usePosition(table: string, step: number, seat: number) {
  const wanted = `/tables/${table}/replay?step=${step}&seat=${seat}`;
  const [state, setState] = useState<{ route?: string; loading?: boolean; position?: Position; error?: string }>({});
  useEffect(() => {
    if (state.loading || state.route === wanted) return;
    setState({ ...state, route: wanted, loading: true });
    api.get<Position>(wanted).then(
      (position) => setState({ route: wanted, position }),
      (error) => setState({ route: wanted, position: state.position, error: messageOf(error) }),
    );
  }, [wanted, state]);
  return state;
}
