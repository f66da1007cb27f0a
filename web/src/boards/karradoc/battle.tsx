import swords from 'game-icons/crossed-swords';
import { Eye } from 'lucide-preact';
import { Button, classes, type GameEvent, Icon, seatClass, titled } from '../../kit';
import { Field, Square } from './field';
import { area, centre, isSlot, type Layout, layoutFor, line } from './geometry';
import { Piece } from './piece';
import { aToken, hasBoosts, tokenName } from './tokens';
import type { Turn } from './turn';
import { type Move, type Props, percent, withAction } from './types';
import type { PieceView } from './view.gen';
import { aboutPiece, pieceName } from './words';

type BattleProps = Props & { turn: Turn };

/** The board during play: the pieces, where they may go, and what has just happened. */
export function Battle(props: BattleProps) {
  const { view, seat, moves, events, turn } = props;
  const { threats } = turn;
  const layout = layoutFor(view, seat);
  const { picked } = view;
  const pieces = view.players.flatMap((side, owner) => side.pieces.map((piece) => ({ piece, owner })));
  const inspected = !picked && pieces.find(({ piece }) => piece.square === turn.pointed);
  const rival = seat === null ? 1 - view.active : 1 - seat;
  const places = turn.targets.filter((move) => move.detail?.action !== 'attack');
  const placeSquares = places.map((move) => move.detail?.square ?? 0);
  const path = picked?.attack ?? turn.shown?.detail?.path;
  const prospects = turn.aimed ? undefined : bestProspects(moves);

  return (
    <Field
      layout={layout}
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
          d={area(view.players[rival]?.pieces.flatMap((piece) => piece.reach) ?? [], layout)}
        />
      )}
      {inspected && (
        <path class={`karradoc-reach ${seatClass(inspected.owner)}`} d={area(inspected.piece.reach, layout)} />
      )}
      {view.phase !== 'defend' && <path class="karradoc-open" d={area(placeSquares, layout)} />}
      {!picked?.attack && <LastMove events={events} layout={layout} />}
      {picked && path && (
        <path
          class={classes('karradoc-path', (picked.attack || turn.shown?.detail?.odds) && 'attack')}
          d={line([picked.square, ...path], layout)}
        />
      )}
      {pieces.map(({ piece, owner }) => (
        <PieceOnBoard key={`${owner} ${piece.id}`} {...props} piece={piece} owner={owner} />
      ))}
      {places.map((move, i) => {
        const square = placeSquares[i] ?? 0;
        const exposed = turn.exposed.includes(square);
        return (
          <Square
            key={square}
            square={square}
            layout={layout}
            class={classes('karradoc-place', move === turn.shown && 'shown', move.detail?.action)}
            label={exposed ? `${move.label}, within an enemy’s reach` : move.label}
            onPick={turn.touch(square)}
            onPoint={(pointed) => turn.point(pointed ? square : undefined)}
            skipTab={i > 0 && move.detail?.action === 'to'}
          >
            {exposed ? <path d="M0-5l5 5l-5 5l-5-5z" /> : <circle r={4} />}
          </Square>
        );
      })}
      {prospects?.map(({ square, odds }) => {
        const { x, y } = centre(square, layout);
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

/** Each enemy that a token for speed may bring within reach, with the best odds. */
function bestProspects(moves: readonly Move[]) {
  const all = withAction(moves, 'speed').flatMap((move) => move.detail?.prospects ?? []);
  all.sort((a, b) => a.odds.faces / a.odds.of - b.odds.faces / b.odds.of);
  return [...new Map(all.map((prospect) => [prospect.square, prospect])).values()];
}

const noHover = matchMedia('(hover: none)');

function PieceOnBoard(props: BattleProps & { piece: PieceView; owner: number }) {
  const { view, seat, turn, piece, owner } = props;
  const { square, value, turns_left: turnsLeft, threat } = piece;
  const attack = turn.targetOn(square);
  const struck = square === view.picked?.attack?.at(-1);
  const name = pieceName(props, owner, piece);
  return (
    <Square
      square={square}
      layout={layoutFor(view, seat)}
      class="karradoc-soldier"
      label={attack?.label ?? name}
      onPick={turn.touch(square)}
      selected={square === view.picked?.square || (attack && attack === turn.aimed) || undefined}
      onPoint={(pointed) => turn.point(pointed ? square : undefined)}
      why={whyNot(props)}
      tip={
        // A resting mouse would keep a tip over the battle, so it reads the panel beside the board.
        noHover.matches && titled(name, aboutPiece(piece, view))
      }
    >
      <Piece seat={owner} value={value} />
      {(attack || struck) && <circle class="karradoc-sights" r={17} />}
      {(attack || struck) && <Badge kind="capture" />}
      {turn.threats && threat && !attack && !struck && <Badge kind={threat} text={threat === 'capture' ? '!' : '?'} />}
      {turnsLeft && <Badge kind="countdown" text={turnsLeft} />}
    </Square>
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
    if (view.picked?.speed) return 'A token has added steps to the piece that you picked.';
    return mine?.pieces.some((other) => other.turns_left === 1)
      ? 'Your shielded piece must come back now.'
      : 'It has no move.';
  }
  const picked = mine?.pieces.find((other) => other.square === view.picked?.square);
  if (!picked || piece.turns_left) return false;
  if (picked.turns_left) return 'A piece cannot attack from a shield slot.';
  if (mine?.truce) return `The ${tokenName('mage', view)} forbids you to attack this turn.`;
  if (!mine?.hand.includes('capture')) return `You have no ${tokenName('capture', view)} token.`;
  if (piece.value > picked.value && !mine.hand.includes('die')) {
    return hasBoosts(view)
      ? 'It is too strong for your tokens, or out of reach.'
      : `It is too strong without ${aToken('die', view)} token.`;
  }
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

const movements = ['move', 'attack', 'shield', 'repel'];

/** Traces the latest turn in which anything moved, and marks a capture. */
function LastMove({ events, layout }: { events: readonly GameEvent[]; layout: Layout }) {
  const recent = events.slice(-40);
  const step = recent.filter((event) => [...movements, 'capture', 'return'].includes(event.kind)).at(-1)?.step;
  return recent.map(({ kind, seat, step: at, args: [from = 0, to = 0, , victim = 0] }) => {
    if (at !== step) return null;
    const key = `${at} ${kind}`;
    if (kind === 'return')
      return <path key={key} class={`karradoc-reach ${seatClass(seat)}`} d={area([from], layout)} />;
    if (kind !== 'capture' && !movements.includes(kind)) return null;
    const [start, end] = [centre(from, layout), centre(to, layout)];
    return (
      <g key={key} class={`karradoc-trail ${seatClass(seat)}`}>
        <path d={line([from, to], layout)} />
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
