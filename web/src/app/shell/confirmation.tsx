import type { ComponentChildren } from 'preact';
import { Actions, Button, Dialog } from '../../kit';
import { useAction } from './load';
import { Problem } from './notice';

interface ConfirmationProps {
  question: string;
  /** The label of the button that goes ahead. */
  action: string;
  confirm(): unknown;
  onCancel(): void;
  /** What will happen. */
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. If it then fails, the dialog stays and says why. */
export function Confirmation({ question, action, confirm, onCancel, children }: ConfirmationProps) {
  const { run, error } = useAction();
  return (
    <Dialog title={question} onClose={onCancel}>
      <p>{children}</p>
      <Problem text={error} />
      <Actions>
        <Button autofocus onClick={onCancel}>
          Cancel
        </Button>
        <Button kind="danger" onClick={() => run(async () => confirm())}>
          {action}
        </Button>
      </Actions>
    </Dialog>
  );
}
