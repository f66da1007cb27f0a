import type { Extension } from '@codemirror/state';
import { useMemo } from 'preact/hooks';
import { address } from '../../shell/router';
import type { Draft } from '../draft';
import { Editor, type EditorProps, type Mark, type Place } from './editor';

/** What each editor was like when it was last open. */
const memories = new WeakMap<Draft, Record<string, NonNullable<EditorProps['memory']>>>();

interface FileEditorProps {
  draft: Draft;
  file: string;
  language: Extension;
  /** Mistakes besides those that loading finds. */
  marks?: readonly Mark[];
  /** Without one, it is the line in the address. */
  place?: Place;
}

/** One of a draft's text files, with its mistakes marked. */
export function FileEditor({ draft, file, language, marks = [], place }: FileEditorProps) {
  const kept = memories.get(draft) ?? {};
  kept[file] ??= {};
  memories.set(draft, kept);
  const asked = useMemo(() => {
    const line = Number(address.value.searchParams.get('line'));
    return line ? { line } : undefined;
  }, [address.value]);
  const problems = draft.work.value.problems.filter((problem) => problem.file === file);
  return (
    <Editor
      label={file}
      text={draft.text(file) ?? ''}
      onChange={(text) => draft.setText(file, text)}
      language={language}
      marks={draft.current.value ? [...problems, ...marks] : undefined}
      place={place ?? asked}
      memory={kept[file]}
    />
  );
}
