import { capital, classes, count, listOf, Pickable, titled } from '../../kit';
import { Emblem } from './art';
import type { Gestures } from './gestures';
import type { RoleView } from './view.gen';

const effects: Record<string, string> = {
  survey: 'Take a planet from the display, face down, if your icons meet its price.',
  warfare: 'Take a fighter for each icon, or spend fighters to turn up one of your planets.',
  colonize: 'Turn up one of your planets, if your icons meet its cost.',
  produce: 'Put a resource on an empty face-up planet for each icon.',
  trade: 'Score one resource for each icon.',
  research: 'Move up a technology track, if you have the icons and the planets.',
};

function sources({ dice, fixed, leader }: RoleView): string {
  const parts = [
    dice > 0 && `${dice} from dice`,
    fixed > 0 && `${fixed} from planets and technology`,
    leader > 0 && `${leader} for leading`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Icons: ${listOf(parts)}.` : 'No icons.';
}

interface RolesProps {
  roles: readonly RoleView[];
  /** The role that is being resolved. */
  led?: string;
  leading: boolean;
  /** What a move that triggers the end does, as a sentence. */
  ending: string;
  gestures: Gestures;
}

/** The six roles, each with its icons and what they would yield now. */
export function Roles({ roles, led, leading, ending, gestures }: RolesProps) {
  return (
    <div class="emdice-roles">
      {roles.map((role) => {
        const obvious = gestures.find((detail) => detail.role === role.name);
        const every = gestures.all((detail) => detail.role === role.name);
        const ends = obvious.some((move) => move.detail.ends);
        // Wasting a turn or ending the game takes a second tap, with the other ways in sight.
        const needsConfirming = ends || (leading && obvious.every((move) => move.detail.finer));
        const icons = role.dice + role.fixed + role.leader;
        const way = role.leader > 0 ? 'Lead' : 'Follow';
        return (
          <Pickable
            key={role.name}
            class={classes(
              'emdice-role',
              `emdice-${role.name}`,
              role.name === led && 'led',
              obvious.length === 0 && 'no-effect',
            )}
            label={`${way} ${capital(role.name)}, ${count(icons, 'icon')}: ${role.yield}`}
            onPick={needsConfirming ? () => gestures.offer(every) : gestures.onPick(obvious)}
            tip={titled(capital(role.name), effects[role.name], sources(role))}
          >
            <span class="emdice-role-head">
              <Emblem name={role.name} size={26} />
              <span>{capital(role.name)}</span>
              <b>{icons}</b>
            </span>
            <span class="emdice-yield">
              {role.yield}
              {ends && <strong> {ending}</strong>}
            </span>
            {role.leader > 0 && !ends && <small>With leader’s +{role.leader}</small>}
          </Pickable>
        );
      })}
    </div>
  );
}
