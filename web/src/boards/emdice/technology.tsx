import { capital, classes, count, Icon, listOf, Pickable, type Player, SeatMark, titled } from '../../kit';
import { Emblem, Globe, icons } from './art';
import type { Hand } from './hand';
import type { SpaceView, TrackView, View } from './view.gen';

interface TechProps {
  view: View;
  hand: Hand;
  players: readonly Player[];
  /** The seat whose technologies are marked as owned. */
  near: number;
  /** Whether Research is open to this device now, so that a space should say why it is not. */
  researching: boolean;
}

export function Technology(props: TechProps) {
  const { tracks } = props.view;
  return (
    <section class="emdice-tech" aria-label="Technology">
      <h2>Technology</h2>
      {tracks[0]?.spaces.map((space, index) => (
        <span key={index} class="emdice-tech-cost">
          <span>
            <Emblem name="research" size={17} />
            <span class="sr-only">Research icons:</span> {space.cost}
          </span>
          {space.influence > 0 && (
            <span class="emdice-points">
              <Icon path={icons.influence} size={15} label="Influence:" /> {space.influence}
            </span>
          )}
        </span>
      ))}
      {tracks.map((track, index) => (
        <Track key={track.name} track={track} index={index} {...props} />
      ))}
    </section>
  );
}

const types = ['advanced', 'fertile', 'metallic'];

function needs(track: TrackView, space: SpaceView): string {
  const planets = types.includes(track.name)
    ? count(space.planets, `face-up ${capital(track.name)} planet`)
    : 'a face-up planet of each type';
  return `${count(space.cost, 'Research icon')} and ${planets}`;
}

function Track({
  track,
  index,
  view,
  hand,
  players,
  near,
  researching,
}: TechProps & { track: TrackView; index: number }) {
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
        const moves = hand.find(
          ({ tracks }) => tracks?.length === place + 1 - mine && tracks.every((name) => name === track.name),
        );
        const name = `${capital(track.name)} ${place + 1}: ${space.bonus.title}`;
        const here = seatsAt(place + 1).map((seat) => players[seat]?.name ?? '');
        const globes = types.includes(track.name) ? Array<string>(space.planets).fill(track.name) : types;
        return (
          <Pickable
            key={place}
            class={classes('emdice-space', `emdice-${track.name}`, place < mine && 'owned')}
            label={moves[0]?.label ?? (here.length > 0 ? `${name}. Here: ${listOf(here)}` : name)}
            onPick={hand.onPick(moves)}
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
              {marks(place + 1)}
            </span>
          </Pickable>
        );
      })}
    </>
  );
}
