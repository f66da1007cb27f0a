import { ChevronLeft, ChevronRight, X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, CardBack, classes, count, Icon, Pickable, SeatName, seatClass, Tip, upTo } from '../../kit';
import { cardsIcon, pictureOf, shieldIcon, talentIcon, uses } from './art';
import { Disk } from './disks';
import type { Gestures } from './gestures';
import type { Beat, Force, Retelling } from './retelling';
import { aboutCard } from './tray';
import type { View } from './view.gen';
import { civilizationOf, inWords } from './words';

interface BattleProps {
  view: View;
  seat: number | null;
  gestures: Gestures;
  retelling: Retelling;
  /** It lies over the half of the map where the fight is not. */
  side: 'left' | 'right';
}

/** Steps through a Competition, loss by loss. */
export function Battle({ view, seat, gestures, retelling, side }: BattleProps) {
  const { beats, current, back, forward } = retelling;
  const beat = beats.at(-1);
  const area = beat && view.areas[beat.area];
  if (!beat || !area) return null;
  const live = view.competition !== undefined && beat.competition === retelling.latest;
  return (
    <section class={`innersea-battle ${side}`} aria-label="The Competition">
      <header>
        <h2>Competition in {inWords(area)}</h2>
        <Button kind="quiet" small aria-label="A step back" aria-disabled={!back} onClick={back}>
          <ChevronLeft size={18} aria-hidden />
        </Button>
        <Button kind="quiet" small aria-label="A step on" aria-disabled={!forward} onClick={forward}>
          <ChevronRight size={18} aria-hidden />
        </Button>
        {view.campaign && !(live && current) && (
          <Button kind="quiet" small aria-label="Back to the present" onClick={retelling.close}>
            <X size={18} aria-hidden />
          </Button>
        )}
      </header>
      <div class="innersea-forces">
        {beat.forces.map((force) => (
          <Side
            key={force.seat}
            view={view}
            force={live && current ? withOwnCards(force, view) : force}
            beat={beat}
            beatKey={beats.length}
            onPick={live && (force.seat === seat ? gestures.act('lose_disk') : gestures.rival(force.seat))}
          />
        ))}
      </div>
      <p class="innersea-caption">{beat.event.kind === 'join' ? 'The sides face each other.' : beat.event.text}</p>
      <Ledger view={view} beats={beats} />
    </section>
  );
}

/** Face-down cards are in the view of those who may see them, drafted ones too. */
function withOwnCards(force: Force, view: View): Force {
  const side = view.competition?.sides.find(({ seat }) => seat === force.seat);
  const faceDown = side && force.cards.length === 0;
  return faceDown ? { ...force, committed: side.committed, cards: side.cards } : force;
}

interface SideProps {
  view: View;
  force: Force;
  beat: Beat;
  beatKey: number;
  onPick: (() => void) | undefined | false;
}

function Side({ view, force: { seat, disks, white, committed, cards }, beat: { event }, beatKey, onPick }: SideProps) {
  const name = civilizationOf(view, seat);
  const falling = event.kind === 'lose' && event.seat === seat;
  const known = view.players[seat]?.known ?? [];
  return (
    <div class={classes('innersea-force', seatClass(seat), event.seat === seat && 'active')}>
      <Pickable label={`${name}: ${count(disks, 'disk')} and ${white} white`} onPick={onPick}>
        <span class="innersea-force-name">
          <SeatName seat={seat} name={name} />
          <b class="kit-score">{disks + white}</b>
        </span>
        <span class="innersea-ranks">
          {upTo(disks).map((i) => (
            <Disk key={i} seat={seat} />
          ))}
          {upTo(white).map((i) => (
            <Disk key={`white ${i}`} seat={null} />
          ))}
          {falling && (
            <span key={beatKey} class="innersea-fallen">
              <Disk seat={event.args[3] ? null : seat} />
            </span>
          )}
        </span>
      </Pickable>
      <div class="innersea-committed">
        <SmallCards view={view} cards={cards} />
        {upTo(Math.max(committed - cards.length, 0)).map((i) => (
          <CardBack key={i} />
        ))}
      </div>
      {known.length > 0 && (
        <div class="innersea-committed known">
          Known to have <SmallCards view={view} cards={known} />
        </div>
      )}
    </div>
  );
}

function SmallCards({ view, cards }: { view: View; cards: readonly number[] }) {
  return upTo(cards.length).map((place) => {
    const card = view.cards[cards[place] ?? -1];
    return (
      card && (
        <Tip key={place} content={aboutCard(card)}>
          <span class="innersea-small-card kit-print" style={{ '--card-hue': uses[card.use].hue }}>
            <Icon path={pictureOf(card.name)} size="72%" label={card.name} />
          </span>
        </Tip>
      )
    );
  });
}

const savings: Record<string, { path: string; label: string }> = {
  pay_talent: { path: talentIcon, label: 'paid a talent' },
  pay_card: { path: cardsIcon, label: 'paid a card' },
  shield: { path: shieldIcon, label: 'armoured' },
};

function Ledger({ view, beats }: { view: View; beats: readonly Beat[] }) {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.scrollTo({ top: pane.current.scrollHeight }), [beats.length]);
  const rows = beats.filter((beat, i) => beat.row !== beats[i + 1]?.row);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll a long fight
    <section class="innersea-ledger" ref={pane} aria-label="Disks after each step" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Disks + white</th>
            {rows[0]?.forces.map(({ seat }) => (
              <th key={seat} scope="col">
                {civilizationOf(view, seat)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ row, heading, forces }) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {forces.map(({ seat, disks, white }) => (
                <td key={seat} class={seatClass(seat)}>
                  <b>{disks}</b>
                  {white > 0 && ` + ${white}`}
                  {beats.map(({ row: at, event }, i) => {
                    const saving = at === row && event.seat === seat && savings[event.kind];
                    return saving && <Icon key={i} {...saving} />;
                  })}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
