import { type ComponentChildren, createContext, createPortal } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';

/** What a board adds to the prompt line. */
export interface BoardPrompt {
  readonly text?: string | false | null;
  /** The text comes after the game's own prompt, and not in its place. */
  readonly appends?: boolean;
  /** The seat only answers what another has done, so the line does not call it their turn. */
  readonly answering?: boolean;
}

/** What the table gives a board, so that it can write in the prompt line and put buttons there. */
interface PromptLine {
  readonly buttons: HTMLElement | null;
  setPrompt(boardPrompt: BoardPrompt | null): void;
}

export const PromptContext = createContext<PromptLine | null>(null);

/**
 * Sets the text of the table's prompt line for as long as it is drawn, and puts buttons beside it:
 *
 *     <Prompt text="Now pick a building."><Button onClick={clear}>Put the dice back</Button></Prompt>
 *
 * Without text, the game's own prompt stays. The table says whose turn it is, and shows the text only while
 * this device has moves or a draft. A draft gets the table's Undo and Confirm unless a Prompt has buttons.
 */
export function Prompt({ text, appends, answering, children }: BoardPrompt & { children?: ComponentChildren }) {
  const line = useContext(PromptContext);
  const setPrompt = line?.setPrompt;
  useLayoutEffect(() => {
    if (!text && !answering) return;
    setPrompt?.({ text, appends, answering });
    return () => setPrompt?.(null);
  }, [setPrompt, text, appends, answering]);
  return line?.buttons ? createPortal(children, line.buttons) : null;
}
