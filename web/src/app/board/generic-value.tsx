import { Card, CardBack, classes, Die, type Player, SeatName } from '../../kit';
import { humanize } from '../shell/text';
import { Grid, isGrid } from './generic-grid';

const dieNames = /(^|_)(die|dice|rolls?|rolled)$/;
const cardNames = /(^|_)(cards?|hands?)$/;
const seatNames = /(^|_)(seat|winner|dealer|leader|decider|owner)$/;
const longestWord = 24;
/** More fields than this are set as a list of small rows. */
const mostInLarge = 3;
const hiddenCard = /^(face down|hidden|\?|)$/i;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

interface ValueProps {
  name: string;
  value: unknown;
  players: readonly Player[];
}

/** Any part of a view, drawn as what its name and its type suggest. */
export function Value({ name, value, players }: ValueProps) {
  if (isGrid(value) && !dieNames.test(name) && !cardNames.test(name)) return <Grid rows={value} />;
  if (Array.isArray(value) && value.length > 0) {
    return (
      <div class="generic-list">
        {value.map((item, i) => (
          <Value key={i} name={name} value={item} players={players} />
        ))}
      </div>
    );
  }
  if (isRecord(value)) return <Fields fields={Object.entries(value)} players={players} />;
  if (typeof value === 'boolean') return <span class="generic-word">{value ? 'Yes' : 'No'}</span>;
  if (typeof value === 'number') {
    if (dieNames.test(name) && value >= 1 && value <= 6) return <Die value={value} size={48} label={`A ${value}`} />;
    if (!seatNames.test(name)) return <span class="generic-number">{Math.round(value * 100) / 100}</span>;
    if (players[value]) return <SeatName seat={value} name={players[value].name} />;
  }
  if (typeof value === 'string') {
    if (cardNames.test(name)) {
      return hiddenCard.test(value) ? (
        <CardBack />
      ) : (
        <Card title={value} art={<b aria-hidden="true">{[...value][0]}</b>} />
      );
    }
    if (value) return <span class={value.length > longestWord ? 'generic-sentence' : 'generic-word'}>{value}</span>;
  }
  return <span class="app-soft">None</span>;
}

export function Fields({ fields, players }: { fields: [string, unknown][]; players: readonly Player[] }) {
  if (fields.length === 0) return null;
  return (
    <dl class={classes('generic-fields', fields.length > mostInLarge && 'many')}>
      {fields.map(([name, value]) => (
        <div key={name}>
          <dt class="generic-label">{humanize(name)}</dt>
          <dd>
            <Value name={name} value={value} players={players} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
