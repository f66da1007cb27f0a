import { Button, Prompt } from '../../kit';
import type { Turn } from './turn';
import { type Props, percent, withAction } from './types';

/** The prompt line's words and buttons, for whatever is not done by touching a piece. */
export function Buttons({ view, moves, play, turn }: Props & { turn: Turn }) {
  const { aimed, choosing, putBack } = turn;
  const simple = (action: 'pass' | 'stay' | 'speed' | 'yield', label?: string) =>
    withAction(moves, action).map((move) => (
      <Button key={action} onClick={() => play(move.move)}>
        {label ?? move.label}
      </Button>
    ));
  const odds = aimed?.detail?.odds;
  const text =
    (aimed &&
      `${aimed.label}?${odds && odds.faces < odds.of ? ` The roll succeeds ${percent(odds)} of the time.` : ''}`) ||
    (choosing === 'rescue' && 'Pick a piece to bring back.') ||
    (choosing === 'shield' && 'Pick a shield slot at the side of the board.') ||
    (turn.withMage && 'Move your piece. The Dragon Mage goes with the move.');
  return (
    <Prompt text={text} answering={view.phase === 'defend'}>
      {aimed && (
        <Button kind="primary" onClick={() => play(aimed.move)}>
          {aimed.detail?.action === 'attack' ? 'Attack' : 'Confirm'}
        </Button>
      )}
      {!aimed && simple('speed', 'Die for speed')}
      {putBack && <Button onClick={putBack}>Put it back</Button>}
      {view.phase === 'pick' && withAction(moves, 'rescue').length > 0 && (
        <Button aria-pressed={choosing === 'rescue'} onClick={() => turn.choose(choosing ? undefined : 'rescue')}>
          Rescue
        </Button>
      )}
      {simple('pass')}
      {simple('stay', 'End the turn')}
      {simple('yield')}
    </Prompt>
  );
}
