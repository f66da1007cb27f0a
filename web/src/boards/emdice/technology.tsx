import { capital, classes, count, Icon, listOf, Pickable, type Player, SeatMark, titled, upTo } from '../../kit';
import { Emblem, Globe, icons } from './art';
import type { Gestures } from './gestures';
import type { SpaceView, TrackView, View } from './view.gen';

interface TechProps {
  view: View;
  gestures: Gestures;
  players: readonly Player[];
  /** The seat whose technologies are marked as owned. */
  near: number;
  /** Whether Research is open to this device now, so that a space should say why it is not. */
  researching: boolean;
}

export function Technology(props: TechProps) {
  const { tracks } = props.view;
  const inPlay = tracks.filter(({ spaces }) => spaces.length > 0);
  // A column has one price in its heading if all its spaces agree. Otherwise each space shows its own.
  const prices = upTo(Math.max(0, ...inPlay.map(({ spaces }) => spaces.length))).map((place) => {
    const [first, ...rest] = inPlay.flatMap(({ spaces }) => spaces[place] ?? []);
    return rest.every(({ cost, influence }) => cost === first?.cost && influence === first.influence)
      ? first
      : undefined;
  });
  if (inPlay.length === 0) return null;
  return (
    <section
      class="emdice-tech"
      aria-label="Technology"
      style={{ '--tracks': inPlay.length, '--spaces': prices.length }}
    >
      <h2>Technology</h2>
      {prices.map((space, index) => (
        <span key={index} class="emdice-tech-cost">
          {space && <Price space={space} size={17} />}
        </span>
      ))}
      {inPlay.map((track) => (
        <Track key={track.name} track={track} index={tracks.indexOf(track)} prices={prices} {...props} />
      ))}
    </section>
  );
}

function Price({ space, size }: { space: SpaceView; size: number }) {
  return (
    <>
      <span>
        <Emblem name="research" size={size} />
        <span class="sr-only">Research icons:</span> {space.cost}
      </span>
      {space.influence > 0 && (
        <span class="emdice-points">
          <Icon path={icons.influence} size={size - 2} label="Influence:" /> {space.influence}
        </span>
      )}
    </>
  );
}

const types = ['advanced', 'fertile', 'metallic'];

function needs(track: TrackView, space: SpaceView): string {
  const planets = types.includes(track.name)
    ? count(space.planets, `face-up ${capital(track.name)} planet`)
    : `${space.planets === 1 ? 'a face-up planet' : count(space.planets, 'face-up planet')} of each type`;
  return `${count(space.cost, 'Research icon')}${space.planets > 0 ? ` and ${planets}` : ''}`;
}

function Track({
  track,
  index,
  view,
  gestures,
  players,
  near,
  researching,
  prices,
}: TechProps & { track: TrackView; index: number; prices: readonly (SpaceView | undefined)[] }) {
  const markers = view.players.map((empire) => empire.markers[index] ?? 0);
  const mine = markers[near] ?? 0;
  const seatsAt = (marker: number) => markers.flatMap((at, seat) => (at === marker ? [seat] : []));
  const marks = (marker: number) => (
    <span class="emdice-markers">
      {seatsAt(marker).map((seat) => (
        <span key={seat} data-piece={`marker-${track.name}-${seat}`}>
          <SeatMark seat={seat} size={14} />
        </span>
      ))}
    </span>
  );
  return (
    <>
      <span class={`emdice-track emdice-${track.name}`}>
        {capital(track.name)}
        {marks(0)}
      </span>
      {track.spaces.map((space, place) => {
        const moves = gestures.find(
          ({ tracks }) => tracks?.length === place + 1 - mine && tracks.every((name) => name === track.name),
        );
        const name = `${capital(track.name)} ${place + 1}: ${space.bonus.title}`;
        const here = seatsAt(place + 1).map((seat) => players[seat]?.name ?? '');
        const globes = upTo(space.planets).flatMap(() => (types.includes(track.name) ? track.name : types));
        return (
          <Pickable
            key={place}
            class={classes('emdice-space', `emdice-${track.name}`, place < mine && 'owned')}
            label={moves[0]?.label ?? (here.length > 0 ? `${name}. Here: ${listOf(here)}` : name)}
            onPick={gestures.onPick(moves)}
            why={
              researching &&
              place >= mine &&
              (place > mine ? 'Buy the spaces before it first.' : 'You do not have all that it needs.')
            }
            tip={titled(
              name,
              space.bonus.rule,
              `It needs ${needs(track, space)}. A marker here scores ${space.influence}.`,
            )}
          >
            <span class="emdice-space-title">
              <Emblem name={space.bonus.name} size={20} />
              {space.bonus.title}
            </span>
            <span class="emdice-space-foot">
              <span class="emdice-needs">
                {globes.map((type, n) => (
                  <Globe key={n} type={type} size={11} />
                ))}
              </span>
              {!prices[place] && (
                <span class="emdice-own-cost">
                  <Price space={space} size={13} />
                </span>
              )}
              {marks(place + 1)}
            </span>
          </Pickable>
        );
      })}
      {upTo(prices.length - track.spaces.length).map((gap) => (
        <span key={`gap ${gap}`} />
      ))}
    </>
  );
}
