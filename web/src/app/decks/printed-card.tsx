import type { Face } from './decks.gen';

const paint = (colour: readonly number[]) => `rgb(${colour.join(' ')})`;

/** A card as the PDF will have it, in millimetres. Each line is held to its printed width, whatever the screen's font. */
export function PrintedCard({ face: { boxes, lines, warnings } }: { face: Face }) {
  return (
    <figure class="decks-printed">
      <svg viewBox="0 0 63 88" role="img" aria-label={lines.map(({ text }) => text).join(' ')}>
        {boxes.map(({ colour, filled, ...box }, n) => (
          <rect
            key={n}
            {...box}
            fill={filled ? paint(colour) : 'none'}
            stroke={filled ? 'none' : paint(colour)}
            stroke-width="0.4"
          />
        ))}
        {lines.map(({ text, x, y, width, size, style, colour }, n) => (
          <text
            key={n}
            class={`decks-${style}`}
            x={x}
            y={y}
            font-size={size}
            fill={paint(colour)}
            textLength={width}
            lengthAdjust="spacingAndGlyphs"
          >
            {text}
          </text>
        ))}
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
