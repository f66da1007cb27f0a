import { useState } from 'preact/hooks';
import { CardBack, Dialog, Pickable, Tip, titled } from '../../kit';
import { About, Face, Tile } from './face';
import type { Scene } from './scene';

/** By the first word of the moves on offer. */
const titles: Record<string, string> = { name: 'Name a card', put: 'Which card goes next, from the top down?' };

/** The draw pile, with what this player knows of its top. It opens when cards out of sight are on offer. */
export function DrawPile({ scene }: { scene: Scene }) {
  const { pile, top = [] } = scene.view;
  const offered = scene.moves.flatMap(({ detail }) => detail?.offered ?? []);
  const [closedAt, setClosedAt] = useState<Scene['position']>();
  const [first = -1] = top;
  const body = (
    <>
      <span data-piece="draw-pile">
        {first >= 0 ? (
          <Tile face={scene.face(first)} />
        ) : pile > 0 ? (
          <CardBack label="The draw pile" />
        ) : (
          <span class="dvorak-slot" />
        )}
      </span>
      <span>{offered.length > 0 ? 'Choose' : `${pile} to draw`}</span>
    </>
  );
  if (offered.length === 0) {
    const names = top.map(
      (card, n) => `${n + 1}. ${card < 0 ? 'A card that someone else has seen' : scene.face(card).name}`,
    );
    const about = 'The draw pile. When it runs out, the discard pile is shuffled into a new one.';
    return (
      <Tip class="dvorak-pile" content={top.length > 0 ? titled('From the top of the draw pile', ...names) : about}>
        {body}
      </Tip>
    );
  }
  return (
    <>
      <button
        type="button"
        class="dvorak-pile"
        data-pick="open"
        aria-haspopup="dialog"
        onClick={() => setClosedAt(undefined)}
      >
        {body}
      </button>
      {closedAt !== scene.position && (
        <Dialog
          wide
          title={titles[scene.moves[0]?.move.split(' ')[0] ?? ''] ?? 'Take a card from the draw pile'}
          onClose={() => setClosedAt(scene.position)}
        >
          <section class="dvorak-discards" aria-label="Cards to choose from">
            {offered.map((card) => (
              <Pickable
                key={card}
                tip={<About face={scene.face(card)} />}
                {...scene.offer(`offered-${card}`, (detail) => detail.offered === card)}
              >
                <Face face={scene.face(card)} />
              </Pickable>
            ))}
          </section>
        </Dialog>
      )}
    </>
  );
}
