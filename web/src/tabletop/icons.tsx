import allSeeingEye from 'game-icons/all-seeing-eye';
import anchor from 'game-icons/anchor';
import brickWall from 'game-icons/brick-wall';
import broadsword from 'game-icons/broadsword';
import cardPlay from 'game-icons/card-play';
import clubs from 'game-icons/clubs';
import crown from 'game-icons/crown';
import cube from 'game-icons/cube';
import cutDiamond from 'game-icons/cut-diamond';
import deathSkull from 'game-icons/death-skull';
import diamonds from 'game-icons/diamonds';
import flame from 'game-icons/flame';
import flatHammer from 'game-icons/flat-hammer';
import flatfish from 'game-icons/flatfish';
import flyingFlag from 'game-icons/flying-flag';
import gears from 'game-icons/gears';
import hearts from 'game-icons/hearts';
import horseHead from 'game-icons/horse-head';
import hourglass from 'game-icons/hourglass';
import house from 'game-icons/house';
import key from 'game-icons/key';
import meeple from 'game-icons/meeple';
import metalBar from 'game-icons/metal-bar';
import moon from 'game-icons/moon';
import oakLeaf from 'game-icons/oak-leaf';
import openBook from 'game-icons/open-book';
import perspectiveDiceSixFacesFive from 'game-icons/perspective-dice-six-faces-five';
import powerLightning from 'game-icons/power-lightning';
import ringedPlanet from 'game-icons/ringed-planet';
import roundPotion from 'game-icons/round-potion';
import roundShield from 'game-icons/round-shield';
import roundStar from 'game-icons/round-star';
import sailboat from 'game-icons/sailboat';
import scales from 'game-icons/scales';
import shinyApple from 'game-icons/shiny-apple';
import spades from 'game-icons/spades';
import stonePile from 'game-icons/stone-pile';
import stoneTower from 'game-icons/stone-tower';
import sun from 'game-icons/sun';
import twoCoins from 'game-icons/two-coins';
import walkingBoot from 'game-icons/walking-boot';
import waterDrop from 'game-icons/water-drop';
import wheat from 'game-icons/wheat';
import woodPile from 'game-icons/wood-pile';
import { Icon } from '../kit';

/** Each icon, its colour on a dark ground, and the words that suggest it. They include the names that cards know. */
const icons: readonly (readonly [string, string, string])[] = [
  [twoCoins, '#f0c24b', 'coin gold money cash credit chip tax treasury dollar'],
  [cutDiamond, '#7fd0f2', 'gem jewel crystal'],
  [broadsword, '#cfd6dc', 'sword attack damage fighter warfare war army soldier strength militia'],
  [roundShield, '#8db6e8', 'shield defence defense armour armor guard'],
  [cardPlay, '#f1e8d7', 'card draw buy'],
  [perspectiveDiceSixFacesFive, '#f1e8d7', 'die dice roll reroll face'],
  [woodPile, '#d3a267', 'wood lumber timber'],
  [stonePile, '#b9c0c7', 'stone ore rock salt'],
  [brickWall, '#e88a6c', 'brick clay wall'],
  [metalBar, '#c3ccd4', 'metal iron steel metallic'],
  [wheat, '#ebc55a', 'wheat grain corn farm harvest produce peasant'],
  [shinyApple, '#f08a7c', 'food fruit apple'],
  [flatfish, '#7cc4e4', 'fish fishmonger fishing'],
  [oakLeaf, '#8fd19e', 'leaf forest nature fertile tea'],
  [flame, '#f59560', 'fire flame flare heat'],
  [waterDrop, '#7cbcf0', 'water mana'],
  [powerLightning, '#f5cb52', 'bolt energy power action'],
  [deathSkull, '#e6e0d6', 'skull death curse assassin'],
  [crown, '#f0c24b', 'crown king queen royal influence'],
  [meeple, '#e0a878', 'meeple worker people population crew'],
  [house, '#e0a878', 'house colony colonize village town building'],
  [cube, '#9cc0e8', 'cube resource supply good'],
  [roundPotion, '#cfaef0', 'potion research science cure'],
  [openBook, '#e8b0b8', 'book knowledge lore'],
  [key, '#ebc55a', 'key'],
  [hourglass, '#e9d6a8', 'clock time round turn day year'],
  [allSeeingEye, '#9cc0e8', 'eye spy survey gossip'],
  [walkingBoot, '#d3a267', 'boot move step speed'],
  [hearts, '#f58c8c', 'heart life health hp lives'],
  [roundStar, '#f5cb52', 'star point vp fame prestige'],
  [spades, '#e6e0d6', 'spade'],
  [clubs, '#e6e0d6', 'club'],
  [diamonds, '#f58c8c', 'diamond'],
  [sun, '#f5cb52', 'sun'],
  [moon, '#c5c8f5', 'moon night'],
  [anchor, '#9cc0e8', 'anchor harbour port pilot'],
  [gears, '#c3ccd4', 'gear industry technology advanced'],
  [flyingFlag, '#f08a7c', 'flag banner'],
  [flatHammer, '#c3ccd4', 'hammer build smith'],
  [stoneTower, '#c3ccd4', 'tower castle keep fort rook'],
  [horseHead, '#d3a267', 'horse knight cavalry'],
  [sailboat, '#9cc0e8', 'ship boat boatman fleet'],
  [ringedPlanet, '#cfaef0', 'planet world'],
  [scales, '#ebc55a', 'trade market merchant'],
];

const byWord = new Map(
  icons.flatMap(([path, colour, words]) => words.split(' ').map((word) => [word, { path, colour }])),
);

/** The icon that the first telling word of some texts suggests. */
export function iconFor(...texts: (string | undefined)[]) {
  const words =
    texts
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  return words.map((word) => byWord.get(word) ?? byWord.get(word.replace(/s$/, ''))).find(Boolean);
}

/** A card's text, with its **emphasis** and its {icons}. */
export function Words({ text }: { text: string }) {
  const starred = text.replace(/<\/?(b|i|em|strong)>/gi, '*').replace(/<br ?\/?>/gi, ' ');
  return starred.split(/(\{[^{}]+\}|\*{1,2}[^*]+\*{1,2})/).map((part, n) => {
    if (n % 2 === 0) return part;
    const inner = part.replace(/^[{*]+|[}*]+$/g, '');
    const icon = part.startsWith('{') && iconFor(inner);
    return icon ? <Icon key={n} path={icon.path} label={inner} /> : <b key={n}>{inner}</b>;
  });
}
