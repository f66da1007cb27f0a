import type { Draft } from '../draft';
import { uploadsOf } from '../uploads';
import { isBlank, widthOf, withBlock, withColumn } from './cells';

/** The column that has a role in a sheet, or -1. */
export function columnOf(draft: Draft, key: string, role: 'name' | 'art'): number {
  return draft.work.value.sheets.find((grid) => grid.key === key)?.roles?.[role] ?? -1;
}

/** Saves a picture, and names it in a row's cell for art. A sheet without such a column gets one. */
export async function giveArt(draft: Draft, key: string, row: number, picture: File) {
  const uploads = await uploadsOf([picture]);
  const rows = draft.sheets.value.get(key) ?? [];
  if (isBlank(rows[row])) throw new Error('Give this card a name first, and then its art.');
  const known = columnOf(draft, key, 'art');
  const column = known >= 0 ? known : (rows[0]?.findIndex((heading) => /^art$/i.test(heading)) ?? -1);
  const at = { row, column: column >= 0 ? column : widthOf(rows) };
  draft.setSheet(key, withBlock(column >= 0 ? rows : withColumn(rows, 'Art'), at, [[picture.name]]));
  try {
    await draft.save({ uploads });
  } catch (error) {
    draft.setSheet(key, rows);
    throw error;
  }
  draft.historyOf(key).record(rows);
}
