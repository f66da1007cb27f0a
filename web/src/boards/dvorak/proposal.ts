import { useEffect } from 'preact/hooks';
import { useUnsent } from '../../kit';
import type { ManualView } from './view.gen';

export type UnsentCard = ReturnType<typeof useUnsentCard>;

const blankCard = { name: '', type: 'Thing', text: '', copies: '1' };

/** The card that this seat is writing. It is kept, with its dialog open or closed, until the table has taken it. */
export function useUnsentCard({ seat, manual }: { seat: number | null; manual: ManualView }) {
  const [card, setCard] = useUnsent<typeof blankCard>(`proposal ${seat}`);
  const taken = manual.proposal?.by === seat;
  useEffect(() => {
    if (taken) setCard(null);
  }, [taken]);
  return { card: card ?? blankCard, setCard, taken };
}
