import type { Details, Option } from '../api.gen';
import type { OptionValues, RuleChoices } from '../setup/options-form';
import { documentNames } from '../setup/studio-items';
import type { Step, Study } from './lab.gen';

/** One setting to vary. A number runs from one value to another, and a switch or a choice takes all its values. */
export interface Axis {
  readonly key: string;
  readonly from: string;
  readonly to: string;
  readonly step: string;
  /** The documents to try, by a built-in name or in full, once they have been chosen. */
  readonly documents?: readonly string[];
}

/** What the form holds. Each question reads only its own parts. */
export interface Draft {
  readonly kind: Step['do'];
  readonly players?: number;
  readonly rules: RuleChoices;
  /** The change to compare, on top of the rules. Its variant is '' for theirs, and 'none' for the standard game. */
  readonly against: RuleChoices;
  readonly axes: readonly Axis[];
  readonly measure: string;
  readonly target: string;
  readonly group: string;
  /** The numbers to balance, as SHEET.COLUMN, or nothing for the first that is offered. */
  readonly column: string;
  /** A per-seat option whose values enter a tournament, or nothing for bots. */
  readonly option: string;
  readonly entrants: string;
  /** A level, or nothing to leave the choice to the lab. */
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
  column: '',
  option: '',
  entrants: '',
  bot: '',
  games: '',
  seed: '',
  confirm: false,
};

/** A setting that can be varied. */
interface Variable {
  readonly key: string;
  readonly help: string;
  /** A number's first range. Other settings take all their values. */
  readonly range?: { readonly from: number; readonly to: number };
  readonly document?: Option;
}

export function variablesOf(details: Details): Variable[] {
  const { min_players: from, max_players: to } = details;
  const around = ({ min, max, help, range }: Option, key: string, usual: number): Variable => {
    const reach = Math.max(2, Math.round(Math.abs(usual) / 2));
    const near = { from: Math.max(min, usual - reach, Math.min(usual, 0)), to: Math.min(max, usual + reach) };
    return { key, help: `${help} (${range})`, range: near };
  };
  return [
    ...details.options.flatMap((option): Variable[] => {
      if (option.family)
        return (option.entries ?? []).map((e) => around(option, `${option.name}.${e.name}`, e.default));
      const key = option.per_seat ? `${option.name}.0` : option.name;
      if (option.kind === 'number') return [around(option, key, Number(option.default))];
      if (option.kind === 'document') return option.per_seat ? [] : [{ key, help: option.help, document: option }];
      const few = option.kind === 'switch' || (option.choices?.length ?? 0) > 1;
      return few ? [{ key, help: option.help }] : [];
    }),
    ...(from < to ? [{ key: 'players', help: 'The number of players', range: { from, to } }] : []),
    ...(details.variants.length > 0 ? [{ key: 'variant', help: 'The standard game and each variant' }] : []),
  ];
}

/** The columns of numbers that can be balanced, costs first. */
export function columnsOf({ options }: Details): string[] {
  const columns = options.flatMap(({ name, entries = [] }) =>
    entries.flatMap((entry) => entry.name.match(/\.(?!copies$)[^.]+$/)?.map((column) => name + column) ?? []),
  );
  const isCost = (column: string) => Number(/cost|price/.test(column));
  return [...new Set(columns)].sort((a, b) => isCost(b) - isCost(a));
}

export function axisOf({ key, range }: Variable): Axis {
  if (!range) return { key, from: '', to: '', step: '' };
  const step = Math.max(1, Math.round((range.to - range.from) / 5));
  return { key, from: String(range.from), to: String(range.to), step: String(step) };
}

/** The axes that a draft varies: the first setting, until others are chosen. */
export function axesOf(draft: Draft, details: Details): readonly Axis[] {
  const ready = variablesOf(details).filter(
    ({ document }) => document?.kind !== 'document' || document.choices.length > 1,
  );
  return draft.axes.length > 0 ? draft.axes : [...ready, ...variablesOf(details)].slice(0, 1).map(axisOf);
}

/** The documents that an axis tries: at first the built-in ones, and the one that the rules have. */
export function documentsOf({ key, documents }: Axis, option: Option, draft: Draft): readonly string[] {
  const builtIn = option.kind === 'document' ? option.choices : [];
  return documents ?? [...new Set([...builtIn, draft.rules.options[key] ?? option.default])];
}

