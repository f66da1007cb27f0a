const timeToSave = 60_000;

/** Has the browser save something that the page holds as a file. */
export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), timeToSave);
}
