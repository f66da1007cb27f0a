import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, classes, count, type GameEvent, Icon, listOf, Prompt, seatClass, useNewEvents } from '../../kit';
import { squareName } from './geometry';
import { LoosePiece } from './piece';
import { tokenIcons, tokenNames } from './tokens';
import type { Turn } from './turn';
import { type Move, type Props, percent, type TokenKind, withAction } from './types';

import { aboutPiece, pieceName } from './words';

type OrdersProps = Props & { turn: Turn };

/** What the choice in hand would do, or else the latest fighting. It also fills the prompt line. */
export function Orders(props: OrdersProps) {
  const { view, moves, turn, events } = props;
  const fresh = useNewEvents(events);
  const deciding = moves.length > 0;
  return (
    <section class="karradoc-orders karradoc-panel" aria-label="This turn">
      {deciding && view.phase === 'defend' ? (
        <Answers {...props} />
      ) : turn.choosing === 'rescue' ? (
        <Rescues {...props} />
      ) : turn.shown && view.picked ? (
        <Plan {...props} move={turn.shown} />
      ) : view.phase === 'over' ? (
        <>
          <h2>After {count(view.turns_played, 'turn')}</h2>
          <p>{events.at(-1)?.text}</p>
        </>
      ) : deciding && view.picked && !view.picked.speed ? (
        <Legend {...props} />
      ) : (
        <Latest {...props} fresh={fresh} />
      )}
      {turn.threats && !turn.shown && <ThreatKey {...props} />}
      {!turn.shown && <Pointed {...props} />}
      {deciding && <Buttons {...props} />}
    </section>
  );
}

function Buttons({ view, moves, play, turn }: OrdersProps) {
  const { aimed, choosing, putBack } = turn;
  const simple = (action: 'pass' | 'stay' | 'speed' | 'yield', label?: string) =>
    withAction(moves, action).map((move) => (
      <Button key={action} onClick={() => play(move.move)}>
        {label ?? move.label}
      </Button>
    ));
  const odds = aimed?.detail?.odds;
  const text =
    (aimed &&
      `${aimed.label}?${odds && odds.faces < odds.of ? ` The roll succeeds ${percent(odds)} of the time.` : ''}`) ||
    (choosing === 'rescue' && 'Pick a piece to bring back.') ||
    (choosing === 'shield' && 'Pick a shield slot at the side of the board.') ||
    (turn.withMage && 'Move your piece. The Dragon Mage goes with the move.');
  return (
    <Prompt text={text} answering={view.phase === 'defend'}>
      {aimed && (
        <Button kind="primary" onClick={() => play(aimed.move)}>
          {aimed.detail?.action === 'attack' ? 'Attack' : 'Confirm'}
        </Button>
      )}
      {!aimed && simple('speed', 'Die for speed')}
      {putBack && <Button onClick={putBack}>Put it back</Button>}
      {view.phase === 'pick' && withAction(moves, 'rescue').length > 0 && (
        <Button aria-pressed={choosing === 'rescue'} onClick={() => turn.choose(choosing ? undefined : 'rescue')}>
          Rescue
        </Button>
      )}
      {simple('pass')}
      {simple('stay', 'End the turn')}
      {simple('yield')}
    </Prompt>
  );
}

function Line({ kind, children }: { kind: TokenKind; children: ComponentChildren }) {
  return (
    <p class="karradoc-line">
      <Icon path={tokenIcons[kind]} size={20} />
      <span>{children}</span>
    </p>
  );
}

function ThreatKey({ view, seat, players }: OrdersProps) {
  return (
    <p class="karradoc-pointed">
      Shaded squares are within {players[1 - (seat ?? view.active)]?.name}’s reach. A piece marked <b>!</b> can be
      attacked, and one marked <b>?</b> only with a Die.
    </p>
  );
}

/** The piece under the mouse or in focus. */
function Pointed(props: OrdersProps) {
  return props.view.players.map(({ pieces }, owner) => {
    const piece = pieces.find(({ square }) => square === props.turn.pointed);
    return (
      piece && (
        <p key={owner} class="karradoc-pointed">
          <b>{pieceName(props, owner, piece)}.</b> {aboutPiece(piece)}
        </p>
      )
    );
  });
}

/** The picked piece against the one on a square, if there is one. */
function FaceOff({ view, square }: { view: Props['view']; square: number | undefined }) {
  const valueOn = (seat: number, at: number | undefined) =>
    view.players[seat]?.pieces.find((piece) => piece.square === at)?.value;
  const [attacker, defender] = [valueOn(view.active, view.picked?.square), valueOn(1 - view.active, square)];
  if (!attacker || !defender) return null;
  return (
    <div class="karradoc-face-off">
      <LoosePiece seat={view.active} value={attacker} size={52} />
      <Icon path={tokenIcons.capture} size={28} />
      <LoosePiece seat={1 - view.active} value={defender} size={52} />
    </div>
  );
}