/** Takes the marks out of "1,000", "1 000" and "1.000". */
function ungrouped(text: string): string {
  return /^-?\d{1,3}([,.'’_\s]\d{3})+$/.test(text.trim()) ? text.replace(/[^-\d]/g, '') : text.trim();
}

function wholeNumber(name: string, text: string): number | undefined {
  if (text.trim() === '') return undefined;
  if (!/^\d{1,15}$/.test(ungrouped(text))) throw new Error(`${name} must be a whole number.`);
  return Number(ungrouped(text));
}

/** The study that a draft stands for. The server checks it. */
export function studyOf(draft: Draft, details: Details, game: string): Study {
  const documents: Record<string, string> = {};
  // A document is sent with a name, which the findings use for it.
  const nameFor = (key: string, value: string) => {
    const option = details.options.find(({ name, kind }) => kind === 'document' && name === key.replace(/\.\d$/, ''));
    if (option?.kind !== 'document' || option.choices.includes(value) || !value) return value;
    // A study would cut a name at these marks, or take it for a document.
    let name = documentNames.get(value)?.replace(/[{;,=\s]+/g, ' ') ?? `your ${key}`;
    while (option.choices.includes(name) || (documents[name] ?? value) !== value) name += ' (changed)';
    documents[name] = value;
    return name;
  };
  const named = (values: OptionValues, keep: (key: string, value: string) => boolean) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => (keep(key, value) ? [[key, nameFor(key, value)]] : [])),
    );
  const axes = draft.kind === 'sweep' || draft.kind === 'tune' ? axesOf(draft, details) : [];
  const varied = axes.map(({ key }) => key);
  const step: Step = {
    do: draft.kind,
    players: draft.players,
    variant: draft.rules.variant,
    set: named(draft.rules.options, (key) => !varied.includes(key)),
    bots: draft.bot ? [draft.bot] : [],
    games: wholeNumber('The number of games', draft.games),
    seed: wholeNumber('The seed', draft.seed),
    confirm: draft.confirm || undefined,
  };
  const vary = axes.map((axis) => {
    const { key, from, to, step } = axis;
    const option = variablesOf(details).find((it) => it.key === key)?.document;
    if (!option) return from || to ? `${key}=${ungrouped(from)}..${ungrouped(to)}:${ungrouped(step) || 1}` : key;
    const names = documentsOf(axis, option, draft).map((value) => nameFor(key, value));
    if (names.length < 2) throw new Error(`Choose at least two to try for ${key}.`);
    return `${key}=${names.join(';')}`;
  });
  const measures = draft.measure ? [draft.measure] : [];
  const ask = (own: Partial<Step>): Study => ({
    format: 1,
    game,
    documents,
    steps: [{ ...step, ...own }],
  });
  switch (draft.kind) {
    case 'report':
      return ask({ measures });
    case 'compare': {
      const { variant, options } = draft.against;
      const differs = (key: string, value: string) => value !== draft.rules.options[key];
      const otherVariant = variant && variant !== (draft.rules.variant || 'none');
      const change = { ...named(options, differs), ...(otherVariant && { variant }) };
      const words = Object.entries(change).map(([key, value]) => `${key}=${value}`);
      if (words.length === 0) throw new Error('Change a rule or pick a variant to compare with.');
      return ask({ measures, against: [change], question: `What does ${words.join(', ').slice(0, 120)} do?` });
    }
    case 'sweep':
      return ask({ measures, vary, question: `How does the game move with ${varied.join(' and ')}?` });
    case 'tune':
      return ask({ vary, target: { [draft.measure || 'moves']: draft.target.replace(/(\d),(?=\d{3}\b)/g, '$1') } });
    case 'worth':
      return ask({ tags: draft.group ? [draft.group] : [] });
    case 'balance':
      return ask({ column: draft.column || columnsOf(details)[0] });
    case 'exploit':
      return ask({});
    case 'tournament': {
      const entrants = draft.entrants.split(/[;\n]/).flatMap((entrant) => entrant.trim() || []);
      const bots =
        entrants.length > 0 ? entrants : ['random', 'easy', ...(draft.bot === 'learned' ? [draft.bot] : []), 'normal'];
      return ask({ option: draft.option, entrants: draft.option ? entrants : bots });
    }
  }
}
