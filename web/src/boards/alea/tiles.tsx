import cornucopia from 'game-icons/cornucopia';
import door from 'game-icons/entry-door';
import family from 'game-icons/family-tree';
import laurels from 'game-icons/laurels';
import gate from 'game-icons/open-gate';
import bust from 'game-icons/philosopher-bust';
import speaker from 'game-icons/public-speaker';
import crown from 'game-icons/queen-crown';
import toga from 'game-icons/roman-toga';
import quill from 'game-icons/scroll-quill';
import map from 'game-icons/treasure-map';
import coins from 'game-icons/two-coins';
import tower from 'game-icons/watchtower';
import type { ComponentChildren } from 'preact';
import { Card, classes, count, Icon, Pickable, titled } from '../../kit';
import { PatricianArt, ProvinceArt } from './art';
import type { Move, Turn } from './turn';
import type { CardView, PatricianView, ProvinceView } from './view.gen';
import { aboutPatrician, aboutProvince, patricianName, provinceName, type Site } from './words';

interface PrizeProps {
  turn: Turn;
  piece: string;
  name: string;
  about: string;
  move: Move | undefined;
  /** The building that it lies in. */
  site?: Site;
  children: ComponentChildren;
}

/** A tile or a card that can be taken. Until then, touching it with dice that fit its building places them. */
function Prize({ turn, piece, name, about, move, site, children }: PrizeProps) {
  const gain = move?.detail?.gain ?? 0;
  const placement = site && turn.matching(site);
  return (
    <Pickable
      class="alea-prize"
      data-piece={piece}
      data-overlaps
      label={move ? `${move.label}, for ${count(gain, 'point')} now` : name}
      onPick={move && (() => turn.play(move.move))}
      {...(placement && { onClick: () => turn.play(placement.move) })}
      tip={titled(name, about, move && `It adds ${count(gain, 'point')} to your score so far.`)}
    >
      {children}
      {move && (
        <span class={classes('alea-gain', gain === 0 && 'nil')}>
          +{gain}
          {!site && ' so far'}
        </span>
      )}
    </Pickable>
  );
}

export function ProvincePrize({ province, turn }: { province: ProvinceView; turn: Turn }) {
  return (
    <Prize
      turn={turn}
      site="castrum"
      piece={`province ${province.id}`}
      name={provinceName(province)}
      about={aboutProvince(province)}
      move={turn.taking('province', province.id)}
    >
      <ProvinceArt province={province} />
    </Prize>
  );
}

export function PatricianPrize({ patrician, turn }: { patrician: PatricianView; turn: Turn }) {
  return (
    <Prize
      turn={turn}
      site="forum"
      piece={`patrician ${patrician.id}`}
      name={patricianName(patrician)}
      about={aboutPatrician(patrician)}
      move={turn.taking('patrician', patrician.id)}
    >
      <PatricianArt patrician={patrician} />
    </Prize>
  );
}

/** A card's picture follows what it counts, so that a designer's own card has one too. */
const cardIcons: Record<string, string> = {
  'open borders': gate,
  'wild province': tower,
  province: toga,
  'province colour': map,
  couple: family,
  patrician: quill,
  'housed patrician': quill,
  'housed woman': crown,
  'housed man': bust,
  'unhoused patrician': door,
  'Fortuna tile': cornucopia,
  chip: coins,
  'Senate card': speaker,
};

export function CardIcon({ card, size }: { card: CardView; size?: number }) {
  return <Icon path={cardIcons[card.effect] ?? laurels} size={size} />;
}

/** The Senate cards that this seat chooses from. */
export function Offer({ turn }: { turn: Turn }) {
  return (
    <section class="alea-offer" aria-label="Senate cards to choose from" data-overlay>
      <h2>The Senate offers</h2>
      <div>
        {turn.view.offer.map((card, place) => (
          <Prize
            key={place}
            turn={turn}
            piece={`offer ${place}`}
            name={card.name}
            about={`${card.text} It is scored at the end, on all that you hold by then.`}
            move={turn.taking('keep', card.id)}
          >
            <Card title={card.name} hue="var(--alea-senate)" art={<CardIcon card={card} size={48} />}>
              {card.text}
            </Card>
          </Prize>
        ))}
      </div>
    </section>
  );
}
