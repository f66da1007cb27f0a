import standard from 'game-icons/eagle-emblem';
import laurel from 'game-icons/laurel-crown';
import type { ComponentChildren } from 'preact';
import { classes, count, Die, Icon, matClass, SeatName, sum, Tip, titled, upTo } from '../../kit';
import { ChipArt, EmptyBed, FortunaArt, PatricianArt, RoofArt } from './art';
import { CardIcon } from './tiles';
import type { Turn } from './turn';
import type { HomeView, PatricianView, PlayerView } from './view.gen';
import { aboutChips, aboutHome, aboutPatrician, diceCount, patricianName, provinceName } from './words';

/** How many patricians' widths an estate's pieces take up. */
function width({ homes, unhoused, cards, hidden_cards }: PlayerView): number {
  return 2.2 * homes.length + unhoused.length + cards.length + hidden_cards;
}

/** Everyone's winnings. The pieces shrink as the table fills, and a large estate takes more of it. */
export function Estates({ turn }: { turn: Turn }) {
  const { players } = turn.view;
  const all = sum(players.map((player) => Math.max(width(player), 6)));
  return (
    <div class={classes('alea-estates', players.length < 4 && 'few', all > 38 && 'busy', all > 56 && 'crowded')}>
      {players.map((player, seat) => (
        <Estate key={seat} player={player} seat={seat} turn={turn} />
      ))}
    </div>
  );
}

function Estate({ player, seat, turn }: { player: PlayerView; seat: number; turn: Turn }) {
  const { view } = turn;
  const over = view.phase === 'over';
  const secret = player.hidden_cards > 0;
  const fortuna = sum(player.fortunas);
  return (
    <section
      class={classes('alea-estate', matClass(turn, seat), seat === turn.seat && 'own')}
      style={{ '--width': Math.max(width(player), 6) + (seat === turn.seat ? 7 : 4) }}
      aria-label={`${turn.nameOf(seat)}’s estate`}
    >
      <span class="alea-source" data-piece={`seat ${seat}`} />
      <header>
        <h2>
          <SeatName seat={seat} name={turn.nameOf(seat)} />
        </h2>
        {!over && seat === view.start_player && (
          <Piece class="alea-start" name="Start player" about="Has the first turn of this round.">
            <Icon path={standard} />
          </Piece>
        )}
        <Piece
          class="alea-score kit-score"
          name={`${player.score} prestige${over ? '' : ' so far'}`}
          about={secret ? 'With the best housing, and without the secret Senate cards.' : 'With the best housing.'}
        >
          <Icon path={laurel} size={17} />
          {player.score}
          {secret && <small>+?</small>}
        </Piece>
      </header>
      <div class="alea-purse">
        {!over && (
          <Piece name={`${diceCount(player.dice)} left`} about="The round ends soon after anyone runs out.">
            <Die seat={seat} value={5} size={17} />
            {player.dice}
          </Piece>
        )}
        {view.rules.chips && (
          <Piece name={count(player.chips, 'chip')} about={aboutChips(view.rules)}>
            <ChipArt />
            {player.chips}
          </Piece>
        )}
        {fortuna > 0 && (
          <Piece
            class="alea-kept"
            name={`${count(player.fortunas.length, 'Fortuna tile')} worth ${fortuna}`}
            about={`Each scores its value: ${player.fortunas.join(' + ')}.`}
          >
            {player.fortunas.map((value, i) => (
              <span key={i} data-piece={`kept ${seat} ${i}`} data-from="templum">
                <FortunaArt value={value} />
              </span>
            ))}
          </Piece>
        )}
      </div>
      <Holdings player={player} seat={seat} own={seat === turn.seat} />
    </section>
  );
}

function Holdings({ player, seat, own }: { player: PlayerView; seat: number; own: boolean }) {
  if (width(player) === 0) return own ? <Plot /> : null;
  return (
    <div class="alea-holdings">
      {player.homes.map((home, i) => (
        <Home key={home.frontier ? `frontier ${i}` : home.province.id} home={home} />
      ))}
      {player.unhoused.map((patrician) => (
        <Resident key={`unhoused ${patrician.id}`} patrician={patrician} housed={false} />
      ))}
      {player.cards.map((card, i) => (
        <Piece
          key={`card ${i}`}
          class="alea-held"
          name={card.name}
          about={`${card.text}${card.points > 0 ? ` It now scores ${card.points}.` : ''}`}
        >
          <span class="alea-card" data-piece={`card ${seat} ${i}`} data-from="senatus">
            <CardIcon card={card} />
            {card.points > 0 && card.points}
          </span>
          <span class="alea-card-name">{card.name}</span>
        </Piece>
      ))}
      {upTo(player.hidden_cards).map((i) => (
        <Piece key={`secret ${i}`} name="A secret Senate card" about="It is revealed and scored at the end.">
          <span class="alea-card back" data-piece={`card ${seat} ${i}`} data-from="senatus" />
        </Piece>
      ))}
    </div>
  );
}

/** The outline of a home, which shows a newcomer what goes here. */
function Plot() {
  return (
    <p class="alea-holdings alea-plot">
      <EmptyBed sex="man" />
      <EmptyBed sex="woman" />
      <span>Win provinces to house patricians.</span>
    </p>
  );
}

function Home({ home }: { home: HomeView }) {
  const { province, frontier, open, residents } = home;
  return (
    <div class="alea-home">
      <Piece name={frontier ? `${home.card} worth ${province.value}` : provinceName(province)} about={aboutHome(home)}>
        <span data-piece={frontier ? undefined : `province ${province.id}`}>
          <RoofArt province={province} open={open} />
        </span>
      </Piece>
      <div class="alea-beds">
        {(['man', 'woman'] as const).map((sex) => {
          const resident = residents.find((patrician) => patrician.sex === sex);
          return resident ? <Resident key={sex} patrician={resident} housed /> : <EmptyBed key={sex} sex={sex} />;
        })}
      </div>
    </div>
  );
}

function Resident({ patrician, housed }: { patrician: PatricianView; housed: boolean }) {
  return (
    <Piece
      class={classes(!housed && 'alea-homeless')}
      name={`${patricianName(patrician)}, ${housed ? 'housed' : 'without a home'}`}
      about={housed ? `Scores ${patrician.value}.` : aboutPatrician(patrician)}
    >
      <span data-piece={`patrician ${patrician.id}`}>
        <PatricianArt patrician={patrician} />
      </span>
    </Piece>
  );
}

interface PieceProps {
  name: string;
  about: string;
  class?: string;
  children: ComponentChildren;
}

/** Something in an estate, which explains itself. */
function Piece({ name, about, class: extra, children }: PieceProps) {
  return (
    <Tip class={classes('alea-piece', extra)} content={titled(name, about)}>
      <span role="img" aria-label={name}>
        {children}
      </span>
    </Tip>
  );
}
