import { classes, sum } from '../kit';
import { hue } from './card';
import type { Size } from './geometry';
import { Words } from './icons';
import { faceOf, slotsOf } from './model';
import { PieceView, Pips } from './piece';
import { px, useScene } from './scene';
import type { Face, Piece, Zone } from './view.gen';
import { Spot } from './zone';

interface SpaceProps {
  space: Zone;
  size: Size;
  at: { left: number; top: number };
  shade: number;
  title: boolean;
  /** A named space is a box with a heading and words. A stop, among routes, is only its name. */
  form: 'plain' | 'named' | 'stop';
  seat?: number;
}

/** One space of a board, with the pieces on it. */
export function Space({ space, size, at, shade, title, form, seat }: SpaceProps) {
  const { table, recent, rolls } = useScene();
  const face = faceOf(table, space.face);
  const heading = headingOf(space.label, size, form);
  const titleHeight = form === 'named' ? heading.height : 0;
  const pipsWidth = form === 'named' && space.counters?.some(({ value }) => value !== 0) ? 26 : 0;
  const slots = slotsOf(space, true);
  const free = Math.min(size.h, size.w) - titleHeight - 4;
  // Words leave room for a line of pieces, if there are any.
  const lines =
    form === 'named'
      ? Math.min(linesOf(face, size.w), Math.floor((free - (slots.length > 0 ? 20 : -2)) / lineHeight))
      : 0;
  const wordsHeight = Math.max(lines, 0) * lineHeight;
  const inner = { w: size.w - pipsWidth - 4, h: form === 'stop' ? size.h * 0.7 : free - wordsHeight };
  const { side, most } = packing(inner, slots.length);
  const shown = slots.slice(slots.length > most ? 1 - most : 0);
  const showing = shown.reduce((total, { places }) => total + places.length, 0);
  const hidden = (space.pieces?.length ?? 0) - showing;
  const style = {
    ...px({ ...at, width: size.w, height: size.h, paddingTop: titleHeight + wordsHeight, paddingRight: pipsWidth }),
    ...hue(space.colour ?? face?.colour),
  };
  return (
    <Spot
      zone={space}
      showing={showing}
      class={classes(
        'tt-space',
        `shade-${shade}`,
        recent.has(space.id) && 'recent',
        space.colour && 'coloured',
        face?.colour && 'hued',
        slots.length > 0 && 'taken',
      )}
      style={style}
    >
      {title && (
        <span class="tt-title" aria-hidden="true" style={form === 'plain' ? undefined : px(heading)}>
          <span>{space.label}</span>
        </span>
      )}
      {face && lines > 0 && (
        <span class="tt-rules" aria-hidden="true" style={{ top: `${titleHeight}px`, '--lines': lines }}>
          <Words text={wordsOf(face).join('\n')} />
        </span>
      )}
      {face && form === 'stop' && <Badges {...face} />}
      {shown.map(({ piece, places }) => (
        <span key={`${piece.face} ${piece.owner} ${places[0]}`} class="tt-on" data-places={places.join(' ')}>
          <PieceView
            piece={piece}
            size={sizeOn(piece, side)}
            copies={places.length}
            seat={seat}
            roll={rolls.get(places[0] ?? '')}
          />
          {piece.attached?.some(({ pieces }) => pieces?.length) && <span class="tt-count">+</span>}
        </span>
      ))}
      {hidden > 0 && <b class="tt-more">+{hidden}</b>}
      <Pips counters={space.counters} />
    </Spot>
  );
}

/** Of the words on a space, in pixels. */
const [lineHeight, letterWidth] = [11.5, 5.8];

/** The size of a space's name. A long one takes two lines before it becomes too small to read. */
function headingOf(label: string, { w, h }: Size, form: SpaceProps['form']) {
  const [readable, largest] = [10, 14];
  const fitting = (letters: number) => ((w - 4) * 1.75) / letters;
  const onOneLine = Math.min(fitting(label.length), form === 'stop' ? h * 0.42 : Math.max(h * 0.2, readable), largest);
  const longestWord = Math.max(...label.split(' ').map((word) => word.length));
  const onTwo = Math.min(
    fitting(Math.max(longestWord, label.length * 0.62)),
    h * (form === 'stop' ? 0.42 : 0.26),
    largest,
  );
  const wraps = onTwo > onOneLine && (onOneLine < readable || form === 'stop');
  const fontSize = wraps ? Math.min(onTwo, form === 'stop' ? largest : readable + 1) : onOneLine;
  return { fontSize, height: form === 'stop' ? h : Math.ceil(fontSize * (wraps ? 2.2 : 1.4)) };
}

/** What a space says besides its name: a line of its numbers, its text, and a line of its other columns. */
function wordsOf({ text = '', fields = [] }: Face): string[] {
  const facts = (badges: boolean) =>
    fields
      .filter(({ place }) => Boolean(place) === badges)
      .map(({ label, value }) => `${label}\u00a0${value}`)
      .join(', ');
  return [facts(true), text, facts(false)].filter(Boolean);
}

const linesOf = (face: Face | undefined, width: number) =>
  sum((face ? wordsOf(face) : []).map(({ length }) => Math.ceil((length * letterWidth) / (width - 6))));

/** The numbers of a stop, and a star for each column that it has ticked. Its tip names them. */
function Badges({ fields = [] }: Face) {
  const most = 3;
  const values = fields.flatMap(({ place, value }) => (place ? value : value === '✓' ? '★' : []));
  return (
    <span class="tt-marks" aria-hidden="true">
      {values.slice(0, most).map((value, i) => (
        <b key={i}>
          <Words text={value} />
        </b>
      ))}
    </span>
  );
}

const sizeOn = ({ kind }: Piece, side: number) => ({ w: kind === 'card' && side < 50 ? side * 0.8 : side, h: side });

/** The largest side at which some pieces fit in a space, and how many fit if they would be too small. */
function packing({ w, h }: Size, pieces: number) {
  const smallest = 14;
  let side = 0;
  for (let across = 1; across <= Math.max(pieces, 1); across++) {
    side = Math.max(side, Math.min(w / across, h / Math.ceil(Math.max(pieces, 1) / across)));
  }
  side = Math.floor(Math.max(side * (pieces > 1 ? 1 : 0.94), Math.min(smallest, h)));
  return { side, most: Math.max(2, Math.floor(w / side) * Math.floor(h / side)) };
}
