import { Button, Prompt } from '../../kit';
import { aToken, tokenName } from './tokens';
import type { Turn } from './turn';
import { type Props, percent, withAction } from './types';

/** The prompt line's words and buttons, for whatever is not done by touching a piece. */
export function Buttons({ view, moves, play, turn }: Props & { turn: Turn }) {
  const { aimed, choosing, putBack } = turn;
  const simple = (action: 'pass' | 'stay' | 'yield', label?: string) =>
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
    (turn.withMage && `Move your piece. The ${tokenName('mage', view)} goes with the move.`);
  return (
    <Prompt text={text} answering={view.phase === 'defend'}>
      {aimed && (
        <Button kind="primary" onClick={() => play(aimed.move)}>
          {aimed.detail?.action === 'attack' ? 'Attack' : 'Confirm'}
        </Button>
      )}
      {turn.ways.map(
        (way) =>
          way !== aimed && (
            <Button key={way.move} onClick={() => play(way.move)}>
              With {aToken(way.detail?.boost ?? 'die', view)}
              {way.detail?.odds && `: ${percent(way.detail.odds)}`}
            </Button>
          ),
      )}
      {!aimed &&
        withAction(moves, 'speed').map(({ move, detail }) => (
          <Button key={move} onClick={() => play(move)}>
            {tokenName(detail?.boost ?? 'die', view)} for speed
          </Button>
        ))}
      {putBack && <Button onClick={putBack}>Put it back</Button>}
      {view.phase === 'pick' && withAction(moves, 'rescue').length > 0 && (
        <Button aria-pressed={choosing === 'rescue'} onClick={() => turn.choose(choosing ? undefined : 'rescue')}>
          {tokenName('rescue', view)}
        </Button>
      )}
      {simple('pass')}
      {simple('stay', 'End the turn')}
      {simple('yield')}
    </Prompt>
  );
}
