import { EyeOff } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { capital, classes, Die, Icon, Pickable, SeatMark, seatClass, seatShape } from '../kit';
import { CardArt, CardBack, CardFace, hue } from './card';
import type { Size } from './geometry';
import { iconFor, Words } from './icons';
import { describeCounter, describePiece, faceOf, type Slot } from './model';
import { isMissing, picture } from './pictures';
import { type Handle, pickOf, px, useControls, useScene } from './scene';
import type { Back, Counter, Face, Piece } from './view.gen';

interface PieceProps {
  piece: Piece;
  size: Size;
  copies?: number;
  /** How many of the copies are picked. */
  chosen?: number;
  /** Whose zone it lies in, which colours a die. */
  seat?: number;
  roll?: number;
}

/** A piece as it lies on the table. */
export function PieceView({ piece, size, copies = 1, chosen = 0, seat, roll }: PieceProps) {
  const { table } = useScene();
  const { kind, owner } = piece;
  // A tap draws the table again, and must not draw every piece again.
  return useMemo(() => {
    const face = faceOf(table, piece.face);
    const flat = kind === 'card' || kind === 'tile';
    return (
      <span
        class={classes('tt-piece', `tt-${kind}`, seatClass(owner), piece.mark && 'marked', copies > 1 && 'several')}
        style={px({ width: size.w, height: size.h, '--side': Math.min(size.w, size.h) })}
      >
        {flat && (face ? <CardFace face={face} size={size} /> : <CardBack piece={piece} size={size} />)}
        {flat && face && piece.face_down && <FaceDown size={size} />}
        {flat && owner !== undefined && owner !== seat && <SeatMark class="tt-owner" seat={owner} size={14} />}
        {kind === 'die' && <DieView piece={piece} face={face} seat={owner ?? seat} roll={roll} />}
        {(kind === 'pawn' || kind === 'token') && <Marker piece={piece} face={face} />}
        {copies > 1 && <span class="tt-count">{chosen > 0 ? `${chosen} of ${copies}` : `×${copies}`}</span>}
        <Pips counters={piece.counters} named={flat} />
      </span>
    );
  }, [piece, size.w, size.h, copies, chosen, seat, roll]);
}

/** The counters that lie on a piece or a space. One without an icon has its name, or else only its initial. */
export function Pips({ counters, named }: { counters: readonly Counter[] | undefined; named?: boolean }) {
  const used = counters?.filter(({ value }) => value !== 0) ?? [];
  if (used.length === 0) return null;
  return (
    <span class="tt-pips">
      {used.map(({ label, icon, value, flag }) => {
        const known = iconFor(icon, label);
        return (
          <span key={label} style={{ color: known?.colour }}>
            {known ? <Icon path={known.path} size="1em" /> : <small>{capital(named ? label : label.charAt(0))}</small>}
            {!flag && value}
          </span>
        );
      })}
    </span>
  );
}

function DieView({ piece, face, seat, roll }: { piece: Piece; face?: Face; seat?: number; roll?: number }) {
  const side = face ? (piece.side ?? '') : '?';
  const icon = iconFor(side);
  const isNumber = /^-?\d{1,2}$/.test(side);
  const [y, most] = icon ? [83, 22] : [side.length > 2 ? 57 : 66, 54];
  return (
    <span class={classes('tt-fill', face?.type && 'tt-hued')} style={face?.type ? hue(face.colour) : undefined}>
      <Die size="100%" seat={seat} roll={roll} value={isNumber ? Number(side) : undefined}>
        {icon && <path d={icon.path} transform="translate(23 9) scale(.105)" />}
        {!isNumber && (
          <text
            x="50"
            y={y}
            text-anchor="middle"
            style={px({ fontSize: Math.min(most, 150 / Math.max(side.length, 1)) })}
          >
            {capital(side)}
          </text>
        )}
      </Die>
    </span>
  );
}

const pawn =
  'M50 5a17 17 0 0 1 11 30q7 2 7 6t-7 5q2 20 17 31q6 4 6 11v4q0 4-4 4H20q-4 0-4-4v-4q0-7 6-11q15-11 17-31q-7-1-7-5t7-6A17 17 0 0 1 50 5z';
const plainNames = /^(pawn|meeple|worker|disc|disk|stone|marker|piece|token|counter)s?$/i;

