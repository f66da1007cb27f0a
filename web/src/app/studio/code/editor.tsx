import './editor.css';
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { theme } from './theme';

/** A mistake to underline. Line 0 is the whole file. */
export interface Mark {
  readonly severity: string;
  readonly line: number;
  readonly column?: number;
  readonly text: string;
}

/** A line to bring into sight. With a kind it is also marked, and without one it gets the caret. */
export interface Place {
  readonly line: number;
  readonly kind?: 'waiting' | 'failed';
}

export interface EditorProps {
  label: string;
  text: string;
  /** Without it, the text can only be read. */
  onChange?(text: string): void;
  /** It is read once. */
  language: Extension;
  /** Leave it out while the mistakes are those of an earlier text: the marks then follow the typing. */
  marks?: readonly Mark[];
  place?: Place;
  /** Keeps the caret and what can be undone, for the next editor that is given the same object. */
  memory?: { state?: EditorState; onChange?(text: string): void };
}

const fromOutside = Annotation.define<true>();
const markLine = StateEffect.define<Place | undefined>();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marked, { effects, changes, newDoc }) {
    const effect = effects.find((effect) => effect.is(markLine));
    if (!effect) return marked.map(changes);
    const { kind, line = 0 }: Partial<Place> = effect.value ?? {};
    return kind ? Decoration.set(Decoration.line({ class: kind }).range(lineOf(newDoc, line).from)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

const lineOf = (doc: Text, line: number) => doc.line(Math.max(1, Math.min(line, doc.lines)));

/** A text in CodeMirror. */
export function Editor({ label, text, onChange, language, marks, place, memory: given }: EditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const own = useRef<NonNullable<EditorProps['memory']>>({});
  const memory = given ?? own.current;
  memory.onChange = onChange;

  useLayoutEffect(() => {
    if (!host.current) return;
    // In a document CodeMirror writes a style element, which the content security policy forbids. In a shadow root it
    // adopts a style sheet.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    const extensions = [
      theme,
      language,
      markedLine,
      lineNumbers(),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      onChange ? editing : EditorState.readOnly.of(true),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((it) => it.annotation(fromOutside))) memory.onChange?.(state.sliceDoc());
      }),
    ];
    const editor = new EditorView({
      root,
      parent: root,
      state: memory.state ?? EditorState.create({ doc: text, extensions }),
    });
    view.current = editor;
    if (memory.state)
      editor.dispatch({ effects: EditorView.scrollIntoView(editor.state.selection.main, { y: 'center' }) });
    return () => {
      memory.state = editor.state;
      editor.destroy();
    };
  }, [memory]);

  useLayoutEffect(() => {
    const editor = view.current;
    const [held, wanted] = [editor?.state.sliceDoc() ?? '', text.replace(/\r\n?/g, '\n')];
    if (held !== wanted) editor?.dispatch({ changes: difference(held, wanted), annotations: fromOutside.of(true) });
  }, [text, memory]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || !marks) return;
    editor.dispatch(
      setDiagnostics(
        editor.state,
        marks.map((mark) => diagnosticOf(editor.state, mark)),
      ),
    );
  }, [JSON.stringify(marks), memory]);

  useLayoutEffect(() => {
    const editor = view.current;
    editor?.dispatch({ effects: markLine.of(place) });
    if (!editor || !place) return;
    const line = lineOf(editor.state.doc, place.line);
    const anchor = line.from + line.text.search(/\S|$/);
    editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    if (!place.kind) editor.focus();
  }, [place, memory]);

  return <div ref={host} class="studio-editor" />;
}

const editing = [
  history(),
  lintGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ icons: false }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    ...closeBracketsKeymap,
    // The page has this key, to play.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...searchKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];

/** One change that turns a text into another, so that the caret and the marks outside it stay where they are. */
function difference(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** Underlines the word at the mistake's column, or else the line. */
function diagnosticOf(state: EditorState, { severity, line: number, column, text }: Mark): Diagnostic {
  const line = lineOf(state.doc, number);
  const word = column ? state.wordAt(Math.min(line.from + column - 1, line.to)) : null;
  const { from, to } = word ?? { from: line.from + line.text.search(/\S|$/), to: line.to };
  return { from, to, severity: severity === 'error' ? 'error' : 'warning', message: text };
}
