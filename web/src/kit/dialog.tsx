import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';
import { classes } from './classes';

interface DialogProps {
  title: string;
  /** Called for Escape, the cross and a click outside. Without it the dialog must be answered. */
  onClose?: () => void;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. Focus starts on its title, or on the element marked autofocus. */
export function Dialog({ title, onClose, wide, class: extra, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const cancel = (event: Event) => {
    // A file field's own cancel event bubbles up to here.
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose?.();
  };
  // Browsers let a second Escape close any dialog, whatever its cancel handler says.
  const reopen = () => ref.current?.isConnected && !ref.current.open && ref.current.showModal();
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    if (!ref.current || target !== ref.current) return false;
    const box = ref.current.getBoundingClientRect();
    return x < box.left || x > box.right || y < box.top || y > box.bottom;
  };
  // A drag that selects text may end outside, and must not close the dialog.
  const pressedOutside = useRef(false);
  const notePress = (event: PointerEvent) => {
    pressedOutside.current = isOutside(event);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through onCancel
    <dialog
      ref={ref}
      class={classes('kit-dialog', wide && 'wide', extra)}
      aria-labelledby={heading}
      onCancel={cancel}
      onClose={reopen}
      onPointerDown={notePress}
      onClick={(event) => pressedOutside.current && isOutside(event) && onClose?.()}
    >
      <div class="kit-dialog-head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        {onClose && (
          <Button kind="quiet" aria-label="Close" onClick={onClose}>
            <X size={18} aria-hidden />
          </Button>
        )}
      </div>
      {children}
    </dialog>
  );
}

/** The row of buttons that ends a dialog or a form. */
export function Actions({ children }: { children: ComponentChildren }) {
  return <div class="kit-actions">{children}</div>;
}
