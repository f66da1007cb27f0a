import './calls.css';
import type { Frame } from '../studio.gen';

/** The functions under way, the innermost first, each with its variables. */
export function Calls({ calls, linkTo }: { calls: readonly Frame[]; linkTo(line: number): string }) {
  return (
    <>
      <ol class="studio-calls" aria-label="Calls under way">
        {calls.map((call, depth) => (
          <li key={depth}>
            <p>
              <code>{call.function}</code> <a href={linkTo(call.line)}>line {call.line}</a>
            </p>
            <dl>
              {call.variables.map(({ name, value }) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ol>
      {calls.length > 0 && <p class="app-help">A variable that the script no longer needs may be missing.</p>}
    </>
  );
}
