import { svgAddress } from '../shell/files';
import type { Face } from './decks.gen';

/** A card as the PDF will have it. */
export function PrintedCard({ face: { svg, lines, warnings } }: { face: Face }) {
  return (
    <figure class="decks-printed">
      <svg viewBox="0 0 63 88" role="img">
        <title>{lines.map(({ text }) => text).join(' ')}</title>
        <image width="63" height="88" href={svgAddress(svg)} />
      </svg>
      <p class="app-help">As it will print, at 63 × 88 mm.</p>
      {warnings.map((warning) => (
        <p key={warning} class="decks-mistake">
          In print, {warning}.
        </p>
      ))}
    </figure>
  );
}
