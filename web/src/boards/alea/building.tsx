import helmet from 'game-icons/centurion-helmet';
import cornucopia from 'game-icons/cornucopia';
import toga from 'game-icons/roman-toga';
import type { ComponentChildren } from 'preact';
import { classes, Icon, Pickable, titled } from '../../kit';
import { Roof } from './scenery';
import type { Move, Turn } from './turn';
import { aboutSite, isClosed, type Site, siteNames } from './words';

interface BuildingProps {
  site: Site;
  turn: Turn;
  /** What it pays, in a few words. */
  prize: string;
  children: ComponentChildren;
}

const murals: Partial<Record<Site, string>> = { templum: cornucopia, senatus: toga, castrum: helmet };

/** A building, which is one large target: for the picked dice, or with none picked to find some that fit. */
export function Building({ site, turn, prize, children }: BuildingProps) {
  const { view, picked } = turn;
  const name = siteNames[site];
  const placing = view.phase === 'place' && turn.moves.length > 0;
  const offered = turn.movesOf(site);
  const move = site === 'latrina' ? turn.dropping() : turn.matching(site);
  const suggestion = picked.length === 0 ? largest(offered) : undefined;
  const act = move
    ? () => turn.play(move.move)
    : suggestion && (() => turn.pickFaces(suggestion.detail?.dice ?? view.roll.slice(0, 1)));
  // Dice still end in a closed Latrina, so it stays as it is.
  const closed = site !== 'latrina' && isClosed(site, view.rules);
  const mural = murals[site];
  const needs = view.needs[site];
  const refusal = offered.length > 0 ? 'Those dice do not fit.' : 'Nothing in this roll fits.';
  return (
    <section
      class={classes(
        'alea-building',
        site,
        move ? 'ready' : act && 'suggests',
        view.phase === site && 'scoring',
        closed && 'closed',
      )}
      aria-label={name}
    >
      <Roof site={site} />
      <div class="alea-walls">
        <span class="alea-source" data-piece={site} />
        <Pickable
          class="alea-door"
          label={move ? `${move.label}. ${outcome(move)}` : act ? `Find dice for the ${name}` : `The ${name}`}
          onPick={act}
          why={placing && (site === 'latrina' || closed ? needs : `${refusal} ${needs}`)}
          tip={!move && titled(name, aboutSite(site, view.rules))}
        />
        <header class="alea-frieze">
          <h2>{name}</h2>
          <span>{closed ? '' : prize}</span>
        </header>
        <div class="alea-hall">
          {mural && <Icon class="alea-mural" path={mural} />}
          {!closed && children}
        </div>
        <p class="alea-steps">
          {move ? (
            outcome(move)
          ) : placing && offered.length === 0 && site !== 'latrina' && !closed ? (
            <Shut needs={needs} />
          ) : (
            needs
          )}
        </p>
      </div>
    </section>
  );
}

function Shut({ needs }: { needs: string }) {
  return (
    <span>
      <b>No fit.</b> {needs}
    </span>
  );
}

const outcome = ({ detail }: Move): string => detail?.outcome ?? '';

function largest(moves: readonly Move[]): Move | undefined {
  const size = (move: Move) => move.detail?.dice?.length ?? 0;
  return moves.reduce<Move | undefined>((best, move) => (best && size(best) >= size(move) ? best : move), undefined);
}
