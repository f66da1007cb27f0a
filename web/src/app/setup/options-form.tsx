import './setup.css';
import { useId, useState } from 'preact/hooks';
import { Button, classes } from '../../kit';
import type { Details, Option } from '../api.gen';
import { importDeck } from '../decks/files';
import { FileButton } from '../shell/file-button';
import { useAction } from '../shell/load';
import { Problem } from '../shell/notice';
import { humanize, range } from '../shell/text';
import { readText } from './read-text';

/** Values by key, as they would be typed after --set. Only those that were changed are present. */
export type OptionValues = Readonly<Record<string, string>>;

export interface RuleChoices {
  readonly variant: string;
  readonly options: OptionValues;
}

interface RulesFormProps {
  details: Details;
  value: RuleChoices;
  onChange(value: RuleChoices): void;
}

/** A game's variants and options, made from their declaration. POST /api/games/GAME checks the whole. */
export function RulesForm({ details, value, onChange }: RulesFormProps) {
  const variant = details.variants.find(({ name }) => name === value.variant);
  const changed = Object.keys(value.options).length;
  const [startsOpen] = useState(changed > 0);
  const set = (key: string, text: string | undefined) => {
    const { [key]: _, ...others } = value.options;
    onChange({ ...value, options: text === undefined ? others : { ...others, [key]: text } });
  };
  const form = { details, values: value.options, base: variant?.options ?? {}, set };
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
          <summary>Change the rules {changed > 0 && <span class="app-badge gold">{changed} changed</span>}</summary>
          <div class="setup-options">
            {details.options.map((option) => (
              <OptionFields key={option.name} option={option} {...form} />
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
  /** The variant's values. */
  base: OptionValues;
  set(key: string, text: string | undefined): void;
}

function OptionFields({ option, details, values, base, set }: OptionFieldsProps) {
  const field = (key: string, label: string, standard: string, help?: string) => {
    const unchanged = base[key] ?? base[option.name] ?? standard;
    return (
      <Field
        key={key}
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
    return (
      <details class="setup-family">
        <summary>
          {title} <span class="app-help">{option.help}</span>
        </summary>
        {option.entries.map((entry) => field(`${option.name}.${entry.name}`, entry.name, String(entry.default)))}
      </details>
    );
  }
  if (!option.per_seat) return field(option.name, title, option.default, option.help);
  return range(0, details.players - 1).map((seat) =>
    field(`${option.name}.${seat}`, `${title}, seat ${seat + 1}`, option.default, seat === 0 ? option.help : undefined),
  );
}

interface ControlProps {
  option: Option;
  value: string;
  onChange(text: string): void;
}

function Field({
  label,
  help,
  changed,
  ...control
}: ControlProps & { label: string; help?: string; changed: boolean }) {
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

type Named = { id?: string; 'aria-label'?: string; 'aria-describedby'?: string };

/** The control for one option's value. */
export function OptionControl({ option, value, onChange, ...named }: ControlProps & Named) {
  const typed = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value);
  switch (option.kind) {
    case 'switch':
      return (
        <input
          type="checkbox"
          checked={value === 'on'}
          onChange={(event) => onChange(event.currentTarget.checked ? 'on' : 'off')}
          {...named}
        />
      );
    case 'number':
      return <input type="number" min={option.min} max={option.max} value={value} onInput={typed} {...named} />;
    case 'numbers':
      return <input value={value} onInput={typed} {...named} />;
    case 'choice':
      return (
        <select value={value} onChange={typed} {...named}>
          <Choices names={option.choices} />
        </select>
      );
    case 'document':
      return <DocumentControl option={option} value={value} onChange={onChange} {...named} />;
  }
}

function Choices({ names }: { names: readonly string[] }) {
  return names.map((name) => (
    <option key={name} value={name}>
      {humanize(name)}
    </option>
  ));
}

function DocumentControl({ option, value, onChange, ...named }: ControlProps & Named) {
  const { run, error } = useAction();
  const [fileName, setFileName] = useState(`Your own ${option.format ?? 'file'}`);
  const own = !option.choices.includes(value);
  const [notes, setNotes] = useState<readonly string[]>([]);
  const read = async (file: File) => {
    if (option.format === 'deck') {
      const imported = await importDeck(file);
      setFileName(file.name);
      setNotes(imported.notes);
      // A value of one line would be taken for a built-in deck's name.
      return onChange(`${imported.yaml}\n`);
    }
    if (file.size > option.max) throw new Error(`${file.name} is over the limit of ${option.max} bytes.`);
    const text = await readText(file);
    if (text.includes('\0')) throw new Error(`${file.name} is not a text file.`);
    if (!text.trim()) throw new Error(`${file.name} is empty.`);
    setFileName(file.name);
    onChange(text);
  };
  return (
    <div class="setup-document">
      <select value={own ? '' : value} onChange={(event) => onChange(event.currentTarget.value || value)} {...named}>
        <Choices names={option.choices} />
        {own && <option value="">{value ? fileName : 'None'}</option>}
      </select>
      <FileButton small onFile={(file) => run(() => read(file))}>
        From a file…
      </FileButton>
      <Problem text={error} />
      {own && notes.length > 0 && <p class="app-help">{notes.join(' ')}</p>}
    </div>
  );
}
