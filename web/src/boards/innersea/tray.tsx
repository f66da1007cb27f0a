import { Card, CardBack, classes, count, Icon, Pickable, SeatMark, seatClass, titled } from '../../kit';
import { lookOf, pictureOf, talentIcon } from './art';
import type { Gestures } from './gestures';
import type { CardView, PlayerView, View } from './view.gen';
import { civilizationOf } from './words';

interface TrayProps {
  view: View;
  /** Whose cards and talents these are, if anyone's are to be seen. */
  owner: number | null;
  /** Whether the viewer has no seat, and so must be told whose they are. */
  watching: boolean;
  acting: boolean;
  gestures: Gestures;
}

/** What lies in front of a player: the hand and the treasury, beside the pile and the wonders. */
export function Tray({ view, owner, watching, acting, gestures }: TrayProps) {
  const player = owner === null ? undefined : view.players[owner];
  const shopping = acting && view.phase === 'cards' && !view.spending_loot;
  const caption = captionOf(player, watching);
  return (
    <div class="innersea-tray">
      <section class="innersea-hand" aria-label={player ? `The cards of ${player.civilization}` : 'Cards'}>
        {[...new Set(player?.hand)].map((kind) => {
          const card = view.cards[kind];
          const copies = player?.hand.filter((each) => each === kind).length ?? 0;
          return (
            card && (
              <Pickable
                key={kind}
                label={`${card.name}${copies > 1 ? `, ${copies} copies` : ''}. ${card.text}`}
                onPick={gestures.card(kind)}
                selected={gestures.held.card === kind || undefined}
                why={shopping && card.use === 'event' && 'It would change nothing now.'}
                tip={aboutCard(card)}
              >
                <Card title={card.name} hue={lookOf(card).hue} class={classes(copies > 1 && 'several')}>
                  {card.text}
                </Card>
                <span class="innersea-card-foot" style={{ '--card-hue': lookOf(card).hue }}>
                  <span>
                    {lookOf(card).word} {copies > 1 && <b>×{copies}</b>}
                  </span>
                  <Icon path={pictureOf(card)} size={30} />
                </span>
              </Pickable>
            )
          );
        })}
        {caption && <p>{caption}</p>}
      </section>
      <div class="innersea-purse">
        {player && (
          <Pickable
            class="innersea-treasury"
            onPick={gestures.act('pay_talent')}
            tip={titled(
              'Treasury',
              'A talent can be paid in place of a disk.',
              view.campaign && 'Talents also buy cards and wonders, and turn into points when an epoch ends.',
            )}
          >
            <Icon path={talentIcon} size={24} />
            {count(player.talents, 'talent')}
          </Pickable>
        )}
        {view.campaign && <Pile view={view} gestures={gestures} shopping={shopping} />}
      </div>
      {view.campaign && view.wonders.length > 0 && <Wonders view={view} gestures={gestures} shopping={shopping} />}
    </div>
  );
}

function captionOf(player: PlayerView | undefined, watching: boolean): string | false {
  if (!player) return 'The players’ hands are hidden.';
  if (player.hand.length > 0) return watching && `${player.civilization}’s hand`;
  return watching ? `${player.civilization} has no cards.` : 'No cards in hand.';
}

export function aboutCard(card: CardView) {
  return titled(card.name, card.text, `${lookOf(card).when} Like any card, it can instead be paid in place of a disk.`);
}

interface ShopProps {
  view: View;
  gestures: Gestures;
  shopping: boolean;
}

function Pile({ view, gestures, shopping }: ShopProps) {
  const discards = [...view.discards, ...view.played];
  const tally = view.cards.flatMap(({ name }, kind) => {
    const copies = discards.filter((each) => each === kind).length;
    return copies > 0 ? `${copies} ${name}` : [];
  });
  const buy = gestures.find({ action: 'buy' });
  return (
    <Pickable
      class="innersea-pile"
      label={buy?.label ?? `The pile, with ${count(view.pile, 'card')}`}
      onPick={gestures.act('buy')}
      why={shopping && (view.pile + view.discards.length > 0 ? 'You have too few talents.' : 'No card is left to buy.')}
      tip={titled(
        buy?.label ?? 'The pile',
        `It holds ${count(view.pile, 'card')}. Played or discarded: ${tally.join(', ') || 'none'}.`,
      )}
    >
      <CardBack label="The pile" />
      {buy ? 'Buy a card' : `${view.pile} left`}
    </Pickable>
  );
}

function Wonders({ view, gestures, shopping }: ShopProps) {
  return (
    <section class={classes('innersea-wonders', view.wonders.length > 7 && 'many')} aria-label="Wonders">
      {view.wonders.map(({ name, text, area, owner, charged }, index) => {
        const built = area >= 0;
        const standing = built
          ? `${civilizationOf(view, owner)} owns it, in ${view.areas[area]?.name}.`
          : `It costs ${view.wonder_cost} talents and cards, in any mix.`;
        const charges = built && charged ? ` It has ${count(view.charges, 'charge')} left.` : '';
        return (
          <Pickable
            key={name}
            class={classes('innersea-wonder', built && `built ${seatClass(owner)}`)}
            label={`${name}. ${standing}${charges}`}
            onPick={gestures.wonder(index)}
            selected={gestures.held.wonder === index || undefined}
            why={shopping && !built && 'You need its price and a city without a wonder, and may build one a turn.'}
            tip={titled(name, text, view.wonder_text, standing + charges)}
          >
            <Icon path={pictureOf({ name })} size={26} />
            <span>{name}</span>
            {built && <SeatMark seat={owner} size={14} />}
          </Pickable>
        );
      })}
      <p>Wonders cost {view.wonder_cost}</p>
    </section>
  );
}
