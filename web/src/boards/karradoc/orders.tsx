import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, count, Icon, listOf, useNewEvents } from '../../kit';
import { squareName } from './geometry';
import { Latest } from './latest';
import { LoosePiece } from './piece';
import { tokenIcons, tokenNames } from './tokens';
import type { Turn } from './turn';
import { type Move, type Props, percent, type TokenKind, withAction } from './types';
import { aboutPiece, pieceName } from './words';

type OrdersProps = Props & { turn: Turn };

/** What the choice in hand would do, or else the latest fighting.  */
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
      {view.phase === 'pick' && turn.pointed === undefined && !turn.threats && !turn.choosing && (
        <p class="karradoc-pointed karradoc-hint">Point at any piece to see how far it reaches.</p>
      )}
    </section>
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
      <LoosePiece seat={view.active} value={attacker} size={36} />
      <Icon path={tokenIcons.capture} size={22} />
      <LoosePiece seat={1 - view.active} value={defender} size={36} />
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
