import swords from 'game-icons/crossed-swords';
import { Eye } from 'lucide-preact';
import { Button, classes, type GameEvent, Icon, seatClass, titled } from '../../kit';
import { Field, Spot } from './field';
import { area, centre, isSlot, line } from './geometry';
import { Piece } from './piece';
import type { Turn } from './turn';
import { type Props, percent, withAction } from './types';
import type { PieceView } from './view.gen';
import { aboutPiece, pieceName } from './words';

type BattleProps = Props & { turn: Turn };

/** The board during play: the pieces, where they may go, and what has just happened. */
export function Battle(props: BattleProps) {
  const { view, seat, moves, events, turn } = props;
  const { threats } = turn;
  const turned = seat === 1;
  const { picked } = view;
  const pieces = view.players.flatMap((side, owner) => side.pieces.map((piece) => ({ piece, owner })));
  const studied = !picked && pieces.find(({ piece }) => piece.square === turn.pointed);
  const rival = seat === null ? 1 - view.active : 1 - seat;
  const places = turn.targets.filter((move) => move.detail?.action !== 'attack');
  const placeSquares = places.map((move) => move.detail?.square ?? 0);
  const path = picked?.attack ?? turn.shown?.detail?.path;
  const prospects = turn.aimed ? undefined : withAction(moves, 'speed')[0]?.detail?.prospects;

  return (
    <Field
      turned={turned}
      focus={
        moves.length === 0 || view.phase === 'defend' ? undefined : (picked?.square ?? placeSquares[places.length >> 1])
      }
      near={[...pieces.map(({ piece }) => piece.square), ...placeSquares.filter(isSlot)].flatMap((square) => {
        const pick = turn.touch(square);
        return pick ? [{ square, pick }] : [];
      })}
      tools={
        <Button small aria-pressed={threats} onClick={turn.toggleThreats}>
          <Eye size={16} aria-hidden />
          Threats
        </Button>
      }
    >
      {threats && (
        <path
          class={`karradoc-reach ${seatClass(rival)}`}
          d={area(view.players[rival]?.pieces.flatMap((piece) => piece.reach) ?? [], turned)}
        />
      )}
      {studied && <path class={`karradoc-reach ${seatClass(studied.owner)}`} d={area(studied.piece.reach, turned)} />}
      {view.phase !== 'defend' && <path class="karradoc-open" d={area(placeSquares, turned)} />}
      {!picked?.attack && <LastMove events={events} turned={turned} />}
      {picked && path && (
        <path
          class={classes('karradoc-path', (picked.attack || turn.shown?.detail?.odds) && 'attack')}
          d={line([picked.square, ...path], turned)}
        />
      )}
      {pieces.map(({ piece, owner }) => (
        <Soldier key={`${owner} ${piece.id}`} {...props} piece={piece} owner={owner} />
      ))}
      {places.map((move, i) => {
        const square = placeSquares[i] ?? 0;
        const exposed = turn.exposed.includes(square);
        return (
          <Spot
            key={square}
            square={square}
            turned={turned}
            class={classes('karradoc-place', move === turn.shown && 'shown', move.detail?.action)}
            label={exposed ? `${move.label}, within an enemy’s reach` : move.label}
            onPick={turn.touch(square)}
            onPoint={(pointed) => turn.point(pointed ? square : undefined)}
            skipTab={i > 0 && move.detail?.action === 'to'}
          >
            {exposed ? <path d="M0-5l5 5l-5 5l-5-5z" /> : <circle r={4} />}
          </Spot>
        );
      })}
      {prospects?.map(({ square, odds }) => {
        const { x, y } = centre(square, turned);
        return (
          <g key={square} class="karradoc-odds" transform={`translate(${x} ${y + 15})`}>
            <rect x={-15} y={-6} width={30} height={13} rx={6} />
            <text y={4}>{percent(odds)}</text>
          </g>
        );
      })}
    </Field>
  );
}

const noHover = matchMedia('(hover: none)');

