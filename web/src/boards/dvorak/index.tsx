import { Button, Prompt, seatsAfter, useChoiceInSight, useSelection, useTravel } from '../../kit';
import './board.css';
import './centre.css';
import './goals.css';
import './things.css';
import './short.css';
import './phone.css';
import { Centre } from './centre';
import { withoutArticle } from './face';
import { Goals } from './goals';
import { usePassing } from './passing';
import { type Move, named, type Props, type Scene, standsForNoPiece } from './scene';
import { cardsAcross, Hand, Rivals, SeatPanel } from './seats';

/** A piece that stands for several moves, while its player picks one. */
interface OpenChoice {
  readonly piece: string;
  readonly moves: readonly Move[];
}

export default function Board(props: Props) {
  const { view, moves, seat, players, position, draft, play, decider } = props;
  const root = useTravel();
  useChoiceInSight(root, props);
  const [choice, setChoice] = useSelection<OpenChoice | null>(position, null);
  const { passing, button, settings } = usePassing(props, choice !== null);

  // A play stays a draft until its target and cost are chosen, so that it can be put back unseen.
  const make = ({ move, detail }: Move) => (detail?.more ? draft.add(move) : play(move));

  const scene: Scene = {
    ...named(props),
    offer(piece, fits) {
      const fitting = moves.filter(({ detail }) => detail && fits(detail));
      const [first] = fitting;
      if (!first) return {};
      if (choice?.piece === piece) return { selected: true, onPick: () => setChoice(null) };
      const obvious = fitting.length === 1 && !needsConfirming(first);
      return { onPick: () => (obvious ? make(first) : setChoice({ piece, moves: fitting })) };
    },
  };

  const others = seatsAfter(seat, players.length).filter((owner) => owner !== seat);
  const buttons = choice?.moves ?? moves.filter(standsForNoPiece);
  const piecesGlow = buttons.length < moves.length;
  return (
    <div class="dvorak dvorak-felt kit-cloth" ref={root}>
      <Prompt
        answering={seat !== view.active}
        text={choice ? 'Choose how to use it.' : passing ? 'Passing for you…' : questionOn(scene)}
      >
        {buttons.map((move) => (
          <Button
            key={move.move}
            kind={isPrimary(move, buttons, piecesGlow) ? 'primary' : undefined}
            onClick={() => make(move)}
          >
            {move.label}
          </Button>
        ))}
        {!choice && button}
        {choice && <Button onClick={() => setChoice(null)}>Cancel</Button>}
        {!choice && draft.moves.length > 0 && <Button onClick={() => draft.replace([])}>Put it back</Button>}
      </Prompt>
      <div class="dvorak-table">
        <Rivals scene={scene} owners={others} />
        <Centre scene={scene} />
        {seat !== null && <SeatPanel scene={scene} owner={seat} room={{ large: 0, small: cardsAcross }} handShown />}
        {seat !== null && <Hand scene={scene} owner={seat} />}
      </div>
      <div class="dvorak-side">
        <Goals scene={scene} />
        {seat !== null && decider !== null && settings}
      </div>
    </div>
  );
}

/** Says whose play is to be answered and what it aims at, since on a phone the stack may be out of sight. */
function questionOn({ view, seat, face, name }: Scene): string | null {
  const top = view.stack.at(-1);
  if (view.phase !== 'answer' || !top) return null;
  const owned = (owner: number, card: number) =>
    `${owner === seat ? 'your' : `${name(owner)}'s`} ${withoutArticle(face(card).name)}`;
  const play = owned(top.seat, top.card);
  if (top.subject < 0) return `Answer ${play}, or pass.`;
  const player = top.subject === seat ? 'you' : name(top.subject);
  return `Answer ${play}, aimed at ${top.target < 0 ? player : owned(top.subject, top.target)}, or pass.`;
}

/** A touch alone neither loses the game nor uses a Thing, unless the move can still be put back. */
function needsConfirming({ move, detail }: Move): boolean {
  return !detail?.more && (detail?.outcome === 'loss' || move.startsWith('use'));
}

/** The button that goes on: never one that hands the game to a rival, or ends a turn with plays left. */
function isPrimary({ move, detail }: Move, buttons: readonly Move[], piecesGlow: boolean): boolean {
  if (detail?.outcome) return detail.outcome === 'win';
  if (buttons.some((other) => other.detail?.outcome === 'loss')) return true;
  return buttons.length === 1 && (!piecesGlow || move !== 'end');
}
