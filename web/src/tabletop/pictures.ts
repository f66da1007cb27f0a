import { signal } from '@preact/signals';

/** The aspect of each picture that has arrived, and 0 for one that will not. */
const known = signal<ReadonlyMap<string, number>>(new Map());

export const isMissing = (url: string) => known.value.get(url) === 0;
export const aspectOf = (url: string) => known.value.get(url) || undefined;

function note(url: string, aspect: number) {
  if (known.peek().get(url) !== aspect) known.value = new Map(known.peek()).set(url, aspect);
}

/** The props of a picture that something else stands in for if it is missing. */
export function picture(url: string) {
  return { src: url, draggable: false, onError: () => note(url, 0) };
}

export function measured(url: string) {
  const onLoad = ({ currentTarget: it }: { currentTarget: HTMLImageElement }) =>
    note(url, it.naturalWidth / it.naturalHeight);
  return { ...picture(url), onLoad };
}
