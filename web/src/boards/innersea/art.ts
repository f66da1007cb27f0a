import amphora from 'game-icons/amphora';
import anchor from 'game-icons/anchor';
import camel from 'game-icons/camel';
import catapult from 'game-icons/catapult';
import chariot from 'game-icons/chariot';
import fist from 'game-icons/fist';
import galley from 'game-icons/galley';
import pyramid from 'game-icons/great-pyramid';
import temple from 'game-icons/greek-temple';
import hourglass from 'game-icons/hourglass';
import lighthouse from 'game-icons/lighthouse';
import storm from 'game-icons/lightning-storm';
import obelisk from 'game-icons/obelisk';
import palm from 'game-icons/palm-tree';
import flag from 'game-icons/pirate-flag';
import rat from 'game-icons/rat';
import scales from 'game-icons/scales';
import quill from 'game-icons/scroll-quill';
import spartan from 'game-icons/spartan';
import helmet from 'game-icons/spartan-helmet';
import wall from 'game-icons/stone-wall';
import scroll from 'game-icons/tied-scroll';
import trireme from 'game-icons/trireme';
import banner from 'game-icons/vertical-banner';
import wheat from 'game-icons/wheat';
import type { CardView } from './view.gen';

export { default as cardsIcon } from 'game-icons/card-draw';
export { default as swordsIcon } from 'game-icons/crossed-swords';
export { default as cityIcon } from 'game-icons/ionic-column';
export { default as shieldIcon } from 'game-icons/round-shield';
export { default as growthIcon } from 'game-icons/sprout';
export { default as talentIcon } from 'game-icons/two-coins';

const pictures: Record<string, string> = {
  'War Machines': catapult,
  'Unreliable Mercenaries': spartan,
  Chariots: chariot,
  'Armored Infantry': helmet,
  'Ramming Speed': trireme,
  'Fair Winds': galley,
  Harvest: wheat,
  Migration: camel,
  Trade: amphora,
  Scribes: quill,
  Plague: rat,
  Storm: storm,
  Revolt: fist,
  Pirates: flag,
  'Grand Temple': temple,
  'Hanging Gardens': palm,
  'Great Library': scroll,
  'Grand Market': scales,
  Pyramids: pyramid,
  Lighthouse: lighthouse,
  'Cyclopean Walls': wall,
};

const plainPictures = { land: banner, sea: anchor, event: hourglass, wonder: obelisk };

/** The picture of a card or a wonder. A designer's own gets one for its kind. */
export const pictureOf = ({ name, use }: { name: string; use?: CardView['use'] }): string =>
  (Object.hasOwn(pictures, name) && pictures[name]) || plainPictures[use ?? 'wonder'];

const uses: Record<CardView['use'] | 'both', { hue: string; word: string; when: string }> = {
  land: { hue: '#b0522b', word: 'Land', when: 'Commit it in a Competition on land.' },
  sea: { hue: '#2b7f9e', word: 'Sea', when: 'Commit it in a Competition at sea.' },
  both: { hue: '#7a4f9a', word: 'Both', when: 'Commit it in any Competition.' },
  event: { hue: '#6f8a2e', word: 'Event', when: 'Play it in the Cards phase.' },
};

export const lookOf = (card: CardView) => uses[card.at_sea_too ? 'both' : card.use];
