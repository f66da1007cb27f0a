import type { ComponentChildren } from 'preact';
import { classes } from './classes';

interface CardProps {
  title: string;
  /** A cost or a value, beside the title. */
  corner?: ComponentChildren;
  art?: ComponentChildren;
  /** What the card does. */
  children?: ComponentChildren;
  /** A word at the foot, which doubles the hue. */
  kind?: string;
  /** Any CSS colour. */
  hue?: string;
  class?: string;
}

/** A card, as wide as --card-width. It is made of spans, so it can lie inside a Pickable. */
export function Card({ title, corner, art, children, kind, hue, class: extra }: CardProps) {
  return (
    <span class={classes('kit-card', extra)} style={{ '--card-hue': hue }}>
      <span class="kit-card-head">
        <span>{title}</span>
        {corner !== undefined && <span>{corner}</span>}
      </span>
      {art && <span class="kit-card-art">{art}</span>}
      {(children || !art) && <span class="kit-card-text">{children}</span>}
      {kind && <span class="kit-card-kind">{kind}</span>}
    </span>
  );
}

export function CardBack({ label = 'A face-down card' }: { label?: string }) {
  return <span class="kit-card back" role="img" aria-label={label} />;
}
