import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit';
import type { Details, Measure, Option } from '../api.gen';
import { labelOfCell, mostListed, SearchField, searched } from '../setup/family';
import { OptionControl } from '../setup/option-control';
import { RulesForm } from '../setup/options-form';
import { documentNames } from '../setup/studio-items';
import { humanize } from '../shell/text';
import { type Axis, axesOf, axisOf, columnsOf, type Draft, documentsOf, variablesOf } from './draft';

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, value, onChange, hint }: FieldProps & { hint?: string }) {
  return (
    <label class="app-field">
      {label}
      <input value={value} placeholder={hint} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function SelectField({ label, value, onChange, children }: FieldProps & { children: ComponentChildren }) {
  return (
    <label class="app-field">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}

interface QuestionProps {
  draft: Draft;
  details: Details;
  measures: readonly Measure[];
  change(part: Partial<Draft>): void;
}

/** The fields that belong to the chosen question. */
export function QuestionFields(props: QuestionProps) {
  const { draft, details, change } = props;
  switch (draft.kind) {
    case 'report':
      return <MeasureField {...props} label="Look at" />;
    case 'compare':
      return (
        <>
          <fieldset class="app-stack lab-change">
            <legend>The change</legend>
            <RulesForm
              details={details}
              over={draft.rules.options}
              value={{
                ...draft.against,
                variant: (draft.against.variant || draft.rules.variant).replace(/^none$/, ''),
              }}
              onChange={({ variant, options }) =>
                change({ against: { options, variant: variant === draft.rules.variant ? '' : variant || 'none' } })
              }
            />
          </fieldset>
          <MeasureField {...props} label="Look at" />
        </>
      );
    case 'sweep':
      return (
        <>
          <Axes {...props} />
          <MeasureField {...props} label="Look at" />
        </>
      );
    case 'tune':
      return (
        <>
          <Axes {...props} />
          <div class="lab-fields">
            <MeasureField {...props} label="Measure" one />
            <TextField
              label="Target"
              hint="60, or 25%"
              value={draft.target}
              onChange={(target) => change({ target })}
            />
          </div>
        </>
      );
    case 'worth':
      return (
        <SelectField label="Try" value={draft.group} onChange={(group) => change({ group })}>
          <option value="">Everything ({details.tags.length})</option>
          {[...new Set(details.tags.flatMap(({ group }) => group || []))].map((group) => (
            <option key={group} value={group}>
              {humanize(group)} ({details.tags.filter((tag) => tag.group === group).length})
            </option>
          ))}
        </SelectField>
      );
    case 'balance':
      return (
        <SelectField
          label="Change only"
          value={draft.column || (columnsOf(details)[0] ?? '')}
          onChange={(column) => change({ column })}
        >
          {columnsOf(details).map((column) => (
            <option key={column} value={column}>
              {humanize(labelOfCell(column))}
            </option>
          ))}
        </SelectField>
      );
    case 'exploit':
      return (
        <p class="app-help">
          One seat trains for about a minute against the other bots, which do not adapt. The answer says how much it
          wins, and what it does differently.
        </p>
      );
    case 'tournament':
      return (
        <div class="lab-fields">
          <SelectField label="Between" value={draft.option} onChange={(option) => change({ option })}>
            <option value="">Bots</option>
            {details.options.map(({ name, per_seat }) => per_seat && <option key={name}>{name}</option>)}
          </SelectField>
          <TextField
            label="Entrants, with semicolons between"
            hint={draft.option ? 'All that the game lists' : 'random; easy; normal'}
            value={draft.entrants}
            onChange={(entrants) => change({ entrants })}
          />
        </div>
      );
  }
}

function MeasureField({ draft, measures, change, label, one }: QuestionProps & { label: string; one?: boolean }) {
  const groups = [...new Set(measures.map(({ group = '' }) => group))];
  return (
    <SelectField
      label={label}
      value={draft.measure || (one ? 'moves' : '')}
      onChange={(measure) => change({ measure })}
    >
      {!one && <option value="">Everything</option>}
      {groups.map((name) => (
        <optgroup key={name} label={name || "The game's own"}>
          {!one && name && <option value={name}>All of “{name}”</option>}
          {measures
            .filter(({ group = '' }) => group === name)
            .map((measure) => (
              <option key={measure.name} value={measure.name}>
                {measure.label}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}

function Axes({ draft, details, change }: QuestionProps) {
  const variables = variablesOf(details);
  const axes = axesOf(draft, details);
  const spare = variables.find(({ key }) => axes.every((axis) => axis.key !== key));
  const [search, setSearch] = useState('');
  const labelOf = ({ key }: { key: string }) => humanize(key.replace(/\.0$/, ', seat 1').replaceAll('.', ': '));
  // The few settings that are no number of a sheet are always offered.
  const stays = ({ key }: { key: string }) => !key.includes('.') || axes.some((axis) => axis.key === key);
  const { shown, found } = searched(variables, search, labelOf, stays);
  return (
    <>
      {variables.length > mostListed && (
        <SearchField among="the settings" value={search} found={found} onChange={setSearch} />
      )}
      {axes.map((axis, index) => {
        const variable = variables.find(({ key }) => key === axis.key);
        const set = (part: Partial<Axis>) =>
          change({ axes: axes.map((other, at) => (at === index ? { ...axis, ...part } : other)) });
        const pick = (key: string) =>
          set({ ...axisOf(variables.find((other) => other.key === key) ?? { key, help: '' }), documents: undefined });
        return (
          <div key={index}>
            <div class="lab-fields lab-axis">
              <SelectField label={index === 0 ? 'Vary' : 'And vary'} value={axis.key} onChange={pick}>
                {shown.map(({ key }) => (
                  <option key={key} value={key}>
                    {labelOf({ key })}
                  </option>
                ))}
              </SelectField>
              {variable?.range &&
                (['from', 'to', 'step'] as const).map((end) => (
                  <TextField key={end} label={humanize(end)} value={axis[end]} onChange={(it) => set({ [end]: it })} />
                ))}
            </div>
            <p class="app-help">{variable?.help}</p>
            {variable?.document && (
              <Documents
                key={axis.key}
                game={details.name}
                option={variable.document}
                chosen={documentsOf(axis, variable.document, draft)}
                onChange={(documents) => set({ documents })}
              />
            )}
          </div>
        );
      })}
      <div>
        {axes.length > 1 ? (
          <Button small onClick={() => change({ axes: axes.slice(0, 1) })}>
            Vary only one
          </Button>
        ) : (
          spare && (
            <Button small onClick={() => change({ axes: [...axes, axisOf(spare)] })}>
              Vary another too
            </Button>
          )
        )}
      </div>
    </>
  );
}

interface DocumentsProps {
  game: string;
  option: Option;
  chosen: readonly string[];
  onChange(chosen: readonly string[]): void;
}

/** The decks or sheets that a sweep tries: built in, from a file, or from the studio. */
function Documents({ game, option, chosen, onChange }: DocumentsProps) {
  const builtIn = option.kind === 'document' ? option.choices : [];
  const toggle = (value: string) =>
    onChange(chosen.includes(value) ? chosen.filter((it) => it !== value) : [...chosen, value]);
  return (
    <fieldset class="app-stack lab-change">
      <legend>Try these</legend>
      {[...new Set([...builtIn, ...chosen])].map((value) => (
        <label key={value} class="app-check">
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
          {builtIn.includes(value) ? humanize(value) : (documentNames.get(value) ?? `Your own ${option.format}`)}
        </label>
      ))}
      <OptionControl
        game={game}
        option={option}
        value=""
        aria-label="Add another"
        onChange={(value) => value && !chosen.includes(value) && toggle(value)}
      />
    </fieldset>
  );
}