function Soldier(props: BattleProps & { piece: PieceView; owner: number }) {
  const { view, seat, turn, piece, owner } = props;
  const { square, value, turns_left: turnsLeft, threat } = piece;
  const attack = turn.targets.find((move) => move.detail?.square === square);
  const struck = square === view.picked?.attack?.at(-1);
  const name = pieceName(props, owner, piece);
  return (
    <Spot
      square={square}
      turned={seat === 1}
      class="karradoc-soldier"
      label={attack?.label ?? name}
      onPick={turn.touch(square)}
      selected={square === view.picked?.square || (attack && attack === turn.aimed) || undefined}
      onPoint={(pointed) => turn.point(pointed ? square : undefined)}
      why={whyNot(props)}
      tip={
        // A resting mouse would keep a tip over the battle, so it reads the panel beside the board.
        noHover.matches && titled(name, aboutPiece(piece))
      }
    >
      <Piece seat={owner} value={value} />
      {(attack || struck) && <circle class="karradoc-sights" r={17} />}
      {(attack || struck) && <Badge kind="capture" />}
      {turn.threats && threat && !attack && !struck && <Badge kind={threat} text={threat === 'capture' ? '!' : '?'} />}
      {turnsLeft && <Badge kind="countdown" text={turnsLeft} />}
    </Spot>
  );
}

function whyNot({
  view,
  seat,
  moves,
  owner,
  piece,
}: BattleProps & { piece: PieceView; owner: number }): string | false {
  if (moves.length === 0 || seat === null || view.phase === 'defend' || view.phase === 'rescue') return false;
  const mine = view.players[seat];
  if (owner === seat) {
    if (view.picked?.speed) return 'The Die was rolled for the piece that you picked.';
    return mine?.pieces.some((other) => other.turns_left === 1)
      ? 'Your shielded piece must come back now.'
      : 'It has no move.';
  }
  const picked = mine?.pieces.find((other) => other.square === view.picked?.square);
  if (!picked || piece.turns_left) return false;
  if (picked.turns_left) return 'A piece cannot attack from a shield slot.';
  if (mine?.truce) return 'The Dragon Mage forbids you to attack this turn.';
  if (!mine?.hand.includes('capture')) return 'You have no Capture token.';
  if (piece.value > picked.value && !mine.hand.includes('die')) return 'It is too strong without a Die token.';
  return 'It is out of reach.';
}

function Badge({ kind, text }: { kind: string; text?: string | number }) {
  return (
    <g class={`karradoc-badge ${kind}`} transform="translate(10 -10)">
      <circle r={7} />
      {text === undefined ? <Icon path={swords} size={10} x={-5} y={-5} /> : <text y={3.6}>{text}</text>}
    </g>
  );
}

const journeys = ['move', 'attack', 'shield', 'repel'];

/** Traces the latest turn in which anything moved, and marks a capture. */
function LastMove({ events, turned }: { events: readonly GameEvent[]; turned: boolean }) {
  const recent = events.slice(-40);
  const step = recent.filter((event) => [...journeys, 'capture', 'return'].includes(event.kind)).at(-1)?.step;
  return recent.map(({ kind, seat, step: at, args: [from = 0, to = 0, , victim = 0] }) => {
    if (at !== step) return null;
    const key = `${at} ${kind}`;
    if (kind === 'return')
      return <path key={key} class={`karradoc-reach ${seatClass(seat)}`} d={area([from], turned)} />;
    if (kind !== 'capture' && !journeys.includes(kind)) return null;
    const [start, end] = [centre(from, turned), centre(to, turned)];
    return (
      <g key={key} class={`karradoc-trail ${seatClass(seat)}`}>
        <path d={line([from, to], turned)} />
        <circle cx={start.x} cy={start.y} r={6} />
        {kind === 'capture' && (
          <g transform={`translate(${end.x} ${end.y})`}>
            <path class="karradoc-burst" d={burst} />
            <g class="karradoc-fallen">
              <Piece seat={1 - seat} value={victim} />
            </g>
          </g>
        )}
      </g>
    );
  });
}

const burst = `M${Array.from({ length: 20 }, (_, i) => {
  const [radius, angle] = [i % 2 ? 15 : 24, (i * Math.PI) / 10];
  return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
}).join('L')}z`;
