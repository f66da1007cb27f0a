import { Button, capital, classes } from '../../kit';
import { Emblem, RoleDie } from './art';
import { endingOf, type Gestures, type Move, picksDice } from './gestures';
import type { View } from './view.gen';

interface ActionsProps {
  view: View;
  gestures: Gestures;
  /** Left out for someone who only watches. */
  setDetailed?: (detailed: boolean) => void;
  /** What is going on, for when this device has nothing to decide. */
  status: string;
}

/** The buttons that finish what the pieces begin: an effect among several, a roll, or a pass. */
export function Actions({ view, gestures, setDetailed, status }: ActionsProps) {
  const [pass] = gestures.all(({ action }) => action === 'pass');
  const [ticked] = gestures.all((detail) => picksDice(detail) && detail.dice.join() === gestures.faces.join());
  const ticking =
    gestures.all(picksDice).length > 0 && (gestures.detailed || view.phase === 'boost' || view.phase === 'reroll');
  const turns = gestures.all(({ action, dice }) => action === 'set' && dice.join() === gestures.faces.join());
  const open =
    view.phase === 'lead' ? [] : gestures.find(({ role, action }) => role !== undefined || action === 'attack');
  const effects = withoutSurveys(gestures.offered.length > 0 ? gestures.offered : open);
  return (
    <div class="emdice-actions">
      <div class="emdice-choices">
        {(gestures.all(() => true).length === 0 || (view.phase === 'answer' && effects.length === 0)) && (
          <span class="emdice-status">{status}</span>
        )}
        {view.pending && <span class="emdice-status">{view.pending}:</span>}
        {view.phase === 'answer' && effects.length > 0 && <span class="emdice-status">Follow:</span>}
        {effects.map((move) => (
          <Effect
            key={move.move}
            move={move}
            view={view}
            gestures={gestures}
            primary={effects.length === 1 && !move.detail.finer}
          />
        ))}
        {turns.map((move) => (
          <Button key={move.move} aria-label={move.label} onClick={() => gestures.make(move)}>
            <RoleDie face={move.detail.face ?? ''} size={24} /> {capital(move.detail.face ?? '')}
          </Button>
        ))}
        {ticking && (
          <Button kind="primary" disabled={!ticked} onClick={() => ticked && gestures.make(ticked)}>
            {ticked?.label ?? (view.phase === 'boost' ? 'Pick more dice' : 'Dissent: pick dice of one symbol')}
          </Button>
        )}
        {pass && <Button onClick={() => gestures.make(pass)}>{pass.label}</Button>}
      </div>
      {setDetailed && (
        <label class="emdice-detailed">
          <input
            type="checkbox"
            checked={gestures.detailed}
            onChange={(event) => setDetailed(event.currentTarget.checked)}
          />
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

function Effect({ move, view, gestures, primary }: { move: Move; view: View; gestures: Gestures; primary: boolean }) {
  const { role, effect, ends } = move.detail;
  return (
    <Button
      class={classes('emdice-effect', ends && 'ends')}
      kind={primary && !ends ? 'primary' : undefined}
      aria-label={move.label}
      title={move.label}
      onClick={() => gestures.make(move)}
    >
      <Emblem name={role ?? 'warfare'} />
      {effect}
      {ends && ` (${endingOf(view)})`}
    </Button>
  );
}
