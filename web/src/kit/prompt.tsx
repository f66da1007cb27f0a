import { type ComponentChildren, createContext, createPortal } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';

/** The prompt line, as the table lends it to a board. */
export interface PromptLine {
  readonly buttons: HTMLElement | null;
  say(text: string | null): void;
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
export function Prompt({ text, children }: { text?: string | false | null; children?: ComponentChildren }) {
  const line = useContext(PromptContext);
  const say = line?.say;
  useLayoutEffect(() => {
    if (!text) return;
    say?.(text);
    return () => say?.(null);
  }, [say, text]);
  return line?.buttons ? createPortal(children, line.buttons) : null;
}
