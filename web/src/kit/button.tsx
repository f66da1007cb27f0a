import type { ButtonHTMLAttributes } from 'preact';
import { classes } from './classes';

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class'> & {
  /** One button in sight is primary: the one that goes on. */
  kind?: 'primary' | 'quiet' | 'danger';
  small?: boolean;
  /** Each of several quick clicks makes a move, as on a counter. Otherwise a double click makes one. */
  repeatable?: boolean;
  class?: string;
};

export function Button({ kind, small, repeatable, class: extra, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes('kit-button', kind, small && 'small', extra)}
      data-repeatable={repeatable || undefined}
      {...rest}
    />
  );
}
