import { checkSize } from '../shell/files';
import type { Upload, Work } from './studio.gen';

/** The limits of the file that starts an item, and of the files of one save. */
export const mostMegabytes = { start: 100, save: 20 };

export const isPicture = ({ name }: { name: string }) => /\.(png|jpe?g|svg)$/i.test(name);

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

/** Files as a save carries them. Pictures go to art/ and fonts to fonts/, unless the work has them elsewhere. */
export function uploadsOf(files: readonly File[], work?: Work): Promise<Upload[]> {
  for (const file of files) checkSize(file, mostMegabytes.save);
  const odd = files.find((file) => file.type.startsWith('image/') && !isPicture(file));
  if (odd) throw new Error(`${odd.name} cannot be printed. Save it as a PNG, a JPEG or an SVG.`);
  return Promise.all(files.map(async (file) => ({ path: pathOf(file, work), data: await base64Of(file) })));
}

function pathOf(file: File, work: Work | undefined): string {
  // Sheets are read from one folder only, so one in another would hide the rest, or be passed over.
  if (/\.(csv|tsv|xlsx)$/i.test(file.name)) return (work?.sheets[0]?.file?.match(/.*\//)?.[0] ?? '') + file.name;
  const folder = isPicture(file) ? 'art/' : /\.(ttf|otf|woff2?)$/i.test(file.name) ? 'fonts/' : '';
  const [namesake, other] = work?.files.filter(({ path, art }) => art && `/${path}`.endsWith(`/${file.name}`)) ?? [];
  return namesake && !other ? namesake.path : folder + file.name;
}

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. If it is a folder, drop the files in it.`));
    reader.readAsDataURL(file);
  });
}
