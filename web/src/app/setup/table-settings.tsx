import { count } from '../../kit';
import type { SettingsChange, TableSettings } from '../api.gen';

/** How long a bot takes over a decision, in milliseconds. */
export const paces = { Slow: 1500, Normal: 700, Fast: 200, Instant: 0 } as const;
const timeLimits = [0, 15, 30, 60, 120, 300, 3600, 86_400];

function describeLimit(seconds: number): string {
  if (seconds === 0) return 'No limit';
  if (seconds % 3600 === 0) return count(seconds / 3600, 'hour');
  return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}

function describePace(pace: number): string {
  return Object.entries(paces).find(([, value]) => value === pace)?.[0] ?? `${pace / 1000} s a move`;
}

interface TableSettingsFormProps {
  settings: TableSettings;
  /** Only a host sets the time limit and allows hints. */
  host: boolean;
  onChange(change: SettingsChange): void;
}

/** The settings of a table that are not rules of its game: the bots' pace, the time limit and hints. */
export function TableSettingsForm({ settings, host, onChange }: TableSettingsFormProps) {
  return (
    <div class="app-stack">
      <div class="app-row">
        <NumberChoice
          label="Pace of the bots"
          choices={Object.values(paces)}
          value={settings.pace_ms}
          describe={describePace}
          onChange={(pace_ms) => onChange({ pace_ms })}
        />
        {host && (
          <NumberChoice
            label="Time for a move"
            choices={timeLimits}
            value={settings.move_seconds}
            describe={describeLimit}
            onChange={(move_seconds) => onChange({ move_seconds })}
          />
        )}
      </div>
      {settings.move_seconds > 0 && (
        <p class="app-help">
          When a player’s time runs out, a bot makes that move. Taking a move back gives no new time. The clock starts
          once every seat is taken.
        </p>
      )}
      {host && (
        <label class="app-check">
          <input
            type="checkbox"
            checked={settings.hints}
            onChange={(event) => onChange({ hints: event.currentTarget.checked })}
          />
          Players may ask a bot for a hint
        </label>
      )}
    </div>
  );
}

interface NumberChoiceProps {
  label: string;
  choices: readonly number[];
  value: number;
  describe(value: number): string;
  onChange(value: number): void;
}

function NumberChoice({ label, choices, value, describe, onChange }: NumberChoiceProps) {
  return (
    <label class="app-field app-grow">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {[...new Set([...choices, value])].map((choice) => (
          <option key={choice} value={choice}>
            {describe(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
