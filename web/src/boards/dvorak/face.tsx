import { Card, classes, count, Icon } from '../../kit';
import './face.css';
import { pictureOf } from './pictures';
import type { StatView } from './view.gen';

/** What is printed on a card. */
export interface Printed {
  readonly name: string;
  readonly type: string;
  readonly kinds?: readonly string[];
  readonly picture?: string;
  readonly text?: string;
  readonly flavour?: string;
  readonly copies?: number;
  /** What the rules do with it, as a sentence. */
  readonly effects?: string;
}

const kindHues = ['#2f7f86', '#7a55a8', '#a8662a', '#a84a7c', '#55792f'];

/** Actions are red, titles gold and Things blue. A Thing of a kind has that kind's hue in every deck. */
export function hueOf({ type, kinds }: Printed): string {
  if (type !== 'Thing') return type === 'Title' ? '#c2921f' : '#b5442e';
  const hash = [...(kinds?.[0] ?? '')].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (hash && kindHues[hash % kindHues.length]) || '#3a67a5';
}

export function typeLine({ type, kinds }: Printed): string {
  return [type, ...(kinds ?? [])].join(' · ');
}

/** A name as it follows a possessive, or where room is short. */
export function withoutArticle(name: string): string {
  return name.replace(/^(The|A) /, '');
}

/** A whole card. The longer its words, the smaller its picture. */
export function Face({ face, copies }: { face: Printed; copies?: number }) {
  const letters = ((face.text || face.effects)?.length ?? 0) + 2 * face.name.length;
  return (
    <Card
      class={classes('dvorak-face', letters > 105 && 'wordy', letters > 160 && 'packed')}
      title={face.name}
      corner={copies && copies > 1 ? `×${copies}` : undefined}
      art={<Icon path={pictureOf(face)} size="100%" />}
      kind={typeLine(face)}
      hue={hueOf(face)}
    >
      {face.text || face.effects}
    </Card>
  );
}

/** A card's picture on its painted ground, inside a piece with the class kit-print. */
export function Picture({ face }: { face: Printed }) {
  return (
    <span class="dvorak-picture">
      <Icon path={pictureOf(face)} />
    </span>
  );
}

interface TileProps {
  face: Printed;
  copies?: number;
  counters?: number;
  stats?: readonly StatView[];
}

/** A card's picture and name, for where a whole card has no room. */
export function Tile({ face, copies = 1, counters = 0, stats = [] }: TileProps) {
  return (
    <span class={classes('dvorak-tile kit-print', copies > 1 && 'piled')} style={{ '--card-hue': hueOf(face) }}>
      <Picture face={face} />
      <span class="dvorak-tile-name">{withoutArticle(face.name)}</span>
      {stats.length > 0 && (
        <b class="dvorak-stats">{stats.map(({ name, value }) => `${value}\u00a0${[...name][0]}`).join(' ')}</b>
      )}
      {copies > 1 && <b class="dvorak-copies">×{copies}</b>}
      {counters > 0 && <b class="dvorak-counters">{counters}</b>}
    </span>
  );
}

/** A card in words, for a tip. */
export function About({ face, notes = [] }: { face: Printed; notes?: readonly string[] }) {
  return (
    <>
      <strong>{face.name}</strong>
      <span class="dvorak-note">
        {typeLine(face)}
        {face.copies ? `, ${count(face.copies, 'copy', 'copies')} in the deck` : ''}
      </span>
      {face.text}
      {face.effects && <span class="dvorak-note">Plays as: {face.effects}</span>}
      {face.flavour && <i class="dvorak-note">{face.flavour}</i>}
      {notes.map((note) => (
        <b key={note} class="dvorak-note">
          {note}
        </b>
      ))}
    </>
  );
}
