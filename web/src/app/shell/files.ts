import { useEffect, useRef, useState } from 'preact/hooks';

/** The server refuses a larger file too, but only a browser that has sent it all shows why. */
export function checkSize({ name, size }: File, megabytes: number) {
  if (size > megabytes << 20) throw new Error(`${name} is over the limit of ${megabytes} MB.`);
}

/** A drawing of the server's as a picture's address, so that nothing in it can run. */
export const svgAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Takes files that are dropped anywhere on the page, with what they were dropped on. It says whether some hover. */
export function useDrop(take: (files: File[], target: Element | null) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const leaving = new AbortController();
    const hover = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // An editor would otherwise take the file as text.
      event.stopPropagation();
      event.preventDefault();
      setHovering(event.type === 'dragover');
      const files = event.type === 'drop' ? [...event.dataTransfer.files] : [];
      if (files.length > 0) latest.current(files, event.target instanceof Element ? event.target : null);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, hover, { capture: true, signal: leaving.signal });
    }
    return () => leaving.abort();
  }, []);
  return hovering;
}
