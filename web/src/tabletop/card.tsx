import { classes, Icon } from '../kit';
import type { Size } from './geometry';
import { iconFor, Words } from './icons';
import { plain, playingCard } from './model';
import { isMissing, picture } from './pictures';
import { px, useScene } from './scene';
import type { Face, Piece } from './view.gen';

/** Under this width the print cannot be read, and the page sets a card's name and badges itself. */
const printedFrom = 92;

/** The style that gives a piece a colour, and letters that can be read on it. */
export function hue(colour: string | undefined) {
  if (!colour || !/^#[0-9a-f]{6}$/i.test(colour)) return undefined;
  const linear = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
  return { '--hue': colour, '--on-hue': luminance > 0.179 ? '#000' : '#fff' };
}

export function CardFace({ face, size }: { face: Face; size: Size }) {
  const { url } = useScene();
  const usual = playingCard(face);
  if (usual && (!face.art || isMissing(url(face.art)))) return <PlayingCard {...usual} />;
  const print = face.small ?? face.picture;
  const printed = print && Math.min(size.w, size.h) >= (face.small ? printedFrom : 0) && !isMissing(url(print));
  const badge = (place: string) =>
    face.fields
      ?.filter((field) => field.place === place)
      .map(({ label, value }) => (
        <b key={label} class={`tt-badge ${place}`}>
          {place === 'bottom' && <Label text={label} />}
          <Words text={value} />
        </b>
      ));
  const icon = iconFor(face.name, face.type);
  const hasArt = face.art && !isMissing(url(face.art));
  const tiny = size.h < 52;
  const text = textOf(face);
  // The art gives way to the text, as long as enough of that fits to be worth reading.
  const hasText = !tiny && text !== '' && shareThatFits(face, text, size) >= (hasArt || icon ? 0.5 : 0.25);
  const pictured = !tiny && !hasText;
  const longest = Math.max(...face.name.split(/[\s-]/).map((word) => word.length));
  const fontSize = Math.max(
    8,
    Math.min(
      size.w / 5.6,
      size.h / (hasText ? 6.4 : 3.6),
      (size.w - 6) * Math.min(1.5 / longest, 3.9 / face.name.length),
      15,
    ),
  );
  return (
    <>
      <span class={classes('tt-face', tiny && 'tiny')} style={hue(face.colour)} aria-hidden="true">
        <span class="tt-name" style={px({ fontSize })}>
          {face.name}
        </span>
        <span class="tt-panel">
          {hasText && (
            <span class="tt-text">
              <Words text={text} />
            </span>
          )}
          {pictured && hasArt && !printed && <CardArt face={face} />}
          {pictured && !hasArt && icon && <Icon class="tt-emblem" path={icon.path} size="100%" />}
          {pictured && !hasArt && !icon && <span class="tt-emblem plain" />}
          <span class="tt-badges">
            {badge('left')}
            {badge('bottom')}
            {badge('right')}
          </span>
        </span>
      </span>
      {printed && <img class="tt-print" alt="" {...picture(url(print))} />}
    </>
  );
}

/** A face's text, and its fields that are no badges. */
function textOf({ text, fields = [] }: Face): string {
  const lines = fields.filter(({ place }) => !place).map(({ label, value }) => `${label}: ${value}`);
  return [text, ...lines].filter(Boolean).join(' · ');
}

/** Estimates how much of a text has room between a face's name and its badges. */
function shareThatFits({ fields }: Face, text: string, { w, h }: Size): number {
  const [name, badges, lineHeight, letterWidth] = [24, fields?.some(({ place }) => place) ? 18 : 0, 10.5, 5.2];
  const letters = plain(text.replace(/\{[^{}]+\}/g, 'xx')).length;
  return (Math.floor((h - name - badges) / lineHeight) * Math.floor((w - 10) / letterWidth)) / letters;
}

function Label({ text }: { text: string }) {
  const icon = iconFor(text);
  return icon ? <Icon path={icon.path} size="0.9em" /> : <small>{text.charAt(0)}</small>;
}

export function CardArt({ face }: { face: Face }) {
  const src = useScene().url(face.art ?? '');
  return isMissing(src) ? null : <img class="tt-art" alt="" {...picture(src)} />;
}

function PlayingCard({ rank, suit }: { rank: string; suit: string }) {
  const pip = iconFor(suit)?.path ?? '';
  const court = iconFor({ K: 'crown', Q: 'crown', J: 'sword' }[rank])?.path;
  return (
    <svg class={`tt-playing ${suit}`} viewBox="0 0 63 88" preserveAspectRatio="xMinYMin slice" aria-hidden="true">
      <text x="13" y="20" text-anchor="middle" letter-spacing="-1.5">
        {rank}
      </text>
      <path d={pip} transform="translate(5 23) scale(.031)" />
      {court && <path class="tt-court" d={court} transform="translate(30 20) scale(.047)" />}
      <path d={pip} transform="translate(22 44) scale(.074)" />
    </svg>
  );
}

export function CardBack({ piece, size }: { piece: Piece; size: Size }) {
  const { table, url } = useScene();
  const back = table.backs?.[piece.back ?? ''];
  const src = back?.picture && size.h > 52 && url(back.picture);
  return (
    <>
      <span class="tt-back" style={hue(back?.colour)} />
      {src && !isMissing(src) && <img class="tt-print" alt="" {...picture(src)} />}
    </>
  );
}
