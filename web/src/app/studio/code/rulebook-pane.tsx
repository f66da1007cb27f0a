import { EditorView, placeholder } from '@codemirror/view';
import { RulebookText } from '../../rules/rulebook';
import { rulebookFile } from '../draft';
import type { PaneProps } from '../pane';
import { FileEditor } from './file-editor';

const prose = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ spellcheck: 'true', autocapitalize: 'sentences' }),
  placeholder('Write the rules for people here. # starts a heading, - a list, and **this** is bold.'),
];

export function RulebookPane({ draft }: PaneProps) {
  return (
    <div class="studio-pane halves">
      <section class="studio-column" aria-label="The rulebook’s text">
        <FileEditor draft={draft} file={rulebookFile} language={prose} />
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must scroll by keyboard too */}
      <section class="app-panel studio-scroll" aria-label="The rulebook as players see it" tabIndex={0}>
        <RulebookText html={draft.work.value.rulebook ?? ''} />
      </section>
    </div>
  );
}
