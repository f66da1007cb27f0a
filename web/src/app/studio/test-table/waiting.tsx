import { useMemo } from 'preact/hooks';
import { Pane } from '../../table/tabs';
import { Calls } from '../code/calls';
import { Editor, type Place } from '../code/editor';
import { scriptSupport } from '../code/languages';
import { scriptFile } from '../draft';
import type { Inspection } from '../studio.gen';

interface WaitingProps {
  script: string;
  inspection: Inspection;
  /** The address of the script's editor, for this table. */
  editor: string;
}

const language = scriptSupport(() => []);

/** The script with the line marked at which it waits or has failed, and its variables. */
export function Waiting({ script, inspection: { line, fault, calls }, editor }: WaitingProps) {
  const place = useMemo(
    (): Place | undefined => (line ? { line, kind: fault ? 'failed' : 'waiting' } : undefined),
    [line, fault],
  );
  return (
    <div class="studio-waiting">
      <div class="app-row">
        <p class={fault ? 'app-grow app-problem' : 'app-grow'}>
          {fault ?? (line ? `The script waits at line ${line}.` : 'The script is not running.')}
        </p>
        <a class={fault ? 'kit-button small primary' : 'kit-button small'} href={editor}>
          {fault ? 'Mend it' : 'Edit it'}
        </a>
      </div>
      <Editor label={scriptFile} text={script} language={language} place={place} />
      <Pane label="Variables">
        <Calls calls={calls} linkTo={(line) => `${editor}&line=${line}`} />
      </Pane>
    </div>
  );
}
