import { type ComponentChildren, createContext, createPortal } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';

/** What a board adds to the prompt line. */
export interface Refinement {
  readonly text?: string | false | null;
  /** The seat only answers what another has done, so the line does not call it their turn. */
  readonly answering?: boolean;
}

/** The prompt line, as the table lends it to a board. */
interface PromptLine {
  readonly buttons: HTMLElement | null;
  say(refinement: Refinement | null): void;
}

export const PromptContext = createContext<PromptLine | null>(null);

/**
 * Refines the table's one prompt line while it is drawn, and puts buttons beside it:
 *
 *     <Prompt text="Now pick a building."><Button onClick={clear}>Put the dice back</Button></Prompt>
 *
 * Without text, the game's own prompt stays. The table says whose turn it is, and shows the text only while
 * this device has moves or a draft. A draft gets the table's Undo and Confirm unless a Prompt has buttons.
 */
export function Prompt({ text, answering, children }: Refinement & { children?: ComponentChildren }) {
  const line = useContext(PromptContext);
  const say = line?.say;
  useLayoutEffect(() => {
    if (!text && !answering) return;
    say?.({ text, answering });
    return () => say?.(null);
  }, [say, text, answering]);
  return line?.buttons ? createPortal(children, line.buttons) : null;
}
