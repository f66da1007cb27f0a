import { computed, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

const shows = signal(0);

/** The board is still showing something that has already happened. */
export const boardIsShowing = computed(() => shows.value > 0);

/** Tells the table that the board is still playing back the latest moves, such as a battle. The final score waits. */
export function useStillShowing(showing: boolean) {
  useLayoutEffect(() => {
    if (!showing) return;
    shows.value++;
    return () => {
      shows.value--;
    };
  }, [showing]);
}