/** A pawn or a token, in its owner's colour and with their shape, or else in its own colour. */
function Marker({ piece: { kind, owner, back }, face }: { piece: Piece; face?: Face }) {
  const { table } = useScene();
  const name = face && !plainNames.test(face.name) ? face.name : '';
  const icon = iconFor(name);
  const [y, side] = kind === 'pawn' ? [72, 36] : [48, 54];
  const colour = owner === undefined ? (face?.colour ?? table.backs?.[back ?? '']?.colour) : undefined;
  const square = (units: number) => `translate(${50 - side / 2} ${y - side / 2}) scale(${side / units})`;
  return (
    <span class={classes('tt-fill', colour && 'tt-hued')} style={hue(colour)}>
      <svg viewBox="0 0 100 100" class={seatClass(owner)} aria-hidden="true">
        {kind === 'pawn' ? (
          <>
            <path class="tt-body" d={pawn} />
            <path class="tt-shine" d="M41 20a10 10 0 0 1 9-8" />
          </>
        ) : (
          <>
            <circle class="tt-edge" cx="50" cy="53" r="45" />
            <circle class="tt-body" cx="50" cy="48" r="45" />
            <circle class="tt-rim" cx="50" cy="48" r="37" />
          </>
        )}
        {icon && <path class="tt-sign" d={icon.path} transform={square(512)} />}
        {!icon && (name || !face) && (
          <text class="tt-sign" x="50" y={y + side * 0.27} text-anchor="middle" font-size={side * 0.75}>
            {face ? [...name].slice(0, kind === 'pawn' ? 1 : 2).join('') : '?'}
          </text>
        )}
        {owner !== undefined && face && !name && (
          <path class="tt-sign faint" d={seatShape(owner)} transform={`${square(24)} translate(4 4) scale(.667)`} />
        )}
      </svg>
      {kind === 'token' && face?.art && <CardArt face={face} />}
      {owner !== undefined && (name || !face) && <SeatMark class="tt-owner" seat={owner} size={11} />}
    </span>
  );
}

interface PieceButtonProps extends Omit<PieceProps, 'piece' | 'copies' | 'roll'> {
  slot: Slot;
  /** Its zone's, which a tap on a piece that cannot be picked falls to. */
  fallback?: Handle;
  why?: string | false;
  at?: { left: number; top: number };
  overlaps?: boolean;
}

export function PieceButton({ slot: { piece, places }, fallback, why, at, overlaps, ...rest }: PieceButtonProps) {
  const { table, names, rolls } = useScene();
  const controls = useControls();
  const handle = controls.piece(places) ?? (fallback && { onPick: fallback.onPick, quiet: true });
  return (
    <Pickable
      class={classes('tt-slot', `tt-of-${piece.kind}`, why && !handle && 'dim')}
      style={px(at)}
      data-places={places.join(' ')}
      data-overlaps={overlaps || undefined}
      label={describePiece(table, names, piece, places.length)}
      tip={<About piece={piece} scene={useScene()} />}
      why={why}
      {...pickOf(handle)}
    >
      <PieceView
        piece={piece}
        copies={places.length}
        chosen={handle?.chosen}
        roll={rolls.get(places[0] ?? '')}
        {...rest}
      />
    </Pickable>
  );
}

type SceneProp = { scene: ReturnType<typeof useScene> };

/** A piece enlarged. Tips are drawn outside the table, so the scene is handed to it. */
export function About({ piece, scene }: { piece: Piece } & SceneProp) {
  const face = faceOf(scene.table, piece.face);
  const back = scene.table.backs?.[piece.back ?? ''];
  const notes = [
    piece.side && `It shows ${piece.side}.`,
    piece.owner !== undefined && `It is ${scene.names[piece.owner]}’s.`,
    face && piece.face_down && 'It lies face down.',
    piece.mark && `${capital(piece.mark)}.`,
    ...(piece.counters ?? []).map(describeCounter),
  ];
  return (
    <>
      {face ? <AboutFace face={face} back={back} scene={scene} /> : <strong>A hidden {piece.kind}</strong>}
      {!face && back && <p>{back.name}</p>}
      {notes.map((note, n) => note && <p key={n}>{note}</p>)}
    </>
  );
}

export function AboutFace({ face, back, scene }: { face: Face; back?: Back } & SceneProp) {
  const { width = 63, height = 88 } = back ?? {};
  const url = face.picture && scene.url(face.picture);
  const printed = url && !isMissing(url);
  return (
    <>
      {printed ? (
        <img class="tt-enlarged" style={{ '--aspect': width / height }} alt={face.name} {...picture(url)} />
      ) : (
        <strong>{face.name}</strong>
      )}
      <div class={printed ? 'sr-only' : undefined}>
        {face.type && <p class="tt-soft">{face.type}</p>}
        {face.text && (
          <p>
            <Words text={face.text} />
          </p>
        )}
        {face.fields?.map(({ label, value }) => (
          <p key={label}>
            <span class="tt-soft">{label}</span> <Words text={value} />
          </p>
        ))}
      </div>
    </>
  );
}

/** Marks a piece whose face the viewer knows. A miniature has no room for the words. */
function FaceDown({ size }: { size: Size }) {
  return size.h < 52 ? <EyeOff class="tt-down-sign" size={15} aria-hidden /> : <span class="tt-down">face down</span>;
}
