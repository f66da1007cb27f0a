import { useEffect, useRef, useState } from 'preact/hooks';
import { capital } from '../../kit';

/** The sentence to show for anything thrown. */
export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  // A message that opens with an option's name keeps it as it is typed.
  return /^[a-z]+ /.test(text) ? capital(text) : text;
}

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: string;
  /** The value is from before the latest change of the inputs. */
  readonly stale: boolean;
  /** An answer is on its way. */
  readonly loading: boolean;
  reload(): void;
}

/** Loads a value, and again when an input changes. The last value stays until the next has come. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ value?: T; error?: string; inputs?: readonly unknown[]; round?: number }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value, inputs, round }),
      (error) => wanted && setState((last) => ({ value: last.value, error: messageOf(error), inputs, round })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  const stale = !state.inputs || inputs.some((input, i) => input !== state.inputs?.[i]);
  return {
    value: state.value,
    error: stale ? undefined : state.error,
    stale,
    loading: stale || state.round !== round,
    reload: () => setRound((n) => n + 1),
  };
}

/**
 * Loads a value again a pause after each answer, however long the answer took, until the pause is false. A page that
 * is out of sight waits until it is seen again.
 */
export function usePolling(loaded: Loaded<unknown>, pause: number | false) {
  useEffect(() => {
    if (pause === false || loaded.loading) return;
    const timer = setInterval(() => document.hidden || loaded.reload(), pause);
    return () => clearInterval(timer);
  }, [pause, loaded.loading, loaded.value]);
}

/** A value once it has stayed the same for a pause, in ms. */
export function useDebounced<T>(value: T, pause: number): T {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), pause);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Runs what a button or a form asks for, one at a time, and keeps the error if it fails. */
export function useAction() {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const run = async (action: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    } finally {
      running.current = false;
    }
  };
  const submit = (action: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    run(action);
  };
  return { ...state, run, submit };
}
