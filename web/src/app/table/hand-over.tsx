import { useState } from 'preact/hooks';
import { Button, SeatName } from '../../kit';
import type { HandOver as HandOverRequest, Table } from '../api.gen';
import { botLevels } from '../setup/seats';

/** The host gives away a seat that is open, a bot's, or an absent player's. */
export function HandOver({ table, give }: { table: Table; give(request: HandOverRequest): void }) {
  const seats = [...table.seats.entries()].filter(
    ([seat, { connected, bot, open }]) => !table.yours.includes(seat) && (bot || open || !connected),
  );
  if (seats.length === 0) return null;
  return (
    <div class="table-group">
      <h3>Hand a seat over</h3>
      {seats.map(([seat, player]) => (
        <HandOverRow key={seat} seat={seat} name={player.name} bots={!table.manual} give={(to) => give({ seat, to })} />
      ))}
    </div>
  );
}

interface RowProps {
  seat: number;
  name: string;
  bots: boolean;
  give(to: string): void;
}

function HandOverRow({ seat, name, bots, give }: RowProps) {
  const [to, setTo] = useState(bots ? 'bot:normal' : 'open');
  return (
    <div class="app-row wrap">
      <span class="app-grow table-hand-over">
        <SeatName seat={seat} name={name} />
      </span>
      <select
        aria-label={`Who takes over from ${name}`}
        value={to}
        onChange={(event) => setTo(event.currentTarget.value)}
      >
        <option value="open">A newcomer</option>
        {bots &&
          Object.entries(botLevels).map(([kind, label]) => (
            <option key={kind} value={kind}>
              {label}
            </option>
          ))}
      </select>
      <Button aria-label={`Hand over the seat of ${name}`} onClick={() => give(to)}>
        Hand over
      </Button>
    </div>
  );
}
