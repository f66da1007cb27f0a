import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const selected = 'color-mix(in srgb, var(--chosen) 24%, transparent)';

const frame = EditorView.theme({
  '&': { height: '100%', color: 'var(--ink)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-content ::selection': { background: selected },
  '.cm-gutters': { border: '0', background: 'var(--sunken)', color: 'var(--ink-soft)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--ink) 4%, transparent)' },
  '.cm-activeLineGutter': { background: 'none', color: 'var(--ink)' },
  '.cm-line.waiting': { background: 'var(--gold-soft)', boxShadow: 'inset 3px 0 var(--glow)' },
  '.cm-line.failed': { background: 'var(--bad-soft)', boxShadow: 'inset 3px 0 var(--bad)' },
  '&.cm-focused .cm-matchingBracket, .cm-searchMatch': { background: selected },
  '.cm-panels, .cm-tooltip': {
    border: '1px solid var(--line-strong)',
    background: 'var(--surface)',
    color: 'var(--ink)',
  },
  '.cm-tooltip': { borderRadius: '6px', boxShadow: 'var(--shadow-raised)', fontFamily: 'var(--sans)' },
  '.cm-tooltip-hover, .cm-tooltip.cm-completionInfo': { maxWidth: 'min(420px, 86vw)' },
  '.cm-tooltip .help': { padding: '6px 9px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--ink)', color: 'var(--paper)' },
  '.cm-textfield, .cm-button': { border: '1px solid var(--line-strong)', background: 'var(--paper)', color: 'inherit' },
  '.cm-panel.cm-search [name=close]': { color: 'inherit' },
  '.cm-placeholder': { color: 'var(--ink-soft)' },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--gold-ink)' },
  { tag: tags.comment, color: 'var(--ink-soft)', fontStyle: 'italic' },
  { tag: [tags.function(tags.variableName), tags.definition(tags.propertyName)], color: 'var(--chosen)' },
  { tag: tags.function(tags.definition(tags.variableName)), color: 'var(--chosen)', fontWeight: '700' },
]);

export const theme = [frame, syntaxHighlighting(colours)];
