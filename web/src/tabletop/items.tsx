import laurels from 'game-icons/laurels';
import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { type BoardProps, classes, Die, Icon, Pickable, SeatName, Tip } from '../kit';
import { Board } from './board';
import type { Roll } from './changes';
import { iconFor } from './icons';
import { describeCounter } from './model';
import { type Handle, pickOf, px, useControls, useScene } from './scene';
import type { Box, Placed } from './sizes';
import type { Counter, Zone } from './view.gen';
import { Chip, Heap, handlesIn, opener, Row } from './zone';

export const boxStyle = ({ x, y, w, h }: Box) => px({ left: x, top: y, width: w, height: h });

interface ItemsProps {
  items: readonly Placed[];
  zones: readonly Zone[] | undefined;
  counters: readonly Counter[] | undefined;
  seat?: number;
  winners?: BoardProps['winners'];
  lastRoll?: Roll;
}

/** Draws what the layout has placed, for the table or for one player. */
export function Items({ items, zones, counters, seat, winners, lastRoll }: ItemsProps) {
  const controls = useControls();
  function draw(item: Placed): ComponentChildren {
    if (item.is === 'name') return <Name seat={seat ?? 0} width={item.w} won={winners?.includes(seat ?? 0)} />;
    if (item.is === 'rest') return <Rest seat={seat ?? 0} />;
    if (item.is === 'roll') return lastRoll && <LastRoll roll={lastRoll} large={item.h > 30} />;
    if (item.is === 'counter')
      return <CounterView counter={counters?.[item.index]} form={item.form} handle={controls.counters?.(seat)} />;
    const zone = zones?.find(({ id }) => 'id' in item && id === item.id);
    if (!zone) return null;
    if (item.is === 'spread') return <Row zone={zone} spread={item.spread} width={item.w} seat={seat} />;
    if (item.is === 'heap') return <Heap zone={zone} unit={item.unit} seat={seat} />;
    if (item.is !== 'board') return <Chip zone={zone} />;
    return (
      <>
        {item.labelled && <span class="tt-label">{zone.label}</span>}
        <Board zone={zone} fit={item.fit} seat={seat} />
      </>
    );
  }
  return items.map((item) => (
    <div
      key={'id' in item ? item.id : `${item.is} ${'index' in item && item.index}`}
      class="tt-item"
      style={boxStyle(item)}
    >
      {draw(item)}
    </div>
  ));
}

/** A player's name and score. It picks the player, or else lays out all that they have. */
function Name({ seat, width, won }: { seat: number; width: number; won?: boolean }) {
  const { table, names, open } = useScene();
  const controls = useControls();
  const { score, zones, counters } = table.players?.[seat] ?? {};
  const handle = controls.player(seat) ?? (zones || counters ? opener([], () => open({ seat })) : undefined);
  const label = [names[seat], won && 'the winner', score !== undefined && `score ${score}`].filter(Boolean).join(', ');
  const extraDigits = Math.max(0, String(score ?? 0).length - 2);
  const narrow = width < 135 + 13 * extraDigits;
  return (
    <Pickable
      class={classes('tt-player', narrow && 'narrow', extraDigits > 1 && 'long-score')}
      label={label}
      {...pickOf(handle)}
    >
      <SeatName seat={seat} name={names[seat]} />
      {won && <Icon class="tt-won" path={iconFor('crown')?.path ?? ''} size={18} />}
      {score !== undefined && (
        <span class="kit-score">
          <Icon path={laurels} size={17} /> {score}
        </span>
      )}
    </Pickable>
  );
}

function Rest({ seat }: { seat: number }) {
  const scene = useScene();
  const handles = handlesIn(useControls(), scene.table.players?.[seat]?.zones ?? []);
  return (
    <Pickable
      class="tt-chip"
      label={`${scene.names[seat]}’s pieces`}
      {...pickOf(opener(handles, () => scene.open({ seat })))}
    >
      <Ellipsis size={18} aria-hidden />
    </Pickable>
  );
}

interface CounterProps {
  counter: Counter | undefined;
  form: string;
  handle?: Handle;
}

export function CounterView({ counter, form, handle }: CounterProps) {
  // A no keeps its place on the table, and shows nothing.
  if (!counter || (counter.flag && !counter.value)) return null;
  const icon = iconFor(counter.icon, counter.label);
  const [name, about] = [classes('tt-counter', form, counter.flag && 'flag'), describeCounter(counter)];
  const content = (
    <>
      <span class="tt-coin" style={{ color: icon?.colour }} aria-hidden="true">
        {icon ? <Icon path={icon.path} size="100%" /> : counter.label.charAt(0).toUpperCase()}
      </span>
      {!counter.flag && <b key={counter.value}>{counter.value}</b>}
      <span class={form === 'short' ? 'sr-only' : 'tt-what'}>{counter.label}</span>
    </>
  );
  return handle ? (
    <Pickable class={name} label={about} tip={about} {...pickOf(handle)}>
      {content}
    </Pickable>
  ) : (
    <Tip class={name} content={about}>
      {content}
    </Tip>
  );
}

function LastRoll({ roll: { text, dice, total, seat, step }, large }: { roll: Roll; large: boolean }) {
  return (
    <Tip class={classes('tt-counter', large && 'large roll')} content={text}>
      {dice > 1 ? (
        <b key={step} class="tt-total">
          {total}
        </b>
      ) : (
        <Die value={total} seat={seat} size={large ? 36 : 22} roll={step} label={`${total}`} />
      )}
      <span class="tt-what">{dice > 1 ? `on ${dice} dice` : 'last roll'}</span>
    </Tip>
  );
}
