import { ChevronLeft, ChevronRight, X } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, CardBack, classes, count, Icon, Pickable, SeatName, seatClass, Tip, upTo } from '../../kit';
import { cardsIcon, lookOf, pictureOf, shieldIcon, talentIcon } from './art';
import { Disk } from './disks';
import type { Gestures } from './gestures';
import type { Force, Frame, Playback } from './playback';
import { aboutCard } from './tray';
import type { View } from './view.gen';
import { civilizationOf, inWords } from './words';

interface BattleProps {
  view: View;
  seat: number | null;
  gestures: Gestures;
  playback: Playback;
  /** It lies over the half of the map where the fight is not. */
  side: 'left' | 'right';
}

/** Steps through a Competition, loss by loss. */
export function Battle({ view, seat, gestures, playback, side }: BattleProps) {
  const { frames, current, back, forward } = playback;
  const frame = frames.at(-1);
  const area = frame && view.areas[frame.area];
  if (!frame || !area) return null;
  const live = view.competition !== undefined && frame.competition === playback.latest;
  return (
    <section class={`innersea-battle ${side}`} aria-label="The Competition" data-overlay>
      <header>
        <h2>Competition in {inWords(area)}</h2>
        <Button kind="quiet" small aria-label="A step back" aria-disabled={!back} onClick={back}>
          <ChevronLeft size={18} aria-hidden />
        </Button>
        <Button kind="quiet" small aria-label="A step on" aria-disabled={!forward} onClick={forward}>
          <ChevronRight size={18} aria-hidden />
        </Button>
        {view.campaign && !(live && current) && (
          <Button kind="quiet" small aria-label="Back to the present" onClick={playback.close}>
            <X size={18} aria-hidden />
          </Button>
        )}
      </header>
      <div class="innersea-forces">
        {frame.forces.map((force) => (
          <Side
            key={force.seat}
            view={view}
            force={live && current ? withOwnCards(force, view) : force}
            frame={frame}
            frameKey={frames.length}
            onPick={live && (force.seat === seat ? gestures.act('lose_disk') : gestures.rival(force.seat))}
          />
        ))}
      </div>
      <p class="innersea-caption">{frame.event.kind === 'join' ? 'The sides face each other.' : frame.event.text}</p>
      <StepTable view={view} frames={frames} />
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
  frame: Frame;
  frameKey: number;
  onPick: (() => void) | undefined | false;
}

function Side({
  view,
  force: { seat, disks, white, committed, cards },
  frame: { event },
  frameKey,
  onPick,
}: SideProps) {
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
            <span key={frameKey} class="innersea-fallen">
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
          <span class="innersea-small-card kit-print" style={{ '--card-hue': lookOf(card).hue }}>
            <Icon path={pictureOf(card)} size="72%" label={card.name} />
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

function StepTable({ view, frames }: { view: View; frames: readonly Frame[] }) {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.scrollTo({ top: pane.current.scrollHeight }), [frames.length]);
  const rows = frames.filter((frame, i) => frame.row !== frames[i + 1]?.row);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll a long fight
    <section class="innersea-steps" ref={pane} aria-label="Disks after each step" tabIndex={0}>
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
                  {frames.map(({ row: at, event }, i) => {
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
