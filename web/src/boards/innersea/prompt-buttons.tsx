import { useEffect, useState } from 'preact/hooks';
import { Button, count, Prompt, SeatMark } from '../../kit';
import type { Gestures, Props } from './gestures';
import type { Detail } from './view.gen';
import { civilizationOf, forecastInWords } from './words';

interface PromptButtonsProps {
  board: Props;
  gestures: Gestures;
  /** The area that was touched last. */
  touched: number | undefined;
  /** The number of the latest Competition. */
  competition: number;
}

/** Long enough to follow each loss, and to call off the next. */
const lossDelay = 900;

/** Takes each loss in one fight for a player who has chosen to pay nothing, until they stop it or take a move back. */
function useAutoLoss({ view, seat, position, takenBack }: Props, competition: number, lose: (() => void) | undefined) {
  const fight = `${seat} ${competition}`;
  const [chosenFor, choose] = useState('');
  const on = chosenFor === fight && view.competition !== undefined;
  const due = on && lose !== undefined;
  useEffect(() => {
    if (takenBack) choose('');
  }, [takenBack, position]);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(lose, lossDelay);
    return () => clearTimeout(timer);
  }, [due, position]);
  return { on, start: () => choose(fight), stop: () => choose('') };
}

/** The prompt line's words and buttons, for whatever is not done by touching a piece. */
export function PromptButtons({ board, gestures, touched, competition }: PromptButtonsProps) {
  const { view, moves, draft, seat } = board;
  const { held, hold, find, act } = gestures;
  const lose = act('lose_disk');
  const autoLoss = useAutoLoss(board, competition, lose);
  if (autoLoss.on && (lose || moves.length === 0)) {
    return (
      <Prompt answering text="You pay nothing, and lose a disk…">
        <Button onClick={autoLoss.stop}>Ask me at each loss</Button>
      </Prompt>
    );
  }
  if (moves.length === 0) return null;

  const button = (action: Detail['action'], primary: boolean, text = find({ action })?.label) =>
    find({ action }) && (
      <Button kind={primary ? 'primary' : undefined} onClick={act(action)}>
        {text}
      </Button>
    );
  const undo = draft.moves.length > 0 && <Button onClick={draft.undo}>Undo</Button>;
  const cancel = <Button onClick={() => hold({})}>Cancel</Button>;

  if (held.action === 'lift') return <Prompt text="Pick a camp to take back.">{cancel}</Prompt>;
  if (held.action === 'build') {
    const wonder = view.wonders[held.wonder ?? -1];
    return <Prompt text={`Pick a city for the ${wonder?.name}. ${wonder?.text}`}>{cancel}</Prompt>;
  }
  if (held.action === 'play') {
    const card = view.cards[held.card ?? -1];
    const move = find(held);
    const needsArea = held.area === undefined && move?.detail?.area !== undefined;
    const target = needsArea ? 'an area' : move?.detail?.rival !== undefined && 'a rival';
    return (
      <Prompt text={target ? `Pick ${target} for ${card?.name}. ${card?.text}` : card?.text}>
        {view.order.map(
          (rival) =>
            target === 'a rival' &&
            gestures.rival(rival) && (
              <Button key={rival} class="innersea-rival-button" onClick={gestures.rival(rival)}>
                <SeatMark seat={rival} size={14} /> {civilizationOf(view, rival)}
              </Button>
            ),
        )}
        {cancel}
        {!target && move && (
          <Button kind="primary" onClick={() => board.play(move.move)}>
            {move.label}
          </Button>
        )}
      </Prompt>
    );
  }
  if (view.phase === 'growth') {
    const left = view.players[seat ?? -1]?.to_place ?? 0;
    const area = draft.moves.length > 0 ? view.areas[touched ?? -1] : undefined;
    const forecast = area && forecastInWords(view, area);
    const placing = find({ action: 'place' }) !== undefined;
    return (
      <Prompt text={forecast && `${count(left, 'disk')} to place. ${forecast}`}>
        {find({ action: 'lift' }) && <Button onClick={() => hold({ action: 'lift' })}>Take back a camp</Button>}
        {undo}
        {button('done', !placing, placing ? 'Stop early' : 'Confirm')}
      </Prompt>
    );
  }
  return (
    <Prompt answering={view.competition !== undefined && !view.lesson}>
      {undo}
      {button('take_over', false)}
      {button('next', true)}
      {button('pass', false)}
      {view.spending_loot && button('buy', true)}
      {button('ready', true)}
      {button('no_temple', false)}
      {moves.map(
        ({ move, label, detail }) =>
          detail?.action === 'temple' && (
            <Button key={move} kind="primary" onClick={() => board.play(move)}>
              {label}
            </Button>
          ),
      )}
      {lose && <Button onClick={autoLoss.start}>Pay nothing in this fight</Button>}
      {button('lose_disk', true)}
    </Prompt>
  );
}
