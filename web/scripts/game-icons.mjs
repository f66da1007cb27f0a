// Serves the game-icons.net set to the build one icon at a time. Run by itself, it
// lists the names that hold any of the given words.

import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const prefix = 'game-icons/';
const icons = () => createRequire(import.meta.url)('@iconify-json/game-icons/icons.json').icons;

/** A Vite plugin by which "game-icons/NAME" is a module whose default export is the icon's path. */
export function gameIcons() {
  return {
    name: 'game-icons',
    enforce: 'pre',
    resolveId: { filter: { id: /^game-icons\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^.game-icons\// },
      handler(id) {
        const name = id.slice(1 + prefix.length);
        const body = icons()[name]?.body;
        if (!body) throw new Error(`no icon is called "${name}": "npm run icons WORD" lists names`);
        const path = body.match(/^<path fill="currentColor" d="([^"]+)"\/>$/)?.[1];
        if (!path) throw new Error(`the icon "${name}" is not one plain path: pick another`);
        return `export default ${JSON.stringify(path)};`;
      },
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const words = process.argv.slice(2);
  const names = Object.keys(icons()).filter((name) => words.some((word) => name.includes(word)));
  console.log(names.join('\n'));
}
