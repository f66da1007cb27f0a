import { classes, count, Die, sum, Tip, upTo } from '../../kit';
import { ChipArt, FortunaArt } from './art';
import { Building } from './building';
import { ClaimDice, claimsIn, Ranks } from './claims';
import { Skyline } from './scenery';
import { Offer, PatricianPrize, ProvincePrize } from './tiles';
import type { Turn } from './turn';
import type { ClaimView } from './view.gen';
import { diceCount, fortunaRange, numeral, paysChips } from './words';

type Part = { turn: Turn };

export function City({ turn }: Part) {
  const { rules, offer } = turn.view;
  return (
    <div class={classes('alea-city', !rules.templum && 'no-templum')}>
      <Skyline />
      {rules.templum && <Templum turn={turn} />}
      <Senatus turn={turn} />
      {offer.length > 0 && <Offer turn={turn} />}
      <Castrum turn={turn} />
      <Forum turn={turn} />
      <Latrina turn={turn} />
    </div>
  );
}

function Templum({ turn }: Part) {
  const { fortuna_pile: pile, rules } = turn.view;
  const note = ({ seat, dice, tiles = [] }: ClaimView, place: number) => {
    const keeps = Math.min(place === 0 ? rules.templum_keep : 1, tiles.length);
    const seen = tiles.some((value) => value > 0) ? `, worth ${tiles.join(', ')}` : '';
    const about = `${turn.nameOf(seat)} has drawn ${count(tiles.length, 'Fortuna tile')}${seen}, and for now keeps the best ${keeps}.`;
    return (
      <>
        <span class="alea-total">= {sum(dice)}</span>
        {tiles.length > 0 && (
          <Tip class="alea-drawn" content={about}>
            <span class="sr-only">{about}</span>
            {tiles.map((value, i) => (
              <span
                key={i}
                class={classes(i >= keeps && 'spare')}
                data-piece={`drawn ${seat} ${i}`}
                data-from="templum"
                data-overlaps
              >
                <FortunaArt value={value} />
              </span>
            ))}
          </Tip>
        )}
      </>
    );
  };
  return (
    <Building site="templum" turn={turn} prize="Fortuna tiles">
      <div class="alea-shelf pile">
        <span class="alea-stack">
          {upTo(Math.min(pile, 3)).map((i) => (
            <FortunaArt key={i} value={0} />
          ))}
        </span>
        <span>
          {count(pile, 'tile')}
          {pile > 0 && `, each worth ${fortunaRange(rules)}`}
        </span>
      </div>
      <Ranks site="templum" turn={turn} prizes={1} note={note} />
    </Building>
  );
}

function Senatus({ turn }: Part) {
  const { senate_pile: deck, offered, rules } = turn.view;
  return (
    <Building site="senatus" turn={turn} prize="Senate cards">
      <div class="alea-shelf pile">
        <span class="alea-stack">
          {upTo(Math.min(deck, 3)).map((i) => (
            <span key={i} class="alea-card back" />
          ))}
        </span>
        <span>{count(deck, 'secret bonus card')}</span>
      </div>
      <Ranks site="senatus" turn={turn} prizes={Math.min(rules.senate_winners, deck + offered)} />
    </Building>
  );
}

function Castrum({ turn }: Part) {
  const { provinces, phase } = turn.view;
  return (
    <Building site="castrum" turn={turn} prize="Provinces">
      <div class="alea-shelf">
        {provinces.map((province) => (
          <ProvincePrize key={province.id} province={province} turn={turn} />
        ))}
      </div>
      <Ranks site="castrum" turn={turn} prizes={phase === 'forum' ? 0 : provinces.length} />
    </Building>
  );
}

function Forum({ turn }: Part) {
  const { patricians, columns, phase, served } = turn.view;
  const row = claimsIn('forum', turn);
  // A new die goes left of its equals, so counting from the right keeps each die's name as it shifts.
  const die = (claim: ClaimView, column: number) => {
    const equals = row.slice(column + 1).filter(({ seat, dice }) => seat === claim.seat && dice[0] === claim.dice[0]);
    return <ClaimDice key={column} id={`forum ${claim.seat} ${equals.length}`} claim={claim} turn={turn} />;
  };
  return (
    <Building site="forum" turn={turn} prize="Patricians">
      <div class="alea-shelf">
        {patricians.map((patrician) => (
          <PatricianPrize key={patrician.id} patrician={patrician} turn={turn} />
        ))}
      </div>
      <p class="alea-ledge">Any tile, picked in the order of the columns</p>
      <div class="alea-colonnade">
        <ol>
          {upTo(columns).map((column) => {
            const claim = row[column];
            return (
              <li key={column} class={classes(phase === 'forum' && column === served && 'picking')}>
                {claim ? die(claim, column) : <span class="alea-socket" />}
                <span class="alea-column">{numeral(column)}</span>
              </li>
            );
          })}
        </ol>
        {row.length > columns && (
          <div class="alea-falling">
            <span class="sr-only">Pushed out:</span>
            {row.map((claim, column) => column >= columns && die(claim, column))}
          </div>
        )}
      </div>
    </Building>
  );
}

function Latrina({ turn }: Part) {
  const { players, rules } = turn.view;
  const origin = (seat: number) => {
    const loss = turn.fresh.findLast((event) => event.kind === 'lost' && event.seat === seat);
    return loss ? ['templum', 'senatus', 'castrum', 'forum'][loss.args[0] ?? 0] : `seat ${seat}`;
  };
  return (
    <Building site="latrina" turn={turn} prize={paysChips(rules) ? 'A chip a die' : ''}>
      {paysChips(rules) && <ChipArt />}
      {players.map(
        ({ latrina }, seat) =>
          latrina > 0 && (
            <span key={seat} class="alea-dice" role="img" aria-label={`${turn.nameOf(seat)}: ${diceCount(latrina)}`}>
              {upTo(latrina).map((i) => (
                <span key={i} data-piece={`latrina ${seat} ${i}`} data-from={origin(seat)}>
                  <Die value={1} seat={seat} />
                </span>
              ))}
            </span>
          ),
      )}
    </Building>
  );
}
