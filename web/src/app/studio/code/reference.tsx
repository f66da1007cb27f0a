import './reference.css';
import { useMemo, useState } from 'preact/hooks';
import { api } from '../../api';
import type { Rulebook } from '../../api.gen';
import { RulebookText } from '../../rules/rulebook';
import { useLoad } from '../../shell/load';
import { Problem } from '../../shell/notice';

/** The reference for prototypes, with a search that leaves only the rows and paragraphs that have the words. */
export function Reference() {
  const { value, error } = useLoad(() => api.get<Rulebook>('/studio/reference'), []);
  const [words, setWords] = useState('');
  const html = useMemo(() => matching(value?.html ?? '', words), [value, words]);
  return (
    <>
      <input
        type="search"
        aria-label="Search the reference"
        placeholder="Search the reference"
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      <Problem text={error} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must scroll by keyboard too */}
      <section key={words} class="studio-scroll studio-reference" aria-label="Reference" tabIndex={0}>
        {value && !html.trim() ? (
          <p class="app-soft">The reference does not have those words.</p>
        ) : (
          <RulebookText html={html} />
        )}
      </section>
    </>
  );
}

function matching(html: string, words: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  // Its links lead to other pages of the manual, which the server does not have.
  for (const link of body.querySelectorAll('a:not([href^="https:"])')) link.replaceWith(...link.childNodes);
  for (const link of body.querySelectorAll('a')) link.target = '_blank';
  for (const part of body.querySelectorAll('h1, h1 + p, thead')) part.remove();
  // Whoever reads this is writing the script, so its part comes first.
  const parts = [...body.children];
  const script = parts.findIndex((part) => part.matches('h2') && part.textContent === 'rules.star');
  body.append(...parts.slice(0, Math.max(script, 0)));
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
  if (wanted.length === 0) return body.innerHTML;
  for (const part of body.querySelectorAll(':scope > :not(table), tr')) {
    if (part.matches('h2, h3') || !wanted.every((word) => part.textContent?.toLowerCase().includes(word)))
      part.remove();
  }
  for (const table of body.querySelectorAll('table:not(:has(tr))')) table.remove();
  return body.innerHTML;
}
