import type { ComponentChildren } from 'preact';
import { classes, Die, upTo } from '../../kit';
import { placesOf, type Turn } from './turn';
import type { ClaimView } from './view.gen';
import { numeral } from './words';

type RankedSite = 'templum' | 'senatus' | 'castrum' | 'forum';

/** A building's claims as they stand, or as they would with the picked dice. */
export function claimsIn(site: RankedSite, turn: Turn): readonly ClaimView[] {
  return turn.matching(site)?.detail?.after ?? turn.view[site];
}

/** One player's dice, of which those that are only being tried out are drawn faintly. */
export function ClaimDice({ id, claim, turn }: { id: string; claim: ClaimView; turn: Turn }) {
  const ghosts = placesOf(claim.added ?? [], claim.dice.toReversed()).map((place) => claim.dice.length - 1 - place);
  return (
    <span class="alea-dice" role="img" aria-label={`${turn.nameOf(claim.seat)}: ${claim.dice.join(', ')}`}>
      {claim.dice.map((face, place) => {
        const piece = `${id} ${face} ${place - claim.dice.indexOf(face)}`;
        const ghost = ghosts.includes(place);
        return (
          <span
            key={piece}
            class={classes(ghost && 'alea-ghost')}
            data-piece={ghost ? undefined : piece}
            data-from="tray"
          >
            <Die value={face} seat={claim.seat} />
          </span>
        );
      })}
    </span>
  );
}

interface RanksProps {
  site: RankedSite;
  turn: Turn;
  /** How many ranks to draw, even if nobody holds them. */
  prizes: number;
  note?(claim: ClaimView, place: number): ComponentChildren;
}

/** The winning claims in rank order, and under them those that would go to the Latrina. */
export function Ranks({ site, turn, prizes, note }: RanksProps) {
  const claims = claimsIn(site, turn);
  const winners = claims.filter(({ wins }) => wins);
  const losers = claims.filter(({ wins }) => !wins);
  const { phase, served } = turn.view;
  const dice = (claim: ClaimView) => {
    const id = `${site} ${claim.seat}`;
    return <ClaimDice key={`${id} ${claim.dice[0]}`} id={id} claim={claim} turn={turn} />;
  };
  return (
    <>
      <ol class="alea-ranks">
        {upTo(Math.max(prizes, winners.length)).map((place) => {
          const claim = winners[place];
          return (
            <li key={place} class={classes(phase === site && place === served && 'picking')}>
              <span class="alea-rank">{numeral(place)}</span>
              {claim && dice(claim)}
              {claim && note?.(claim, place)}
            </li>
          );
        })}
      </ol>
      {losers.length > 0 && (
        <div class="alea-losers">
          <span>Outranked</span>
          {losers.map(dice)}
        </div>
      )}
    </>
  );
}
