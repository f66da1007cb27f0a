import './setup.css';
import { SeatMark } from '../../kit';
import { myName } from '../shell/name';

export const botLevels = {
  'bot:easy': 'Easy bot',
  'bot:learned': 'Learned bot',
  'bot:normal': 'Normal bot',
  'bot:hard': 'Hard bot',
  'bot:random': 'Random bot',
} as const;

/** The bot that a seat gets at first. In a prototype an easy one is the slowest, since it plays the script to its end. */
export const usualBot = (isPrototype: boolean) => (isPrototype ? 'bot:learned' : 'bot:easy');

/** Who is to sit in a seat: its kind as the API names it, and a name for someone on this device. */
export interface SeatPlan {
  readonly kind: string;
  readonly name?: string;
}

/** The first person on this device goes by the name that the browser remembers. */
function nameAt(plans: readonly SeatPlan[], seat: number): string {
  if (plans[seat]?.kind !== 'me') return '';
  return seat === firstOfMine(plans) ? myName.value : (plans[seat].name ?? '');
}

function firstOfMine(plans: readonly SeatPlan[]): number {
  return plans.findIndex(({ kind }) => kind === 'me');
}

/** The seats and names of a request for a table. */
export function seating(plans: readonly SeatPlan[]) {
  return { seats: plans.map(({ kind }) => kind), names: plans.map((_, seat) => nameAt(plans, seat).trim()) };
}

interface SeatsFormProps {
  plans: readonly SeatPlan[];
  bots: boolean;
  onChange(plans: SeatPlan[]): void;
}

export function SeatsForm({ plans, bots, onChange }: SeatsFormProps) {
  const first = firstOfMine(plans);
  const rename = (seat: number, name: string) => {
    if (seat === first) myName.value = name;
    else onChange(plans.with(seat, { kind: 'me', name }));
  };
  return (
    <div class="setup-seats">
      {plans.map((plan, seat) => {
        const kinds = {
          me: first < 0 || first === seat ? 'Me' : 'Also on this device',
          open: 'A friend, by link',
          ...(bots && botLevels),
        };
        return (
          <div key={seat} class="app-row">
            <SeatMark seat={seat} size={22} />
            <select
              class="app-grow"
              aria-label={`Seat ${seat + 1}`}
              value={plan.kind}
              onChange={(event) => onChange(plans.with(seat, { ...plan, kind: event.currentTarget.value }))}
            >
              {Object.entries(kinds).map(([kind, label]) => (
                <option key={kind} value={kind}>
                  {label}
                </option>
              ))}
            </select>
            {plan.kind === 'me' && (
              <input
                class="app-grow"
                aria-label={seat === first ? 'Your name' : `Name for seat ${seat + 1}`}
                placeholder={seat === first ? 'Your name' : 'Their name'}
                value={nameAt(plans, seat)}
                onInput={(event) => rename(seat, event.currentTarget.value)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
