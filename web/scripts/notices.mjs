// Writes the licence of every Go module, npm package, font and icon set that is built into a release.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const go = (args, env = {}) =>
  execFileSync('go', args, { cwd: root, encoding: 'utf8', env: { ...process.env, ...env } });
const read = (...path) => readFileSync(join(...path), 'utf8').trim();

/** The licence files in a folder, and all that is in a folder of licences there. */
function licencesIn(folder, named = /^(licen[cs]e|copying|notice|unlicense|third.party.licen[cs]es)(?!.*\.go$)/i) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => named.test(entry.name))
    .flatMap((entry) => (entry.isFile() ? read(folder, entry.name) : licencesIn(join(folder, entry.name), /./)));
}

const notices = new Map();
function add(name, texts) {
  notices.set(name, new Set([...(notices.get(name) ?? []), ...texts]));
}

add('The Go standard library', licencesIn(go(['env', 'GOROOT']).trim()));
const format = '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}';
for (const GOOS of ['linux', 'darwin', 'windows']) {
  const lines = go(['list', '-deps', '-f', format, './cmd/lusory'], { GOOS, CGO_ENABLED: '0' }).split('\n');
  for (const [name, module, folder] of lines.filter(Boolean).map((line) => line.split('\t'))) {
    add(name, licencesIn(module));
    // A package that a module has copied in keeps a licence of its own.
    for (let at = folder; at.length > module.length; at = dirname(at)) add(name, licencesIn(at));
  }
}

// Parts of these development packages are built in: the icons, the coastline, and the loader of the page's chunks.
const builtIn = {
  '@iconify-json/game-icons': () => [
    'Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured.\n' +
      'Licensed under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/',
  ],
  'world-atlas': licencesIn,
  vite: (folder) => [read(folder, 'LICENSE.md').split('# Licenses of bundled dependencies')[0].trim()],
};
for (const [path, entry] of Object.entries(JSON.parse(read(root, 'web/package-lock.json')).packages)) {
  const name = path.split('node_modules/').pop();
  const licences = entry.dev ? builtIn[name] : licencesIn;
  if (path && licences) add(`${name} ${entry.version}`, licences(join(root, 'web', path)));
}

const sections = [...notices].map(([name, texts]) => {
  if (texts.size === 0) throw new Error(`${name} has no licence file`);
  return `${'='.repeat(80)}\n${name}\n\n${[...texts].join('\n\n')}\n`;
});
const preface =
  'Lusory is built with the works below. Each Go module is built unchanged, and its source is to be had with\n' +
  '"go mod download NAME@VERSION".\n';
writeFileSync(process.argv[2], [preface, ...sections].join('\n'));
