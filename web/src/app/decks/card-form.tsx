import { Button } from '../../kit';
import { humanize } from '../shell/text';
import type { Card, Effect } from './decks.gen';
import { Field, Mistakes, useTyped } from './field';
import { PhraseRow } from './phrase-row';
import { type Context, firstPhrase } from './phrases';

interface CardFormProps {
  card: Card;
  path: string;
  context: Context;
  /** The card's effects in words, to compare with its text. */
  sentence?: string;
  onChange(card: Card): void;
  onRemove(): void;
  /** For a title that is not the highest. */
  onRaise?(): void;
}

const splitKinds = (text: string) => text.split(',').flatMap((kind) => kind.trim() || []);

export function CardForm({ card, path, context, sentence, onChange, onRemove, onRaise }: CardFormProps) {
  const { problems, workshop } = context;
  const { effects = [], lasting = [] } = card;
  const isTitle = path.startsWith('titles');
  const change = (part: Partial<Card>) => onChange({ ...card, ...part });
  const [kinds, typeKinds] = useTyped(
    card.kinds ?? [],
    (list) => list.join(', '),
    splitKinds,
    (kinds) => change({ kinds }),
  );
  const field = (key: 'name' | 'text' | 'flavour', rows?: number) => (
    <Field
      label={humanize(key)}
      rows={rows}
      path={`${path}.${key}`}
      problems={problems}
      value={card[key]}
      onChange={(text) => change({ [key]: text })}
    />
  );
  const choice = (key: 'type' | 'picture', choices: readonly string[]) => (
    <label class="app-field">
      {key === 'picture' ? 'Picture, on screen' : 'Type'}
      <select value={card[key] ?? ''} onChange={(event) => change({ [key]: event.currentTarget.value })}>
        {[...new Set([...choices, card[key] ?? ''])].map((name) => (
          <option key={name} value={name}>
            {humanize(name) || 'None'}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      {field('name')}
      <div class="decks-fields">
        {!isTitle && choice('type', ['Thing', 'Action'])}
        {!isTitle && (
          <Field
            label="Kinds"
            hint="Person, Crew"
            path={`${path}.kinds`}
            problems={problems}
            value={kinds}
            onChange={typeKinds}
          />
        )}
        {choice('picture', ['', ...workshop.pictures])}
      </div>
      {field('text', 3)}
      <p class="app-help decks-sentence">
        {sentence && (
          <>
            <b>Plays as:</b> {sentence}
          </>
        )}
      </p>
      {field('flavour', 1)}
      {card.fields?.map(({ name, value }, n, fields) => (
        <Field
          key={name}
          label={name}
          path={`${path}.fields.${n}`}
          problems={problems}
          value={value}
          onChange={(text) => change({ fields: fields.with(n, { name, value: text }) })}
        />
      ))}
      <h2>Effects</h2>
      {effects.length + lasting.length === 0 && (
        <label class="app-check">
          <input
            type="checkbox"
            checked={card.plain ?? false}
            onChange={(event) => change({ plain: event.currentTarget.checked })}
          />
          It needs none: it does nothing by itself
        </label>
      )}
      <Phrases
        section="lasting"
        label="Lasting ability"
        path={`${path}.lasting`}
        context={context}
        phrases={lasting}
        onChange={(next) => change({ lasting: next })}
      />
      {effects.map((effect, n) => (
        <EffectForm
          key={n}
          title={`Effect ${n + 1}`}
          effect={effect}
          path={`${path}.effects.${n}`}
          context={context}
          onChange={(next) => change({ effects: next ? effects.with(n, next) : effects.toSpliced(n, 1) })}
        />
      ))}
      <Mistakes path={`${path}.effects`} problems={problems} />
      <div class="app-row wrap">
        <Button small onClick={() => change({ effects: [...effects, { do: [firstPhrase('do', context)] }] })}>
          Add an effect
        </Button>
        {card.type !== 'Action' && (
          <Button small onClick={() => change({ lasting: [...lasting, firstPhrase('lasting', context)] })}>
            Add a lasting ability
          </Button>
        )}
        <span class="app-grow" />
        {onRaise && (
          <Button small onClick={onRaise}>
            Rank it higher
          </Button>
        )}
        <Button small kind="danger" onClick={onRemove}>
          Remove this {isTitle ? 'title' : 'card'}
        </Button>
      </div>
    </>
  );
}

/** The parts of an effect, in the order in which they read. */
const parts = [
  { key: 'when', label: 'When', add: 'timing', single: true },
  { key: 'if', label: 'If', add: 'condition', single: false },
  { key: 'cost', label: 'Cost', add: 'cost', single: false },
  { key: 'target', label: 'Target', add: 'target', single: true },
  { key: 'do', label: 'Do', add: 'step', single: false },
] as const;

interface EffectFormProps {
  title: string;
  effect: Effect;
  path: string;
  context: Context;
  /** Without an effect, it is removed. */
  onChange(effect?: Effect): void;
}

function EffectForm({ title, effect, path, context, onChange }: EffectFormProps) {
  const rows = parts.map((part) => ({
    ...part,
    phrases: [effect[part.key] ?? []].flat(),
    set: (next: string[]) => onChange({ ...effect, [part.key]: part.single ? next[0] : next }),
  }));
  return (
    <fieldset class="decks-effect">
      <legend>{title}</legend>
      {rows.map(({ key, label, single, phrases, set }) => (
        <Phrases
          key={key}
          section={key}
          path={`${path}.${key}`}
          onChange={set}
          {...{ label, single, phrases, context }}
        />
      ))}
      <Mistakes path={path} problems={context.problems} />
      <div class="app-row wrap">
        {rows
          .filter(({ single, phrases }) => !single || phrases.length === 0)
          .map(({ key, add, phrases, set }) => (
            <Button
              key={key}
              small
              aria-label={`Add a ${add}`}
              onClick={() => set([...phrases, firstPhrase(key, context)])}
            >
              + {add}
            </Button>
          ))}
        <span class="app-grow" />
        <Button small kind="quiet" onClick={() => onChange()}>
          Remove the effect
        </Button>
      </div>
    </fieldset>
  );
}

interface PhrasesProps {
  section: string;
  label: string;
  /** The key holds one phrase, and no list. */
  single?: boolean;
  path: string;
  context: Context;
  phrases: readonly string[];
  onChange(phrases: string[]): void;
}

function Phrases({ section, label, single, path, context, phrases, onChange }: PhrasesProps) {
  return (
    <>
      {phrases.map((text, n) => (
        <div key={n}>
          <PhraseRow
            section={section}
            label={n > 0 ? `${label} ${n + 1}` : label}
            text={text}
            context={context}
            onChange={(next) => onChange(phrases.with(n, next))}
            onRemove={() => onChange(phrases.toSpliced(n, 1))}
          />
          <Mistakes path={`${path}.${n}`} problems={context.problems} />
        </div>
      ))}
      {(!single || phrases.length > 0) && <Mistakes path={path} problems={context.problems} />}
    </>
  );
}
