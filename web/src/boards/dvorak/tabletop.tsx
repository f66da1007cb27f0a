import { useState } from 'preact/hooks';
import { Button, count, Pickable, saveFile } from '../../kit';
import Tabletop from '../../tabletop';
import { ByHandTable } from '../../tabletop/by-hand';
import type { Extras } from '../../tabletop/by-hand/extras';
import type { Props as TabletopProps } from '../../tabletop/picking';
import { ProposeDialog, SearchDialog } from './manual-dialogs';
import { useUnsentCard } from './proposal';
import type { Props } from './scene';
import type { ManualView } from './view.gen';

type BothProps = TabletopProps & Props;

/** A deck that people carry out by hand lies on the shared table, with proposals, the floor and a search by name. */
export default function Board(board: BothProps) {
  const { manual } = board.view;
  return manual ? <ManualTable key={board.seat} board={board} manual={manual} /> : <Tabletop {...board} />;
}

function ManualTable({ board, manual }: { board: BothProps; manual: ManualView }) {
  const { view, seat, players, play } = board;
  const moves: Props['moves'] = board.moves;
  const [dialog, open] = useState<'propose' | 'search'>();
  const unsent = useUnsentCard({ seat, manual });
  const acts = moves.length > 0;
  const offered = (...texts: string[]) => moves.filter(({ move }) => texts.includes(move));
  const votes = offered('yes', 'no', 'withdraw');
  const send = (request: string, then?: () => void) => () => {
    play(request);
    then?.();
  };

  const extras: Extras = {
    prompt: describeProposal(board, manual) ?? (board.decider === seat ? false : undefined),
    buttons: (votes.length > 0 ? votes : offered('ask', 'yield')).map(({ move, label }) => (
      <Button key={move} onClick={send(move)}>
        {label}
      </Button>
    )),
    tools: (
      <>
        {acts && !manual.proposal && (
          <Pickable class="tt-word" onPick={() => open('propose')}>
            Propose a card
          </Pickable>
        )}
        {manual.file && (
          <Pickable class="tt-word" onPick={() => saveFile(`${view.deck || 'deck'}.yaml`, new Blob([manual.file]))}>
            Save the deck
          </Pickable>
        )}
      </>
    ),
    toolsWidth: (acts ? 140 : 0) + (manual.file ? 140 : 0),
    forHeld({ zone, piece, handle }, putBack) {
      if (piece && zone.kind === 'hand') {
        return (
          <Button kind="primary" onClick={send(`play ${handle.slice(`${zone.id}/`.length)}`, putBack)}>
            Play it
          </Button>
        );
      }
      const search = () => {
        putBack();
        open('search');
      };
      return zone.kind === 'pile' && <Button onClick={search}>Search it…</Button>;
    },
    forSeat: (other, close) =>
      offered(`floor ${other}`).map(({ move }) => (
        <Button key={move} small aria-label={`Give the floor to ${players[other]?.name}`} onClick={send(move, close)}>
          Give the floor
        </Button>
      )),
  };
  const { by_hand: hand = { handles: {} } } = view.tabletop;
  const searches = moves.filter(({ detail }) => detail?.piece === 'search');
  const dialogProps = { searches, play, close: () => open(undefined) };
  return (
    <>
      <ByHandTable board={board} hand={hand} extras={extras} />
      {acts && dialog === 'propose' && <ProposeDialog {...dialogProps} manual={manual} unsent={unsent} />}
      {acts && dialog === 'search' && <SearchDialog {...dialogProps} />}
    </>
  );
}

function describeProposal({ players }: BothProps, { proposal }: ManualView): string | undefined {
  if (!proposal) return undefined;
  const { by, face, yes, no } = proposal;
  const what = `${count(face.copies, 'copy', 'copies')} of the ${face.type} ${face.name}`;
  return `${players[by]?.name} proposes ${what}. For: ${yes.length}. Against: ${no.length}.`;
}
