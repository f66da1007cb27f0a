import { useEffect, useRef, useState } from 'preact/hooks';
import type { Upload } from './studio.gen';

/** The server refuses more too, but only a browser that has sent it all shows why. */
export const mostMegabytes = { start: 100, save: 20 };

export const isPicture = ({ name }: { name: string }) => /\.(png|jpe?g|svg)$/i.test(name);

export function checkSize({ name, size }: File, megabytes: number) {
  if (size > megabytes << 20) throw new Error(`${name} is over the limit of ${megabytes} MB.`);
}

/** Groups files so that each group fits one save. */
export function inBatches(files: readonly File[]): File[][] {
  const batches: File[][] = [];
  let room = -1;
  for (const file of files) {
    checkSize(file, mostMegabytes.save);
    if (file.size > room) {
      batches.push([]);
      room = mostMegabytes.save << 20;
    }
    batches.at(-1)?.push(file);
    room -= file.size;
  }
  return batches;
}

/** Files as a save carries them. Pictures go to art/, and fonts to fonts/. */
export function uploadsOf(files: readonly File[]): Promise<Upload[]> {
  for (const file of files) checkSize(file, mostMegabytes.save);
  const odd = files.find((file) => file.type.startsWith('image/') && !isPicture(file));
  if (odd) throw new Error(`${odd.name} cannot be printed. Save it as a PNG, a JPEG or an SVG.`);
  const folderOf = (file: File) => (isPicture(file) ? 'art/' : /\.(ttf|otf|woff2?)$/i.test(file.name) ? 'fonts/' : '');
  return Promise.all(files.map(async (file) => ({ path: folderOf(file) + file.name, data: await base64Of(file) })));
}

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`));
    reader.readAsDataURL(file);
  });
}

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
