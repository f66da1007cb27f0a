import anchor from 'game-icons/anchor';
import bread from 'game-icons/bread';
import helmet from 'game-icons/centurion-helmet';
import hammer from 'game-icons/claw-hammer';
import swords from 'game-icons/crossed-swords';
import crown from 'game-icons/crown';
import skull from 'game-icons/crowned-skull';
import cube from 'game-icons/cube';
import mask from 'game-icons/drama-masks';
import fire from 'game-icons/fire';
import fruit from 'game-icons/grapes';
import horse from 'game-icons/horse-head';
import column from 'game-icons/ionic-column';
import cup from 'game-icons/jeweled-chalice';
import laurel from 'game-icons/laurels';
import storm from 'game-icons/lightning-storm';
import lantern from 'game-icons/old-lantern';
import book from 'game-icons/open-book';
import dagger from 'game-icons/plain-dagger';
import poison from 'game-icons/poison-bottle';
import lightning from 'game-icons/power-lightning';
import shield from 'game-icons/roman-shield';
import person from 'game-icons/roman-toga';
import flower from 'game-icons/rose';
import scales from 'game-icons/scales';
import scroll from 'game-icons/scroll-unfurled';
import eye from 'game-icons/semi-closed-eye';
import tower from 'game-icons/stone-tower';
import ship from 'game-icons/trireme';
import coins from 'game-icons/two-coins';
import banner from 'game-icons/vertical-banner';

/** By the words that a deck file may give as a card's picture. */
const pictures = new Map(
  Object.entries({
    ...{ anchor, banner, book, bread, coins, column, crown, cup, dagger, eye, fire, flower, fruit, hammer, helmet },
    ...{ horse, lantern, laurel, mask, person, poison, scales, scroll, shield, ship, skull, storm, swords, tower },
  }),
);

export function pictureOf({ picture, type }: { picture?: string; type?: string }): string {
  return pictures.get(picture ?? '') ?? (type === 'Action' ? lightning : type === 'Title' ? laurel : cube);
}
