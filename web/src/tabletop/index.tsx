import { Button, capital, Prompt } from '../kit';
import { ByHandTable } from './by-hand';
import { plain } from './model';
import { type Decision, type Props, useDecision } from './picking';
import { Surface } from './surface';
import { Tray } from './tray';

/** The board of any game whose view describes a table. */
export default function Tabletop(board: Props) {
  const { by_hand: hand } = board.view.tabletop;
  return hand ? <ByHandTable key={board.seat} board={board} hand={hand} /> : <RuledTable {...board} />;
}

/** A table with its legal moves offered on the pieces. */
function RuledTable(board: Props) {
  const decision = useDecision(board);
  const { back, list, finish } = decision;
  const { least = 0, most = 0 } = board.view.tabletop.picking ?? {};
  const { turn = board.seat } = board.view.tabletop;
  const needed = least === most ? ` of ${most}` : '';
  return (
    <>
      <Surface board={board} controls={decision.controls}>
        <Tray decision={decision} position={board.position} />
      </Surface>
      {/* Only the game's question says what a number stands for. */}
      <Prompt text={nextStep(board, decision)} appends={decision.numbers.length > 0} answering={turn !== board.seat}>
        {back && <Button onClick={back}>Back</Button>}
        {finish && (
          <Button kind="primary" onClick={finish}>
            That is all
          </Button>
        )}
        {list?.undo && !back && <Button onClick={list.undo}>Undo</Button>}
        {list && (
          <Button kind="primary" disabled={!list.confirm} onClick={list.confirm}>
            {list.count === 0 && least === 0 ? 'Choose none' : `Confirm ${list.count}${needed}`}
          </Button>
        )}
      </Prompt>
    </>
  );
}

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const things = { piece: 'a piece', zone: 'a place', player: 'a player', number: 'a number', word: 'what to do' };

function nextStep({ players }: Props, { picks, options, back }: Decision): string | undefined {
  if (!back) return undefined;
  const picked = picks.map(({ part }) => (part.kind === 'player' ? players[part.number ?? 0]?.name : part.label) ?? '');
  const numbers = options.flatMap(({ kind, number = 0 }) => (kind === 'number' ? number : [])).sort((a, b) => a - b);
  const range = numbers.length > 1 ? ` from ${numbers[0]} to ${numbers.at(-1)}` : '';
  const kinds = new Set(options.map(({ kind }) => things[kind] + (kind === 'number' ? range : '')));
  return `${capital(plain(picked.join(picks.some(({ part }) => part.kind === 'word') ? ' ' : ', ')))}: now pick ${either.format(kinds)}.`;
}
