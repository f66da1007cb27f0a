import { api, server } from '../api';
import type { Option } from '../api.gen';
import { useLoad } from '../shell/load';
import { itemRoute } from '../studio/paths';
import type { Item, Listing, Playable } from '../studio/studio.gen';

/** What people know each document by that was loaded in this page, by its content. */
export const documentNames = new Map<string, string>();

/** The owner's items that have a version to play. A visitor has none. */
export async function playableItems(): Promise<Item[]> {
  return server.value.owner ? (await api.get<Listing>('/studio')).items.filter(({ good }) => good > 0) : [];
}

/** How a table or a study plays one version of an item. */
export async function playableOf({ name, title }: Item, version: number) {
  const { game, options } = await api.get<Playable>(`${itemRoute(name)}/play?at=${version}`);
  const documents = Object.entries(options).map(([key, content]) => [key, String(content)] as const);
  for (const [key, content] of documents) {
    documentNames.set(content, `${title}${documents.length > 1 ? ` ${key}` : ''} v${version}`);
  }
  return { game, options: Object.fromEntries(documents) };
}

/** The decks or sheets in the studio that an option of a game may take, and how to read one. */
export function useItemsFor(game: string, option: Option) {
  const kind = option.format === 'deck' ? 'deck' : option.format === 'sheet' && 'sheets';
  const { value = [] } = useLoad(async () => (kind ? playableItems() : []), []);
  const items = value.filter((item) => item.game === game && item.kind === kind);
  // Sheets that are as the game has them come with no document.
  const read = async (name: string) => {
    const item = items.find((it) => it.name === name);
    return (item && (await playableOf(item, item.good)).options[option.name]) ?? option.default;
  };
  return { items, read };
}

/** The prefix of a menu's value that stands for an item. */
export const itemPrefix = 'studio:';

export function ItemChoices({ items }: { items: readonly Item[] }) {
  return items.length === 0 ? null : (
    <optgroup label="From your studio">
      {items.map(({ name, title, good }) => (
        <option key={name} value={itemPrefix + name}>
          {title} (version {good})
        </option>
      ))}
    </optgroup>
  );
}
