import type { ComponentChildren } from 'preact';
import type { BoardProps } from '../../kit';
import type { Table } from '../api.gen';
import type { Session } from './session';

/** What most parts of a live table are given. */
export interface TableProps {
  session: Session;
  table: Table;
}

/** What the studio adds to a test table. */
export interface TableExtras {
  badge: string;
  tools: ComponentChildren;
  /** The content of the tab Script, if there is one. */
  script: ComponentChildren;
  seatTools(seat: number): ComponentChildren;
  adapt(board: BoardProps): BoardProps;
}

export type DialogName = 'primer' | 'invite' | 'score' | 'table';

/** Opens one of the table's dialogs, or with null closes the one that is open. */
export type OpenDialog = (dialog: DialogName | null) => void;
