import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { localCompletionSource, pythonLanguage } from '@codemirror/lang-python';
import { yaml } from '@codemirror/lang-yaml';
import { indentService, indentUnit, syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { Name } from '../studio.gen';

export const yamlSupport: Extension = yaml();

/** Starlark, which is written as Python is, with the names of a game. They are asked for at each use. */
export function scriptSupport(names: () => readonly Name[]): Extension {
  return [
    pythonLanguage,
    indentUnit.of('    '),
    // The parser indents too, but on a busy machine it can be behind the typing.
    indentService.of((context, at) => {
      const opens = context.simulatedBreak === at && /^[^#]*:\s*$/.test(context.lineAt(at, -1).text);
      return opens ? context.lineIndent(at, -1) + context.unit : undefined;
    }),
    pythonLanguage.data.of({ autocomplete: localCompletionSource }),
    pythonLanguage.data.of({ autocomplete: (context: CompletionContext) => complete(context, names()) }),
    hoverTooltip(({ state }, at) => {
      const word = state.wordAt(at);
      if (!word || /String|Comment/.test(syntaxTree(state).resolveInner(at, 1).name)) return null;
      const before = state.sliceDoc(state.doc.lineAt(at).from, word.from);
      const name = namesAfter(before, names()).find(({ name }) => name === state.sliceDoc(word.from, word.to));
      return name?.help ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: helpOf(name) }) } : null;
    }),
  ];
}

const keywords = 'and break continue def elif else for if in lambda not or pass return while True False None'.split(
  ' ',
);
const word = /[\p{L}\p{N}_]*$/u;

function complete({ state, pos, explicit }: CompletionContext, names: readonly Name[]): CompletionResult | null {
  const node = syntaxTree(state).resolveInner(pos, -1);
  if (node.name === 'Comment') return null;
  if (node.name === 'String') {
    const rows = names.filter(({ kind }) => kind === 'row');
    const typed = state.sliceDoc(node.from + 1, pos).toLowerCase();
    // Most strings are sentences, so only the start of a card's name is completed.
    const options = rows.filter(({ name }) => name.toLowerCase().startsWith(typed)).map(completionOf);
    return typed || explicit ? { from: node.from + 1, options, filter: false } : null;
  }
  const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const typed = word.exec(line)?.[0] ?? '';
  const before = line.slice(0, line.length - typed.length);
  const dotted = before.endsWith('.');
  if (/^\d/.test(typed) || /\b(def|for) +$/.test(before) || (!typed && !dotted && !explicit)) return null;
  const options = [
    ...namesAfter(before, names).map(completionOf),
    ...(dotted ? [] : keywords.map((label) => ({ label }))),
  ];
  return { from: pos - typed.length, options, validFor: /^[\p{L}\p{N}_]*$/u };
}

/** The names that can follow some text. A script declares no types, so what a variable holds is guessed from its name. */
function namesAfter(before: string, names: readonly Name[]): Name[] {
  const offered = names.filter(({ kind }) => kind !== 'row');
  const on = (...holders: Name['on'][]) => offered.filter((name) => holders.includes(name.on));
  if (!before.endsWith('.')) return on('');
  const [, holder = '', indexed] = /([\p{L}\p{N}_]+)(\[[^\]]*\])?\.$/u.exec(before) ?? [];
  if (holder === 'table' || holder === 'options' || holder === 'sheets') return on(holder);
  if (holder === 'zone' || offered.some(({ kind, name }) => kind === 'zone' && name === holder)) {
    return on(indexed ? 'piece' : 'zone');
  }
  if (/player|rival|owner|^(next|previous)$/.test(holder)) return on('player');
  if (/card|piece|tile|token|pawn|^die$/.test(holder)) return on('piece');
  if (/space/.test(holder)) return on('space', 'zone');
  const all = on('piece', 'player', 'zone', 'space');
  return all.filter(({ name }, i) => all.findIndex((other) => other.name === name) === i);
}

function completionOf(name: Name): Completion {
  const declared = !['function', 'value'].includes(name.kind);
  return {
    label: name.name,
    detail: name.kind === 'value' ? undefined : name.kind,
    boost: declared ? 1 : 0,
    info: name.help ? () => helpOf(name) : undefined,
  };
}

function helpOf({ help = '' }: Name): HTMLElement {
  return Object.assign(document.createElement('div'), { className: 'help', textContent: help });
}
