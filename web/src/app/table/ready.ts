import { useEffect, useState } from 'preact/hooks';

const readingTime = 800;

/**
 * False for a moment after a question appears or changes. A question can appear under a finger that was about to tap
 * something else, and that tap must not answer it.
 */
export function useReady(question: string | number): boolean {
  const [readyFor, setReadyFor] = useState<string | number>();
  useEffect(() => {
    const timer = setTimeout(() => setReadyFor(question), readingTime);
    return () => {
      clearTimeout(timer);
      setReadyFor(undefined);
    };
  }, [question]);
  return readyFor === question;
}
