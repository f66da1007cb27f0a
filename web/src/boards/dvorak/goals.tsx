import { classes, Icon, SeatMark, SeatName, seatClass, sum, Tip, titled } from '../../kit';
import { About } from './face';
import { pictureOf } from './pictures';
import type { Scene } from './scene';
import type { GoalView, WayView } from './view.gen';

/** The titles and other ways to win, with how near each player is. */
export function Goals({ scene }: { scene: Scene }) {
  const { deck, goal, goals, reversed } = scene.view;
  const highest = goals.find(({ holder }) => holder >= 0);
  return (
    <section class="dvorak-goals" aria-label="How to win">
      <h2>{deck || 'Dvorak'}</h2>
      {goal && <p>{goal}</p>}
      {reversed && <p>The direction of play is reversed.</p>}
      <ol>
        {goals.map((each, n) => (
          <Goal key={n} scene={scene} goal={each} highest={each === highest} />
        ))}
      </ol>
    </section>
  );
}

function Goal({ scene, goal, highest }: { scene: Scene; goal: GoalView; highest: boolean }) {
  const face = scene.face(goal.card);
  const ways = goal.ways.filter(({ card }) => card !== goal.card).map(({ card }) => scene.face(card));
  return (
    <li class={classes('dvorak-goal kit-print', highest && 'highest')} data-piece={`goal-${goal.card}`}>
      <Tip
        class="dvorak-goal-name"
        content={<About face={face} notes={ways.map((way) => `${way.name}: ${way.text}`)} />}
      >
        <Icon path={pictureOf(face)} size={20} />
        <span>{face.name}</span>
      </Tip>
      {goal.holder >= 0 && (
        <span class="dvorak-holder">
          <SeatName seat={goal.holder} name={scene.name(goal.holder)} />
          {highest ? 'leads' : 'holds it'}
        </span>
      )}
      {goal.ways.map((way, n) => way.needs.length > 0 && <Progress key={n} scene={scene} way={way} />)}
      {ways.length > 0 && (
        <span class="dvorak-needs claim">Claim with {ways.map(({ name }) => name).join(' or ')}</span>
      )}
    </li>
  );
}

/** Needs can overlap, as in "three of these, and one of each". The narrower ones then only hold back the last step. */
function Progress({ scene, way: { card, needs } }: { scene: Scene; way: WayView }) {
  // Beside points, the card that wins would make 10 Gold read as 11.
  const inPoints = needs.some((need) => scene.view.players[0]?.stats?.some(({ name }) => name === need.name));
  const parts = needs
    .filter((need) => !needs.some((other) => other !== need && includes(other.name, need.name)))
    .filter(({ name }) => !inPoints || name !== scene.face(card).name);
  const total = sum(parts.map(({ want }) => want));
  return (
    <div class="dvorak-progress">
      <span class="dvorak-needs">{parts.map(({ name, want }) => `${want} × ${name}`).join(' + ')}</span>
      {scene.view.players.map((_, seat) => {
        const ready = needs.every(({ want, have }) => have[seat] === want);
        const held = sum(parts.map(({ have }) => have[seat] ?? 0));
        const have = ready ? total : Math.min(held, total - 1);
        const notes = needs.map(({ name, want, have }) => `${name}: ${have[seat]} of ${want}`);
        return (
          <Tip
            key={seat}
            class={classes('dvorak-step', seatClass(seat), ready && 'ready')}
            content={titled(scene.name(seat), ...notes)}
          >
            <i style={{ width: `${(100 * have) / total}%` }} />
            <SeatMark seat={seat} size={12} label={scene.name(seat)} />
            {have}/{total}
          </Tip>
        );
      })}
    </div>
  );
}

function includes(alternatives: string, name: string): boolean {
  return alternatives !== name && ` or ${alternatives} or `.includes(` or ${name} or `);
}
