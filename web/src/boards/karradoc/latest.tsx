import { classes, type GameEvent, seatClass } from '../../kit';
import type { Props } from './types';

const turnEnders = ['move', 'pass', 'stay', 'capture', 'repel', 'ward', 'return'];
const endsTurn = ({ kind, args: [roll = 0, value = 0, needed = 0] }: GameEvent) =>
  turnEnders.includes(kind) || (kind === 'strength' && roll + value < needed);

/** The latest turn's dice, and its last log lines. */
export function Latest({ view, events, fresh }: Props & { fresh: readonly GameEvent[] }) {
  const told = events.slice(-60).filter(({ kind, text }) => text && !['draw', 'ready', 'end'].includes(kind));
  const turn = told.slice(told.slice(0, -1).map(endsTurn).lastIndexOf(true) + 1);
  const number = view.turns_played + (turn.some(endsTurn) ? 0 : 1);
  const duel = turn.filter(({ kind }) => kind === 'duel').at(-1);
  const rolls = turn.flatMap((event) => {
    const { kind, seat, args } = event;
    if (kind === 'speed') return [{ event, seat, value: args[2], use: 'Speed' }];
    if (kind === 'strength') return [{ event, seat, value: args[0], use: 'Strength' }];
    if (event !== duel) return [];
    return [
      { event, seat, value: args[0], use: 'Attack' },
      { event, seat: 1 - seat, value: args[1], use: 'Defence' },
    ];
  });
  return (
    <>
      {rolls.length === 0 && <h2>{view.turns_played > 0 ? `Turn ${number}` : 'The armies face each other'}</h2>}
      {rolls.length > 0 && (
        <div class="karradoc-rolls">
          {rolls.map(({ event, seat, value, use }) => (
            <span key={`${event.step} ${use}`}>
              <EightSided seat={seat} value={value} rolling={fresh.includes(event)} />
              {use}
            </span>
          ))}
        </div>
      )}
      {turn.slice(rolls.length > 0 ? -1 : -3).map(({ step, kind, seat, text }) => (
        <p key={`${step} ${kind} ${seat}`}>{text}</p>
      ))}
    </>
  );
}

function EightSided({ seat, value, rolling }: { seat: number; value: number | undefined; rolling: boolean }) {
  return (
    <svg
      class={`kit-die ${seatClass(seat)}`}
      viewBox="0 0 100 100"
      width={52}
      height={52}
      role="img"
      aria-label={`${value}`}
    >
      <g class={classes(rolling && 'rolling')}>
        <path class="kit-die-side" d="M50 2l42 24v48L50 98L8 74V26z" />
        <path class="kit-die-top" d="M50 3l41 71H9z" />
        <text x="50" y="67" text-anchor="middle" style={{ fontSize: '44px' }}>
          {value}
        </text>
      </g>
    </svg>
  );
}
