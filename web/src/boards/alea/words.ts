import { capital, count } from '../../kit';
import type { HomeView, PatricianView, ProvinceView, RulesView } from './view.gen';

export type Site = 'templum' | 'senatus' | 'castrum' | 'forum' | 'latrina';

export const siteNames: Record<Site, string> = {
  templum: 'Templum',
  senatus: 'Senatus',
  castrum: 'Castrum',
  forum: 'Forum',
  latrina: 'Latrina',
};

const numerals = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'];

/** The Roman numeral of a place counted from 0. */
export const numeral = (place: number): string => numerals[place] ?? String(place + 1);

export const diceCount = (n: number): string => count(n, 'die', 'dice');

export function provinceName({ colour, value }: ProvinceView): string {
  return `${capital(colour)} province worth ${value}`;
}

export function patricianName({ colour, sex, value }: PatricianView): string {
  return `${capital(colour)} ${sex} worth ${value}`;
}

export function aboutProvince({ colour }: ProvinceView): string {
  if (colour === 'wild') return 'Houses one man and one woman of any colours.';
  return `Houses one ${colour} man and one ${colour} woman. It scores one less while it has neither.`;
}

export function aboutHome({ province, open, points }: HomeView): string {
  const houses = open ? 'With its borders open, it houses a man and a woman of any colours.' : aboutProvince(province);
  return `${houses} It now scores ${points}.`;
}

export function aboutPatrician({ colour, sex }: PatricianView): string {
  return `Scores only if ${sex === 'man' ? 'he' : 'she'} has a home: a ${colour} province or a wild one.`;
}

export const isClosed = (site: Site, rules: RulesView): boolean => rules.closed.includes(site);

export const paysChips = (rules: RulesView): boolean => rules.chips && !isClosed('latrina', rules);

/** What a Fortuna tile can be worth: "1 to 3". */
export function fortunaRange({ fortuna_values: values }: RulesView): string {
  const [least = 0, most = least] = [values[0], values.at(-1)];
  return least === most ? String(least) : `${least} to ${most}`;
}

export function aboutSite(site: Site, rules: RulesView): string {
  if (site !== 'latrina' && isClosed(site, rules)) return 'It is closed in this game.';
  switch (site) {
    case 'templum':
      return `Bring your group to one die more than the largest, with a higher total, and draw a secret Fortuna tile for each die. The largest group keeps ${count(rules.templum_keep, 'tile')} as points, and every other group keeps one.`;
    case 'senatus':
      return `Place a straight, or extend yours. The longest, and then the highest, keeps one of ${count(rules.senate_draw, 'secret bonus card')}.${rules.senate_winners > 1 ? ' The second best keeps one of the rest.' : ''}`;
    case 'castrum':
      return 'Place dice of one value, or add to a group of yours. The largest groups, and then the highest, each take a province.';
    case 'forum':
      return 'A die goes ahead of every equal or higher one, and may push the last one out. From the left, each die takes a patrician.';
    case 'latrina':
      return `Dice that win nothing or are never placed end here.${rules.free_latrina ? ' You may also place one by choice.' : ''}${paysChips(rules) ? ' Each earns a chip when the round is scored.' : ''}`;
  }
}

export function aboutChips({ chips_per_point }: RulesView): string {
  return `A chip re-rolls any of your dice. At the end you score a point for every ${count(chips_per_point, 'chip')}.`;
}
