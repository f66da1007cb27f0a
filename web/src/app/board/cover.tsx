import type { ComponentType } from 'preact';
import { Die, seatColor } from '../../kit';
import type { View } from '../../tabletop/view.gen';
import { api, gameNamed } from '../api';
import { useLoad } from '../shell/load';

const covers = import.meta.glob<ComponentType>('../../boards/*/cover.tsx', { import: 'default' });

/** A game's picture: its own, one made from a prototype's pieces, or a plain one made from its name. */
export function Cover({ game }: { game: string }) {
  const version = gameNamed(game)?.version;
  const load = version ? () => prototypeCover(game) : covers[`../../boards/${game}/cover.tsx`];
  const { value: own, stale, error } = useLoad(async () => load && { Picture: await load() }, [game, version]);
  return (
    <div class="app-cover" aria-hidden="true">
      {(!load || error) && <PlainCover game={game} />}
      {own && !stale && <own.Picture />}
    </div>
  );
}

async function prototypeCover(game: string): Promise<ComponentType> {
  const [{ TableCover }, view] = await Promise.all([
    import('../../tabletop/cover'),
    api.get<View>(`/games/${game}/cover`),
  ]);
  return () => <TableCover view={view} name={game} />;
}

function PlainCover({ game }: { game: string }) {
  const seed = [...game].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true">
      <rect width="160" height="100" fill={seatColor(seed % 5)} opacity="0.3" />
      <g transform="rotate(-12 58 50)">
        <Die x={36} y={28} size={44} value={1 + (seed % 6)} />
      </g>
      <g transform="rotate(14 104 52)">
        <Die x={84} y={32} size={40} value={1 + ((seed + 2) % 6)} seat={seed % 5} />
      </g>
    </svg>
  );
}
