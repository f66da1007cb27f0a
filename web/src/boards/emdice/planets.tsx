import { capital, classes, Icon, Pickable, Tip, titled } from '../../kit';
import { Emblem, Globe, icons } from './art';
import type { PlanetView } from './view.gen';

function costs({ colonize, attack }: PlanetView): string {
  if (colonize && attack) return `Colonize it with ${colonize} icons, or attack it with ${attack} fighters.`;
  return colonize ? `Colonize it with ${colonize} icons.` : `Attack it with ${attack} fighters.`;
}

function holding(planet: PlanetView): string {
  if (!planet.face_up) return costs(planet);
  return `It scores 1 Influence, and ${planet.resource ? 'holds a' : 'has room for a'} resource.`;
}

const nameOf = ({ title, type, bonus }: PlanetView) =>
  `${title ? `${title}, ` : ''}${capital(type)} planet: ${bonus.title}`;

/** One number, unless the two means cost differently. */
const price = ({ colonize, attack }: PlanetView) =>
  colonize && attack && colonize !== attack ? `${colonize}/${attack}` : colonize || attack;

function about(planet: PlanetView) {
  const { name, rule } = planet.bonus;
  return titled(
    nameOf(planet),
    holding(planet),
    planet.face_up || name === 'none' ? rule : `Once it is face up: ${rule}`,
  );
}

/** Start planets repeat, so a piece's ID needs the owner. */
const pieceOf = (planet: PlanetView, owner?: number) => (planet.start ? `home-${owner}` : `planet-${planet.id}`);

interface TileProps {
  planet: PlanetView;
  owner?: number;
  /** What picking it does, for a screen reader. */
  action?: string;
  onPick?: () => void;
  why?: string | false;
}

/** A planet that has yet to be turned up, with its costs. */
export function Tile({ planet, owner, action, onPick, why }: TileProps) {
  return (
    <Pickable
      class="emdice-tile"
      label={action ?? `${nameOf(planet)}. ${costs(planet)}`}
      tip={about(planet)}
      onPick={onPick}
      why={why}
      data-piece={pieceOf(planet, owner)}
      data-from="bag"
    >
      <span class="emdice-tile-type">{planet.title ?? capital(planet.type)}</span>
      <span class="emdice-tile-art">
        <Globe type={planet.type} size={44} />
        <Emblem name={planet.bonus.name} amount={planet.bonus.amount} />
      </span>
      <span class="emdice-costs">
        {planet.colonize > 0 && (
          <span class="emdice-colonize">
            <Icon path={icons.colony} size={14} />
            {planet.colonize}
          </span>
        )}
        {planet.attack > 0 && (
          <span class="emdice-warfare">
            <Icon path={icons.fighter} size={14} />
            {planet.attack}
          </span>
        )}
      </span>
    </Pickable>
  );
}

/** A planet in an empire: bright with its bonus and any resource, or dim if it is face down. */
export function World({ planet, owner, size }: { planet: PlanetView; owner: number; size: number }) {
  const side = planet.face_up ? 'Face up' : 'Face down';
  return (
    <span
      class={classes('emdice-world', !planet.face_up && 'down')}
      data-piece={pieceOf(planet, owner)}
      style={{ '--full-size': `${size}px` }}
    >
      <Tip content={about(planet)}>
        <span role="img" aria-label={`${side}. ${nameOf(planet)}. ${holding(planet)}`}>
          <Globe type={planet.type} size={size} />
          {planet.face_up && (
            <Emblem name={planet.bonus.name} amount={planet.bonus.amount} size={Math.max(15, size * 0.42)} />
          )}
          {!planet.face_up && (
            <span class="emdice-means">
              {planet.colonize > 0 && <Icon path={icons.colony} size={size / 3} />}
              {planet.attack > 0 && <Icon path={icons.fighter} size={size / 3} />}
              <b>{price(planet)}</b>
            </span>
          )}
          {planet.resource && <span class="emdice-token" />}
        </span>
      </Tip>
    </span>
  );
}
