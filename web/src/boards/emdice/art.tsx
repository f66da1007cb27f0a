import star from 'game-icons/allied-star';
import cycle from 'game-icons/cycle';
import flask from 'game-icons/erlenmeyer';
import factory from 'game-icons/factory';
import dome from 'game-icons/habitat-dome';
import conquest from 'game-icons/planet-conquest';
import radar from 'game-icons/radar-dish';
import dice from 'game-icons/rolling-dices';
import starfighter from 'game-icons/starfighter';
import exchange from 'game-icons/trade';
import { Die, Icon } from '../../kit';

export const icons = { fighter: starfighter, colony: dome, influence: star, reroll: cycle };

/** The picture for each role, and for each bonus by its name. */
const pictures: Record<string, string> = {
  survey: radar,
  warfare: starfighter,
  colonize: dome,
  produce: factory,
  trade: exchange,
  research: flask,
  influence: star,
  reroll: cycle,
  'closing-dissent': cycle,
  'second-dissent': cycle,
  'set-die': dice,
  'extra-die': dice,
  'trade-influence': star,
  'produce-influence': star,
  'fighter-trade': exchange,
  'wild-research': flask,
  'twin-faces': factory,
  'cheaper-attacks': starfighter,
  'extra-attack': starfighter,
  'second-role': conquest,
};

/** A role's or a bonus's picture on a disc of its colour. */
export function Emblem({ name, size = 22, amount = 1 }: { name: string; size?: number; amount?: number }) {
  const path = pictures[name];
  if (!path) return null;
  return (
    <span class={`emdice-emblem emdice-${name}`} style={{ '--size': `${size}px` }}>
      <Icon path={path} size={Math.round(size * 0.72)} />
      {amount > 1 && <span class="emdice-amount">{amount}</span>}
    </span>
  );
}

interface RoleDieProps {
  face: string;
  size: number;
  roll?: number;
  x?: number;
  y?: number;
}

export function RoleDie({ face, ...rest }: RoleDieProps) {
  return <Die icon={pictures[face]} class={`emdice-die emdice-${face}`} {...rest} />;
}

/** A planet. Each type has a surface of its own as well as a colour: a ring, continents or craters. */
export function Globe({ type, size, x, y }: { type: string; size: number; x?: number; y?: number }) {
  return (
    <svg class="emdice-globe" viewBox="0 0 100 100" width={size} height={size} x={x} y={y} aria-hidden="true">
      {type === 'advanced' && (
        <>
          <ellipse cx="50" cy="50" rx="56" ry="14" transform="rotate(-20 50 50)" class="emdice-ring" />
          <circle cx="50" cy="50" r="42" fill="#8f72e0" />
          <path d="M15 27q36 4 62-9l7 8q-32 17-74 12zM12 68q44 2 80-20l-1 11q-30 19-72 19z" fill="#b9a4f5" />
        </>
      )}
      {type === 'fertile' && (
        <>
          <circle cx="50" cy="50" r="42" fill="#3b9cc4" />
          <path
            d="M20 21q14-13 32-13q4 9-5 14t-2 13t-9 12t-14 9t-14-6q0-18 12-29zM62 42q10-8 17-2t13 8q0 19-15 34q-10 3-11-8t-8-15t4-17zM30 70q9-5 14 3t-2 18q-9-2-15-6q-3-10 3-15z"
            fill="#6cc46a"
          />
        </>
      )}
      {type === 'metallic' && (
        <>
          <circle cx="50" cy="50" r="42" fill="#c2ab98" />
          <g fill="#8f7765" stroke="#e3d3c4" stroke-width="1.5">
            <circle cx="35" cy="34" r="10" />
            <circle cx="64" cy="58" r="13" />
            <circle cx="31" cy="66" r="6" />
            <circle cx="63" cy="25" r="5" />
          </g>
        </>
      )}
      <path d="M80 20a42 42 0 1 1-60 60a52 52 0 0 0 60-60z" fill="#0b0d24" opacity=".35" />
      {type === 'advanced' && <path d="M-6 50a56 14 0 0 0 112 0" transform="rotate(-20 50 50)" class="emdice-ring" />}
    </svg>
  );
}
