import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button, capital, count, Icon, listOf, useNewEvents } from '../../kit';
import { squareName } from './geometry';
import { Latest } from './latest';
import { LoosePiece } from './piece';
import { aboutToken, anExtra, aToken, tokenIcons, tokenName } from './tokens';
import type { Turn } from './turn';
import { type Move, type Props, percent, type TokenKind, withAction } from './types';
import { aboutPiece, pieceName } from './words';

type TurnPanelProps = Props & { turn: Turn };

/** What the move being chosen would do, or else what happened in the latest turn. */
export function TurnPanel(props: TurnPanelProps) {
  const { view, moves, turn, events } = props;
  const fresh = useNewEvents(events);
  const deciding = moves.length > 0;
  return (
    <section class="karradoc-turn karradoc-panel" aria-label="This turn">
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

function ThreatKey({ view, seat, players }: TurnPanelProps) {
  return (
    <p class="karradoc-pointed">
      Shaded squares are within {players[1 - (seat ?? view.active)]?.name}’s reach. A piece marked <b>!</b> can be
      attacked, and one marked <b>?</b> only with {anExtra(view)}.
    </p>
  );
}

/** The piece under the mouse or in focus. */
function Pointed(props: TurnPanelProps) {
  return props.view.players.map(({ pieces }, owner) => {
    const piece = pieces.find(({ square }) => square === props.turn.pointed);
    return (
      piece && (
        <p key={owner} class="karradoc-pointed">
          <b>{pieceName(props, owner, piece)}.</b> {aboutPiece(piece, props.view)}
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

function Plan({ view, move, turn }: TurnPanelProps & { move: Move }) {
  const { path = [], tokens: usual = [], boost, odds, square = 0 } = move.detail ?? {};
  const tokens = boost ? [...usual, boost] : usual;
  const canBeAnswered = (view.players[1 - view.active]?.hand_size ?? 0) > 0;
  return (
    <>
      <FaceOff view={view} square={square} />
      <h2>{move.label}</h2>
      <p>
        {path.length > 0 && `${count(path.length, 'step')}. `}
        {tokens.length > 0 ? `Costs ${listOf(tokens.map((kind) => aToken(kind, view)))}.` : 'Costs no token.'}
      </p>
      {odds && (
        <Line kind="capture">
          <b>{percent(odds)}</b> to be strong enough
          {odds.faces < odds.of && ` (${odds.faces} of ${odds.of} faces)`}.
          {canBeAnswered &&
            ` If ${aToken('die', view)} answers it, the duel is 50%. ${capital(aToken('shield', view))} or the ${tokenName('mage', view)} stops it.`}
        </Line>
      )}
      {turn.exposed.includes(square) && <p class="karradoc-warning">An enemy can attack it there.</p>}
    </>
  );
}

function Legend({ view, moves, turn }: TurnPanelProps) {
  const speeds = withAction(moves, 'speed');
  const speed = speeds.find(({ detail }) => !detail?.boost);
  return (
    <>
      <h2>Pick a square{withAction(moves, 'attack').length > 0 && ', or a ringed enemy'}</h2>
      {turn.targets.some((move) => turn.exposed.includes(move.detail?.square ?? -1)) && (
        <p>A red diamond marks where an enemy could take this piece without {anExtra(view)}.</p>
      )}
      {speed && (
        <Line kind="die">
          {capital(aToken('die', view))} adds {Math.min(...view.die)} to {Math.max(...view.die)} steps.
          {speed.detail?.prospects && ' The board shows its odds of reaching each enemy.'}
        </Line>
      )}
      {speeds.map(
        ({ detail }) =>
          detail?.boost && (
            <p key={detail.boost}>
              <b>{tokenName(detail.boost, view)}:</b> {aboutToken(detail.boost, view)}
            </p>
          ),
      )}
      {turn.toggleMage && <Line kind="mage">Pick the {tokenName('mage', view)} to play it with this move.</Line>}
    </>
  );
}

function Answers({ view, moves, turn }: TurnPanelProps) {
  const [duel] = withAction(moves, 'duel');
  const has = (action: 'shield' | 'mage') => withAction(moves, action).length > 0;
  return (
    <>
      <FaceOff view={view} square={view.picked?.attack?.at(-1)} />
      <h2>{turn.shown?.label ?? 'You are attacked'}</h2>
      {duel && (
        <Line kind="die">
          <b>{tokenName('die', view)}:</b> 50% to send the attacker home to{' '}
          {squareName(duel.detail?.square ?? 0, view.board_size)}.
        </Line>
      )}
      {has('shield') && (
        <Line kind="shield">
          <b>{tokenName('shield', view)}:</b> escape to a slot, and give up the square.
        </Line>
      )}
      {has('mage') && (
        <Line kind="mage">
          <b>{tokenName('mage', view)}:</b> stop this attack, and any next turn.
        </Line>
      )}
      {moves.length === 1 && (
        <p>None of your tokens can answer it. You are asked all the same, so that your hand stays secret.</p>
      )}
    </>
  );
}

function Rescues({ view, moves, play }: TurnPanelProps) {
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
