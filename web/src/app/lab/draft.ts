import type { Details, Option } from '../api.gen';
import type { OptionValues, RuleChoices } from '../setup/options-form';
import type { Step, Study } from './lab.gen';

/** One setting to vary. A number runs from one value to another, and anything else takes all its values. */
export interface Axis {
  readonly key: string;
  readonly from: string;
  readonly to: string;
  readonly step: string;
}

/** What the form holds. Each question reads only its own parts. */
export interface Draft {
  readonly kind: Step['do'];
  readonly players?: number;
  readonly rules: RuleChoices;
  /** The change to compare, on top of the rules. */
  readonly against: RuleChoices;
  readonly axes: readonly Axis[];
  readonly measure: string;
  readonly target: string;
  readonly group: string;
  /** A per-seat option whose values enter a tournament, or nothing for bots. */
  readonly option: string;
  readonly entrants: string;
  readonly bot: string;
  readonly games: string;
  readonly seed: string;
  readonly confirm: boolean;
}

export const blankDraft: Draft = {
  kind: 'report',
  rules: { variant: '', options: {} },
  against: { variant: '', options: {} },
  axes: [],
  measure: '',
  target: '',
  group: '',
  option: '',
  entrants: '',
  bot: 'easy',
  games: '',
  seed: '',
  confirm: false,
};

/** A setting that can be varied. */
interface Knob {
  readonly key: string;
  readonly help: string;
  /** A number's first range. Other settings take all their values. */
  readonly range?: { readonly from: number; readonly to: number };
}

export function knobsOf(details: Details): Knob[] {
  const { min_players: from, max_players: to } = details;
  const around = ({ min, max, help, range }: Option, key: string, usual: number): Knob => {
    const reach = Math.max(2, Math.round(Math.abs(usual) / 2));
    const near = { from: Math.max(min, usual - reach), to: Math.min(max, usual + reach) };
    return { key, help: `${help} (${range})`, range: near };
  };
  return [
    ...details.options.flatMap((option): Knob[] => {
      if (option.family)
        return (option.entries ?? []).map((e) => around(option, `${option.name}.${e.name}`, e.default));
      const key = option.per_seat ? `${option.name}.0` : option.name;
      if (option.kind === 'number') return [around(option, key, Number(option.default))];
      const few = option.kind === 'switch' || (option.choices?.length ?? 0) > 1;
      return few ? [{ key, help: option.help }] : [];
    }),
    ...(from < to ? [{ key: 'players', help: 'The number of players', range: { from, to } }] : []),
    ...(details.variants.length > 0 ? [{ key: 'variant', help: 'The standard game and each variant' }] : []),
  ];
}

export function axisOf({ key, range }: Knob): Axis {
  if (!range) return { key, from: '', to: '', step: '' };
  const step = Math.max(1, Math.round((range.to - range.from) / 5));
  return { key, from: String(range.from), to: String(range.to), step: String(step) };
}

/** The axes that a draft varies: the first setting, until others are chosen. */
export function axesOf(draft: Draft, details: Details): readonly Axis[] {
  return draft.axes.length > 0 ? draft.axes : knobsOf(details).slice(0, 1).map(axisOf);
}

function wholeNumber(name: string, text: string): number | undefined {
  if (text.trim() === '') return undefined;
  if (!/^\s*\d{1,15}\s*$/.test(text)) throw new Error(`${name} must be a whole number.`);
  return Number(text);
}

/** The study that a draft stands for. The server checks it. */
export function studyOf(draft: Draft, details: Details): Study {
  const documents: Record<string, string> = {};
  // A document travels under a name, so that the findings can call it something.
  const named = (values: OptionValues) =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => {
        const option = details.options.find(({ name }) => name === key);
        if (option?.kind !== 'document' || option.choices?.includes(value)) return [key, value];
        let name = `your ${key}`;
        while (option.choices?.includes(name) || (documents[name] ?? value) !== value) name += ' (changed)';
        documents[name] = value;
        return [key, name];
      }),
    );
  const step: Step = {
    do: draft.kind,
    players: draft.players,
    variant: draft.rules.variant,
    set: named(draft.rules.options),
    bots: [draft.bot],
    games: wholeNumber('The number of games', draft.games),
    seed: wholeNumber('The seed', draft.seed),
    confirm: draft.confirm,
  };
  const vary = axesOf(draft, details).map(({ key, from, to, step }) =>
    from || to ? `${key}=${from}..${to}:${step || 1}` : key,
  );
  const varied = axesOf(draft, details).map(({ key }) => key);
  const measures = draft.measure ? [draft.measure] : [];
  const ask = (own: Partial<Step>): Study => ({
    format: 1,
    game: details.name,
    documents,
    steps: [{ ...step, ...own }],
  });
  switch (draft.kind) {
    case 'report':
      return ask({ measures });
    case 'compare': {
      const { variant, options } = draft.against;
      const change = { ...named(options), ...(variant && { variant }) };
      const words = Object.entries(change).map(([key, value]) => `${key}=${value}`);
      if (words.length === 0) throw new Error('Change a rule or pick a variant to compare with.');
      return ask({ measures, against: [change], question: `What does ${words.join(', ').slice(0, 120)} do?` });
    }
    case 'sweep':
      return ask({ measures, vary, question: `How does the game move with ${varied.join(' and ')}?` });
    case 'tune':
      return ask({ vary, target: { [draft.measure || 'moves']: draft.target } });
    case 'worth':
      return ask({ tags: draft.group ? [draft.group] : [] });
    case 'tournament': {
      const entrants = draft.entrants.split(/[;\n]/).flatMap((entrant) => entrant.trim() || []);
      const bots = entrants.length > 0 ? entrants : ['random', 'easy', 'normal'];
      return ask({ option: draft.option, entrants: draft.option ? entrants : bots });
    }
  }
}
