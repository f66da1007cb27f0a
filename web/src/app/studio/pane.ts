import { statusOf } from '../api';
import { useAction } from '../shell/load';
import { notifyError } from '../shell/notice';
import type { Draft } from './draft';

/** What each part of the workspace is given. */
export interface PaneProps {
  draft: Draft;
  /** The rest of the address. */
  path: readonly string[];
}

/** Runs what a button asks for, one at a time, and says at the foot of the window if it fails. */
export function useTask() {
  const { run, busy } = useAction();
  // A conflict has a dialog of its own.
  const tell = (error: unknown) => statusOf(error) !== 409 && notifyError(error);
  return { busy, run: (action: () => Promise<unknown>) => run(() => action().catch(tell)) };
}

/** Words as a script names them: "Victory Points" is victory_points. */
export function scriptName(words: string): string {
  return (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('_');
}
