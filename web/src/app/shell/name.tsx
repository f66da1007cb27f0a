import { stored } from '../../kit';

/** What this person last called themselves. */
export const myName = stored('name', '');

interface NameInputProps {
  id?: string;
  class?: string;
  'aria-label'?: string;
  placeholder?: string;
  required?: boolean;
}

/** A field for this person's name, which the browser remembers for the next table. */
export function NameInput(props: NameInputProps) {
  return (
    <input
      autocomplete="name"
      value={myName.value}
      onInput={(event) => {
        myName.value = event.currentTarget.value;
      }}
      {...props}
    />
  );
}
