import './side.css';
import './dialogs.css';
import './layout.css';
import type { ComponentChildren } from 'preact';
import { useFocusRecovery } from '../board/keyboard';
import { Brand } from '../shell/page';
import { ThemeSwitch } from '../shell/theme';

interface TableLayoutProps {
  title: string;
  /** A word on what this is, if not a live game: "Replay". */
  badge?: string;
  tools: ComponentChildren;
  /** The prompt, the board, the banners and the side, which find their places by their classes. */
  children: ComponentChildren;
  position: string;
  busy?: boolean;
}

/** The layout of a live table and of a replay. */
export function TableLayout({ title, badge, tools, children, position, busy }: TableLayoutProps) {
  const area = useFocusRecovery();
  return (
    <div class="table-stage" data-position={position} data-busy={Boolean(busy)}>
      <header class="table-header">
        <Brand />
        <h1>{title}</h1>
        {badge && <span class="kit-badge">{badge}</span>}
        <div class="table-tools">
          {tools}
          <ThemeSwitch />
        </div>
      </header>
      <main ref={area} class="table-main">
        {children}
      </main>
    </div>
  );
}
