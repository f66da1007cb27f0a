import { Button, classes, count, Die, Pickable, Prompt, seatClass, toggled, upTo } from '../../kit';
import { ChipArt } from './art';
import { placesOf, type Turn, unpackDice } from './turn';
import { aboutChips, diceCount, numeral, siteNames } from './words';

type Part = { turn: Turn };

/** The round, and the dice of whoever has the turn. */
export function Tray({ turn }: Part) {
  const { view, decider } = turn;
  const scoring = view.phase === 'senatus' || view.phase === 'castrum' || view.phase === 'forum';
  return (
    <section class={classes('alea-tray', seatClass(decider), scoring && 'scoring')} aria-label="Dice tray">
      <span class="alea-source" data-piece="tray" />
      <div class="alea-rounds">
        <p>
          Round {view.round} of {view.rounds}
          {view.closing && !scoring && <b> · last turns</b>}
        </p>
        <span aria-hidden="true">
          {upTo(view.rounds).map((round) => (
            <i key={round} class={classes(round + 1 < view.round && 'past', round + 1 === view.round && 'now')}>
              {numeral(round)}
            </i>
          ))}
        </span>
      </div>
      <div class="alea-roll">{scoring ? <Scoring turn={turn} /> : <Roll turn={turn} />}</div>
      <div class="alea-reroll">{!scoring && view.rules.chips && decider === turn.seat && <Chips turn={turn} />}</div>
      <DicePrompt turn={turn} />
    </section>
  );
}

const picks = { senatus: 'a Senate card', castrum: 'a province', forum: 'a patrician' } as const;

function Scoring({ turn: { view, decider, seat, nameOf } }: Part) {
  const site = view.phase as keyof typeof picks;
  return (
    <p class="alea-scoring-line">
      The {siteNames[site]} is scored: {decider === seat ? 'you pick' : `${nameOf(decider ?? 0)} picks`} {picks[site]}.
    </p>
  );
}

function Roll({ turn }: Part) {
  const { view, decider, picked, pick } = turn;
  if (view.phase === 'roll') {
    const [roll] = turn.movesOf('roll');
    const hand = view.players[decider ?? 0]?.dice ?? 0;
    return (
      <Pickable
        class="alea-unrolled"
        label={roll?.label ?? `${diceCount(hand)}, about to be rolled`}
        onPick={roll && (() => turn.play(roll.move))}
      >
        {upTo(hand).map((i) => (
          <Die key={i} seat={decider} />
        ))}
      </Pickable>
    );
  }
  const thrown = turn.fresh.findLast(({ kind }) => kind === 'roll' || kind === 'reroll');
  const tumbling = thrown ? placesOf(unpackDice(thrown.args[thrown.kind === 'roll' ? 0 : 1] ?? 0), view.roll) : [];
  const mine = turn.moves.length > 0 && !turn.stuck;
  return view.roll.map((face, place) => {
    const selected = picked.includes(place);
    return (
      <Pickable
        key={place}
        label={`Die showing ${face}`}
        selected={mine ? selected : undefined}
        onPick={mine && (() => pick(toggled(picked, place)))}
        why={
          turn.moves.length > 0 ? 'No building takes any of these dice.' : `${turn.nameOf(decider ?? 0)} rolled these.`
        }
      >
        <Die value={face} seat={decider} roll={tumbling.includes(place) ? thrown?.step : undefined} />
      </Pickable>
    );
  });
}

function Chips({ turn }: Part) {
  const { view, seat, picked, draft } = turn;
  if (view.phase === 'reroll') {
    const move = turn.matching('reroll');
    return (
      <Pickable class="alea-spend" onPick={move && (() => turn.play(move.move))} why="Pick the dice to re-roll first.">
        <ChipArt />
        {move ? `Re-roll ${diceCount(picked.length)}` : 'Re-roll'}
      </Pickable>
    );
  }
  const [spend] = turn.movesOf('chip');
  const chips = view.players[seat ?? 0]?.chips ?? 0;
  return (
    <Pickable
      class="alea-spend"
      onPick={spend && (() => draft.add(spend.move))}
      why={chips === 0 && 'You have none. Dice that win nothing earn them.'}
      tip={aboutChips(view.rules)}
    >
      <ChipArt />
      <span>
        Re-roll… <small>{count(chips, 'chip')}</small>
      </span>
    </Pickable>
  );
}

/** Refines the prompt as dice are picked. */
function DicePrompt({ turn }: Part) {
  const { view, picked, pick, draft } = turn;
  if (view.phase === 'reroll' && draft.moves.length > 0) {
    return (
      <Prompt text="Pick any dice, then press Re-roll.">
        {picked.length < view.roll.length && <Button onClick={() => turn.pickFaces(view.roll)}>All dice</Button>}
        <Button onClick={draft.undo}>Keep the chip</Button>
      </Prompt>
    );
  }
  const drop = turn.dropping();
  if (drop && turn.stuck) {
    return (
      <Prompt>
        <Button onClick={() => turn.play(drop.move)}>To the Latrina</Button>
      </Prompt>
    );
  }
  if (view.phase !== 'place' || picked.length === 0) return null;
  const fitting = (['templum', 'senatus', 'castrum', 'forum'] as const).map(turn.matching).find(Boolean) ?? drop;
  const closing = fitting?.detail?.closes ? ' Your last die brings the round to its end.' : '';
  const text = fitting ? `Now pick a building.${closing}` : 'No building takes exactly these.';
  return (
    <Prompt text={text}>
      <Button onClick={() => pick([])}>Put back</Button>
    </Prompt>
  );
}
