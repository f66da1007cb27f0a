import { stored } from '../../kit';

/** The paper that this browser last printed on. */
export const paper = stored('paper', /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4');

export function PaperSelect() {
  return (
    <select
      name="paper"
      aria-label="Paper"
      value={paper.value}
      onChange={(event) => {
        paper.value = event.currentTarget.value;
      }}
    >
      <option value="a4">A4</option>
      <option value="letter">Letter</option>
    </select>
  );
}

/** What the server has to say about the cards in a file that it sent. */
export function warningsOf(response: Response): string[] {
  return response.headers.get('Lusory-Warning')?.split(', ').map(decodeURIComponent) ?? [];
}