function Plan({ view, move, turn }: OrdersProps & { move: Move }) {
  const { path = [], tokens = [], odds, square = 0 } = move.detail ?? {};
  const canBeAnswered = (view.players[1 - view.active]?.hand_size ?? 0) > 0;
  return (
    <>
      <FaceOff view={view} square={square} />
      <h2>{move.label}</h2>
      <p>
        {path.length > 0 && `${count(path.length, 'step')}. `}
        {tokens.length > 0 ? `Costs ${listOf(tokens.map((kind) => `a ${tokenNames[kind]}`))}.` : 'Costs no token.'}
      </p>
      {odds && (
        <Line kind="capture">
          <b>{percent(odds)}</b> to be strong enough
          {odds.faces < odds.of && ` (${odds.faces} of ${odds.of} faces)`}.
          {canBeAnswered && ' If a Die answers it, the duel is 50%. A Shield or the Dragon Mage stops it.'}
        </Line>
      )}
      {turn.exposed.includes(square) && <p class="karradoc-warning">An enemy can attack it there.</p>}
    </>
  );
}

function Legend({ view, moves, turn }: OrdersProps) {
  const [speed] = withAction(moves, 'speed');
  return (
    <>
      <h2>Pick a square{withAction(moves, 'attack').length > 0 && ', or a ringed enemy'}</h2>
      {turn.targets.some((move) => turn.exposed.includes(move.detail?.square ?? -1)) && (
        <p>A red diamond marks where an enemy could take this piece without a Die.</p>
      )}
      {speed && (
        <Line kind="die">
          A Die adds {Math.min(...view.die)} to {Math.max(...view.die)} steps.
          {speed.detail?.prospects && ' The board shows its odds of reaching each enemy.'}
        </Line>
      )}
      {turn.toggleMage && <Line kind="mage">Pick the Dragon Mage to play it with this move.</Line>}
    </>
  );
}

function Answers({ view, moves, turn }: OrdersProps) {
  const [duel] = withAction(moves, 'duel');
  const has = (action: 'shield' | 'mage') => withAction(moves, action).length > 0;
  return (
    <>
      <FaceOff view={view} square={view.picked?.attack?.at(-1)} />
      <h2>{turn.shown?.label ?? 'You are attacked'}</h2>
      {duel && (
        <Line kind="die">
          <b>Die:</b> 50% to send the attacker home to {squareName(duel.detail?.square ?? 0)}.
        </Line>
      )}
      {has('shield') && (
        <Line kind="shield">
          <b>Shield:</b> escape to a slot, and give up the square.
        </Line>
      )}
      {has('mage') && (
        <Line kind="mage">
          <b>Dragon Mage:</b> stop this attack, and any next turn.
        </Line>
      )}
      {moves.length === 1 && (
        <p>None of your tokens can answer it. You are asked all the same, so that your hand stays secret.</p>
      )}
    </>
  );
}

function Rescues({ view, moves, play }: OrdersProps) {
  const choices = useRef<HTMLDivElement>(null);
  // On a phone they lie below the board.
  useEffect(() => void choices.current?.scrollIntoView({ block: 'nearest' }), []);
  const rescues = withAction(moves, 'rescue');
  const captured = [...new Set(rescues.map((move) => move.detail?.values?.[0]))];
  return (
    <>
      <h2>Bring back a piece, or a lesser one</h2>
      <div ref={choices} class="karradoc-rescues">
        {captured.map((value) => (
          <div key={value}>
            For a {value}
            {rescues
              .filter((move) => move.detail?.values?.[0] === value)
              .map((move) => (
                <Button key={move.move} small aria-label={move.label} onClick={() => play(move.move)}>
                  <LoosePiece seat={view.active} value={move.detail?.values?.[1] ?? 0} size={24} />
                </Button>
              ))}
          </div>
        ))}
      </div>
    </>
  );
}

const turnEnders = ['move', 'pass', 'stay', 'capture', 'repel', 'ward', 'return'];
const endsTurn = ({ kind, args: [roll = 0, value = 0, needed = 0] }: GameEvent) =>
  turnEnders.includes(kind) || (kind === 'strength' && roll + value < needed);

/** The latest turn's dice, and its last words. */
function Latest({ view, events, fresh }: Props & { fresh: readonly GameEvent[] }) {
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
      {turn.slice(rolls.length > 0 ? -1 : -2).map(({ step, kind, seat, text }) => (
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
