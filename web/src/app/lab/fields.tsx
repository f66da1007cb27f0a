import type { ComponentChildren } from 'preact';
import { Button } from '../../kit';
import type { Details, Measure } from '../api.gen';
import { RulesForm } from '../setup/options-form';
import { humanize } from '../shell/text';
import { type Axis, axesOf, axisOf, type Draft, knobsOf } from './draft';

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
            <RulesForm details={details} value={draft.against} onChange={(against) => change({ against })} />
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
  const knobs = knobsOf(details);
  const axes = axesOf(draft, details);
  const spare = knobs.find(({ key }) => axes.every((axis) => axis.key !== key));
  return (
    <>
      {axes.map((axis, index) => {
        const knob = knobs.find(({ key }) => key === axis.key);
        const set = (part: Partial<Axis>) =>
          change({ axes: axes.map((other, at) => (at === index ? { ...axis, ...part } : other)) });
        const pick = (key: string) => set(axisOf(knobs.find((other) => other.key === key) ?? { key, help: '' }));
        return (
          <div key={index}>
            <div class="lab-fields lab-axis">
              <SelectField label={index === 0 ? 'Vary' : 'And vary'} value={axis.key} onChange={pick}>
                {knobs.map(({ key }) => (
                  <option key={key} value={key}>
                    {humanize(key.replace(/\.0$/, ', seat 1').replace('.', ': '))}
                  </option>
                ))}
              </SelectField>
              {knob?.range &&
                (['from', 'to', 'step'] as const).map((end) => (
                  <TextField key={end} label={humanize(end)} value={axis[end]} onChange={(it) => set({ [end]: it })} />
                ))}
            </div>
            <p class="app-help">{knob?.help}</p>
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
