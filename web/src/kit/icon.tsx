import { classes } from './classes';
import { Drawing, type DrawingProps } from './drawing';

interface IconProps extends DrawingProps {
  /** A path in a box of 512 by 512. */
  path: string;
}

/**
 * A picture from game-icons.net, in the colour of the text. Import each by its name, and only those are built in:
 *
 *     import swords from 'game-icons/crossed-swords';
 *     <Icon path={swords} size={24} />
 *
 * "npm run icons sword shield" lists names. The page's footer credits the set.
 */
export function Icon({ path, size = '1.2em', class: extra, ...rest }: IconProps) {
  return (
    <Drawing side={512} size={size} class={classes('kit-icon', extra)} {...rest}>
      <path d={path} fill="currentColor" />
    </Drawing>
  );
}
