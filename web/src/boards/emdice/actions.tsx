import { Button, capital, classes } from '../../kit';
import { Emblem, RoleDie } from './art';
import { endingOf, type Hand, type Move, picksDice } from './hand';
import type { View } from './view.gen';

interface ActionsProps {
  view: View;
  hand: Hand;
  /** Left out for someone who only watches. */
  setFine?: (fine: boolean) => void;
  /** What is going on, for when this device has nothing to decide. */
  status: string;
}

/** The buttons that finish what the pieces begin: an effect among several, a roll, or a pass. */
export function Actions({ view, hand, setFine, status }: ActionsProps) {
  const [pass] = hand.all(({ action }) => action === 'pass');
  const [ticked] = hand.all((detail) => picksDice(detail) && detail.dice.join() === hand.faces.join());
  const ticking = hand.all(picksDice).length > 0 && (hand.fine || view.phase === 'boost' || view.phase === 'reroll');
  const turns = hand.all(({ action, dice }) => action === 'set' && dice.join() === hand.faces.join());
  const open = view.phase === 'lead' ? [] : hand.find(({ role, action }) => role !== undefined || action === 'attack');
  const effects = withoutSurveys(hand.offered.length > 0 ? hand.offered : open);
  return (
    <div class="emdice-actions">
      <div class="emdice-choices">
        {(hand.all(() => true).length === 0 || (view.phase === 'answer' && effects.length === 0)) && (
          <span class="emdice-status">{status}</span>
        )}
        {view.pending && <span class="emdice-status">{view.pending}:</span>}
        {view.phase === 'answer' && effects.length > 0 && <span class="emdice-status">Follow:</span>}
        {effects.map((move) => (
          <Effect
            key={move.move}
            move={move}
            view={view}
            hand={hand}
            primary={effects.length === 1 && !move.detail.finer}
          />
        ))}
        {turns.map((move) => (
          <Button key={move.move} aria-label={move.label} onClick={() => hand.make(move)}>
            <RoleDie face={move.detail.face ?? ''} size={24} /> {capital(move.detail.face ?? '')}
          </Button>
        ))}
        {ticking && (
          <Button kind="primary" disabled={!ticked} onClick={() => ticked && hand.make(ticked)}>
            {ticked?.label ?? (view.phase === 'boost' ? 'Pick more dice' : 'Dissent: pick dice of one symbol')}
          </Button>
        )}
        {pass && <Button onClick={() => hand.make(pass)}>{pass.label}</Button>}
      </div>
      {setFine && (
        <label class="emdice-fine">
          <input type="checkbox" checked={hand.fine} onChange={(event) => setFine(event.currentTarget.checked)} />
          Choose dice and amounts
        </label>
      )}
    </div>
  );
}

/** A choice among the displayed planets is made on the planets, unless there is only one. */
function withoutSurveys(moves: readonly Move[]): readonly Move[] {
  const surveys = moves.filter((move) => move.detail.action === 'survey');
  return surveys.length > 1 ? moves.filter((move) => !surveys.includes(move)) : moves;
}

function Effect({ move, view, hand, primary }: { move: Move; view: View; hand: Hand; primary: boolean }) {
  const { role, effect, ends } = move.detail;
  return (
    <Button
      class={classes('emdice-effect', ends && 'ends')}
      kind={primary && !ends ? 'primary' : undefined}
      aria-label={move.label}
      title={move.label}
      onClick={() => hand.make(move)}
    >
      <Emblem name={role ?? 'warfare'} />
      {effect}
      {ends && ` (${endingOf(view)})`}
    </Button>
  );
}
