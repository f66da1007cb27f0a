import './pieces.css';
import './cover.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { upTo } from '../kit';
import { isSmall } from './model';
import { PieceView } from './piece';
import { px, type Scene, SceneContext } from './scene';
import type { View, Zone } from './view.gen';

const stage = { w: 240, h: 150 };
const cloths = ['#245446', '#5c2a33', '#27455f', '#4a3560', '#6a4420'];

/** A prototype's picture: some of its own pieces on a cloth, or on a board like its own. */
export function TableCover({ view: { tabletop: table }, name }: { view: View; name: string }) {
  const [row, board] = table.zones ?? [];
  const pieces = row?.pieces ?? [];
  const [flat, small] = [pieces.filter((it) => !isSmall(it)).slice(0, 3), pieces.filter(isSmall).slice(0, 3)];
  const root = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setScale((entry?.contentRect.width ?? 0) / stage.w));
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, []);
  const cloth = cloths[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % cloths.length];
  const put = (x: number, y: number, turn: number) => ({ ...px({ left: x, top: y }), rotate: `${turn}deg` });
  const [side, middle] = [flat.length > 0 ? 36 : 62, small.length > 0 ? 92 : 120];
  return (
    <div ref={root} class="tt-cover" style={{ '--cloth': cloth }}>
      <SceneContext.Provider value={{ table, url: (path) => path } as Scene}>
        <div style={{ ...px({ width: stage.w, height: stage.h }), scale: String(scale) }}>
          {board && <Ground board={board} />}
          {flat.map((piece, n) => (
            <span key={n} style={put(middle + (n - 1) * 50, n === 1 ? 70 : 79, (n - 1) * 13)}>
              <PieceView piece={piece} size={{ w: 68, h: piece.kind === 'card' ? 95 : 68 }} />
            </span>
          ))}
          {small.map((piece, n) => {
            const [x, y] = flat.length > 0 ? [n === 1 ? 214 : 198, 34 + n * 42] : [50 + n * 70, n === 1 ? 58 : 88];
            return (
              <span key={n} style={put(x, y, piece.kind === 'die' ? n * 17 - 14 : 0)}>
                <PieceView piece={piece} size={{ w: side, h: side }} />
              </span>
            );
          })}
        </div>
      </SceneContext.Provider>
    </div>
  );
}

function Ground({ board }: { board: Zone }) {
  const cells = upTo(35).map((i) => ({ i, x: (i % 7) * 40, y: Math.floor(i / 7) * 36 }));
  const fill = (i: number) => (i % 2 ? 'rgb(138 90 38 / 0.32)' : 'none');
  return (
    <svg viewBox="0 0 240 150" aria-hidden="true" style={{ background: board.colour ?? '#efdfba' }}>
      {cells.map(({ i, x, y }) => {
        const shift = Math.floor(i / 7) % 2 ? 20 : 0;
        if (board.kind === 'grid') return <path key={i} d={`M${x} ${y}h40v36h-40z`} fill={fill(i)} />;
        if (board.kind === 'hexes') {
          return (
            <path key={i} d={`M${x + shift} ${y - 24}l20 12v24l-20 12l-20-12v-24z`} fill={fill(i)} stroke="#7a5c36" />
          );
        }
        return (
          <path
            key={i}
            d={`M${x + shift} ${y}h40l${i % 3 ? 0 : 20} ${i % 3 ? 0 : 36}`}
            fill="none"
            stroke="#c9ad7c"
            stroke-width="3"
          />
        );
      })}
    </svg>
  );
}
