import type { LucideIcon } from 'lucide-preact';
import { Button } from '../../kit';

interface ToolProps {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

/** A button of the table's header. On a phone only its picture shows. */
export function Tool({ icon: Picture, label, disabled, onClick }: ToolProps) {
  return (
    <Button kind="quiet" class="table-tool" aria-label={label} disabled={disabled} onClick={onClick}>
      <Picture size={18} aria-hidden />
      <span>{label}</span>
    </Button>
  );
}
