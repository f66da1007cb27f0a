import { classes } from './classes';

interface IconProps {
  /** A path in a box of 512 by 512. */
  path: string;
  size?: number | string;
  /** Without a label the icon is decoration. */
  label?: string;
  /** The top left corner, inside another SVG. */
  x?: number;
  y?: number;
  class?: string;
}

/**
 * A picture from game-icons.net, in the colour of the text. Import each by its name, and only those are built in:
 *
 *     import swords from 'game-icons/crossed-swords';
 *     <Icon path={swords} size={24} />
 *
 * "npm run icons sword shield" lists names. The page's footer credits the set.
 */
export function Icon({ path, size = '1.2em', label, class: extra, ...corner }: IconProps) {
  return (
    <svg
      class={classes('kit-icon', extra)}
      viewBox="0 0 512 512"
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      {...corner}
    >
      <path d={path} fill="currentColor" />
    </svg>
  );
}
