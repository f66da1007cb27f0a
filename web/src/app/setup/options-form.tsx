import './setup.css';
import { useId, useState } from 'preact/hooks';
import { Button, classes } from '../../kit';
import type { Details, Entry, Option } from '../api.gen';
import { humanize, range } from '../shell/text';
import { Family, labelOfCell } from './family';
import { type ControlProps, OptionControl } from './option-control';

/** Values by key, as they would be typed after --set. Only those that were changed are present. */
export type OptionValues = Readonly<Record<string, string>>;

export interface RuleChoices {
  readonly variant: string;
  readonly options: OptionValues;
}

interface RulesFormProps {
  details: Details;
  value: RuleChoices;
  /** Values that hold unless this form changes them. */
  over?: OptionValues;
  onChange(value: RuleChoices): void;
}

/** A game's variants and options, made from their declaration. POST /api/games/GAME checks the whole. */
export function RulesForm({ details, value, over, onChange }: RulesFormProps) {
  const variant = details.variants.find(({ name }) => name === value.variant);
  const changed = Object.keys(value.options).length;
  const [startsOpen] = useState(changed > 0);
  const set = (key: string, text: string | undefined) => {
    const { [key]: _, ...others } = value.options;
    onChange({ ...value, options: text === undefined ? others : { ...others, [key]: text } });
  };
  const form = { details, values: value.options, base: { ...variant?.options, ...over }, set };
  return (
    <>
      {details.variants.length > 0 && (
        <div class="app-field">
          <label class="app-field">
            Variant
            <select
              value={value.variant}
              onChange={(event) => onChange({ ...value, variant: event.currentTarget.value })}
            >
              <option value="">The standard game</option>
              {details.variants.map(({ name }) => (
                <option key={name} value={name}>
                  {humanize(name)}
                </option>
              ))}
            </select>
          </label>
          {variant && <p class="app-help">{variant.help}</p>}
        </div>
      )}
      {details.options.length > 0 && (
        <details class="setup-more" open={startsOpen}>
          <summary>Change the rules {changed > 0 && <span class="kit-badge gold">{changed} changed</span>}</summary>
          <div class="setup-options">
            {details.options.map((option) => (
              <OptionFields key={`${option.name} ${option.kind}`} option={option} {...form} />
            ))}
            {changed > 0 && <Button onClick={() => onChange({ ...value, options: {} })}>Undo these changes</Button>}
          </div>
        </details>
      )}
    </>
  );
}

interface OptionFieldsProps {
  option: Option;
  details: Details;
  values: OptionValues;
  /** The values before this form's changes. */
  base: OptionValues;
  set(key: string, text: string | undefined): void;
}

function OptionFields({ option, details, values, base, set }: OptionFieldsProps) {
  const field = (key: string, label: string, standard: string, help?: string) => {
    const unchanged = base[key] ?? (option.per_seat ? base[option.name] : undefined) ?? standard;
    return (
      <Field
        key={key}
        game={details.name}
        option={option}
        label={label}
        help={help}
        value={values[key] ?? unchanged}
        changed={key in values}
        onChange={(text) => set(key, text === unchanged ? undefined : text)}
      />
    );
  };
  const title = humanize(option.name);
  if (option.family) {
    const keyOf = (entry: Entry) => `${option.name}.${entry.name}`;
    const ofSheet = details.options.some((other) => other !== option && other.name === option.name);
    const labelOf = ({ name }: Entry) => (ofSheet ? labelOfCell(name) : name);
    return (
      <Family
        title={ofSheet ? `${title}: each number` : title}
        help={ofSheet ? undefined : option.help}
        entries={option.entries}
        labelOf={labelOf}
        isChanged={(entry) => keyOf(entry) in values}
        field={(entry) => field(keyOf(entry), labelOf(entry), String(entry.default))}
      />
    );
  }
  if (!option.per_seat) return field(option.name, title, option.default, option.help);
  return range(0, details.players - 1).map((seat) =>
    field(`${option.name}.${seat}`, `${title}, seat ${seat + 1}`, option.default, seat === 0 ? option.help : undefined),
  );
}

interface FieldProps extends ControlProps {
  label: string;
  help?: string;
  changed: boolean;
}

function Field({ label, help, changed, ...control }: FieldProps) {
  const id = useId();
  const { kind, range: values } = control.option;
  return (
    <div class={classes('setup-option', changed && 'changed')}>
      <div class="app-field">
        <label for={id}>{label}</label>
        <span id={`${id}-help`} class="app-help">
          {help}
          {help && (kind === 'number' || kind === 'numbers') && ` (${values})`}
        </span>
      </div>
      <OptionControl {...control} id={id} aria-describedby={`${id}-help`} />
    </div>
  );
}
