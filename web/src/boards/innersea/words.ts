import { count, listOf } from '../../kit';
import type { AreaView, View } from './view.gen';

export const civilizationOf = (view: View, seat: number): string => view.players[seat]?.civilization ?? '';

export const inWords = (area: AreaView): string => (area.sea ? `the ${area.name}` : area.name);

const standings = ['a camp', 'a settlement', 'a city'];

/** "Troy has 3 disks, a city", for each side that is there. */
export function stacksInWords(view: View, area: AreaView): string[] {
  return area.disks.flatMap((disks, seat) => {
    const standing = area.sea ? '' : `, ${standings[Math.min(disks, standings.length) - 1]}`;
    return disks > 0 ? `${civilizationOf(view, seat)} has ${count(disks, 'disk')}${standing}` : [];
  });
}

export function forecastInWords(view: View, area: AreaView): string | undefined {
  const left = area.forecast?.flatMap((disks, seat) =>
    disks > 0 ? `${civilizationOf(view, seat)} keeps ${disks}` : [],
  );
  return left && `With no cards or payments, ${listOf(left)} in ${inWords(area)}.`;
}
