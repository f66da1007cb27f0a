import { count, Icon, listOf, matClass, Pickable, SeatMark, titled } from '../../kit';
import { cardsIcon, cityIcon, growthIcon, pictureOf, talentIcon } from './art';
import type { Gestures, Props } from './gestures';
import type { PlayerView, View } from './view.gen';

interface PlaquesProps {
  board: Props;
  gestures: Gestures;
}

/** Each civilization's holdings, in turn order. */
export function Plaques({ board, gestures }: PlaquesProps) {
  const { view, players, seat: viewer } = board;
  return (
    <ol class="innersea-plaques" aria-label="The civilizations, in turn order">
      {view.order.map((seat) => {
        const player = view.players[seat];
        if (!player) return null;
        const wonders = view.wonders.filter(({ owner }) => owner === seat);
        const name = players[seat]?.name ?? '';
        const holdings = holdingsInWords(view, player, seat);
        const hand = player.hand.map((card) => view.cards[card]?.name).join(', ');
        const about = titled(
          player.civilization,
          view.campaign && player.ability,
          holdings,
          hand && `In hand: ${hand}.`,
        );
        return (
          <li key={seat}>
            <Pickable
              class={`innersea-plaque ${matClass(board, seat)}`}
              label={`${player.civilization}, ${name}. ${holdings}`}
              onPick={gestures.rival(seat)}
              tip={about}
            >
              <span class="innersea-plaque-head">
                <SeatMark seat={seat} size={15} />
                <b>{player.civilization}</b>
                <span class="innersea-leader">
                  {board.winners.includes(seat) ? 'won' : player.passed ? 'passed' : seat === viewer ? 'you' : name}
                </span>
              </span>
              <span class="innersea-plaque-counts">
                {view.campaign && <Counter path={cityIcon} value={player.cities} />}
                {view.campaign && <Counter path={growthIcon} value={player.to_place || player.growth} />}
                <Counter path={talentIcon} value={player.loot ? `${player.talents}+${player.loot}` : player.talents} />
                <Counter path={cardsIcon} value={player.hand_size} />
                <span class="innersea-owned">
                  {wonders.map(({ name }) => (
                    <Icon key={name} path={pictureOf({ name })} size={15} />
                  ))}
                </span>
              </span>
              {view.campaign && <span class="innersea-points kit-score">{player.score}</span>}
            </Pickable>
          </li>
        );
      })}
    </ol>
  );
}

function Counter({ path, value }: { path: string; value: number | string }) {
  return (
    <span>
      <Icon path={path} size={14} />
      {value}
    </span>
  );
}

function holdingsInWords(view: View, player: PlayerView, seat: number): string {
  const growth = player.to_place ? `${count(player.to_place, 'disk')} to place` : `a growth of ${player.growth}`;
  const items = [
    view.campaign && count(player.score, 'point'),
    view.campaign && count(player.cities, 'city', 'cities'),
    view.campaign && growth,
    count(player.talents, 'talent'),
    player.loot > 0 && `${player.loot} more as loot`,
    count(player.hand_size, 'card'),
    view.campaign && `${count(player.supply, 'disk')} in the supply`,
    ...view.wonders.map(({ name, owner }) => owner === seat && `the ${name}`),
  ];
  return `${listOf(items.filter((item) => item !== false))}.`;
}
