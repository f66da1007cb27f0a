import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../kit';

interface FileButtonProps {
  accept?: string;
  small?: boolean;
  onFile(file: File): void;
  children: ComponentChildren;
}

/** A button that asks for a file. The same file can be chosen again, as it is after mending it. */
export function FileButton({ accept, small, onFile, children }: FileButtonProps) {
  const field = useRef<HTMLInputElement>(null);
  const take = () => {
    const file = field.current?.files?.[0];
    if (file) onFile(file);
    if (field.current) field.current.value = '';
  };
  return (
    <>
      <Button small={small} onClick={() => field.current?.click()}>
        {children}
      </Button>
      <input ref={field} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
