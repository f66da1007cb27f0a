import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Builds the page and the program for this run, unless LUSORY_BIN names a program already. */
export default async function buildProgram() {
  if (process.env.LUSORY_BIN) return;
  const web = fileURLToPath(new URL('..', import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), 'lusory-build-'));
  process.env.LUSORY_BIN = join(folder, process.platform === 'win32' ? 'lusory.exe' : 'lusory');
  await build({ root: web, logLevel: 'warn' });
  execFileSync('go', ['build', '-o', process.env.LUSORY_BIN, '../cmd/lusory'], { cwd: web, stdio: 'inherit' });
  return () => rmSync(folder, { recursive: true });
}
