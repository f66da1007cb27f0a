// Writes the licence of every Go module and npm package that is built into a release.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const go = (args, env = {}) =>
  execFileSync('go', args, { cwd: root, encoding: 'utf8', env: { ...process.env, ...env } });

const folders = new Map([['The Go standard library', go(['env', 'GOROOT']).trim()]]);
const format = '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}';
for (const GOOS of ['linux', 'darwin', 'windows']) {
  for (const line of go(['list', '-deps', '-f', format, './cmd/lusory'], { GOOS }).split('\n')) {
    if (line) folders.set(...line.split('\t'));
  }
}

const lock = JSON.parse(readFileSync(join(root, 'web/package-lock.json'), 'utf8'));
const declared = new Map();
// The icon set and the coastline are development packages, but parts of them are built in.
const builtIn = ['node_modules/@iconify-json/game-icons', 'node_modules/world-atlas'];
for (const [path, entry] of Object.entries(lock.packages)) {
  if (path && (!entry.dev || builtIn.includes(path)) && existsSync(join(root, 'web', path))) {
    const name = `${path.split('node_modules/').pop()} ${entry.version}`;
    folders.set(name, join(root, 'web', path));
    declared.set(name, entry.license);
  }
}

const sections = [...folders].map(([name, folder]) => {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice|unlicense)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  const text = texts.join('\n\n') || (declared.get(name) && `Licensed under ${declared.get(name)}. See NOTICE.md.`);
  if (!text) throw new Error(`${name} has no licence file in ${folder}`);
  return `${'='.repeat(80)}\n${name}\n\n${text}\n`;
});
writeFileSync(process.argv[2], sections.join('\n'));
