// What the page knows of a described table without loading its board.

import type { Player } from '../kit';
import type { View } from './view.gen';

export function describesTable(view: unknown): view is View {
  const table = (view as Partial<View> | null)?.tabletop;
  return Array.isArray(table?.zones) || Array.isArray(table?.players);
}

/** The rules know no names, so their prompts and labels say "Player 2". */
export function withNames(text: string, players: readonly Player[]): string {
  return text.replace(/\bplayer ([1-8])\b/gi, (words, n) => players[Number(n) - 1]?.name ?? words);
}
