import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import { hideTip, showTip, tip } from './tip';

interface PickOptions {
  /** The piece's name for a screen reader. Leave it out when its own text says enough. */
  label?: string;
  /** The piece glows while this is a function: `onPick={move && (() => play(move.move))}`. */
  onPick?: (() => void) | false | null;
  /** Set it, true or false, on a piece that stays picked. */
  selected?: boolean;
  /** Why it cannot be picked, shown when someone tries. */
  why?: string | false;
  /** What it is, shown on hover, focus or a long press. */
  tip?: ComponentChildren;
}

function pickProps({ label, onPick, selected, why, tip: about }: PickOptions) {
  const refusal = !onPick && why && <span class="kit-why">{why}</span>;
  const explanation = (about || refusal) && (
    <>
      {about}
      {refusal}
    </>
  );
  return {
    ...tip(explanation),
    'data-pick': selected ? 'chosen' : onPick ? 'open' : 'idle',
    'aria-label': label,
    'aria-pressed': selected,
    'aria-disabled': !onPick,
    // Tab visits what can be picked. The table's arrow keys visit every piece.
    tabindex: onPick ? 0 : -1,
    onClick: (event: Event) => {
      if (!onPick) return showTip(event.currentTarget as Element, explanation);
      hideTip();
      onPick();
    },
  };
}

type PickableProps = PickOptions & Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof PickOptions>;

/**
 * A piece that glows when it can be picked, and otherwise says why not. It is a bare button, with
 * data-pick="open", "chosen" or "idle" for styles and tests. Other props, such as class, go to the button.
 */
export function Pickable({ label, onPick, selected, why, tip: about, ...rest }: PickableProps) {
  return <button type="button" {...pickProps({ label, onPick, selected, why, tip: about })} {...rest} />;
}

/** The same for a shape in an SVG: `<g {...pickable({ label: 'Rome', onPick })}>`. */
export function pickable(options: PickOptions) {
  const props = pickProps(options);
  return {
    ...props,
    role: 'button' as const,
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      props.onClick(event);
    },
  };
}
