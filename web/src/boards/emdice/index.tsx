import { useState } from 'preact/hooks';
import { Button, capital, matClass, Prompt, seatsAfter, useNewEvents, useTravel } from '../../kit';
import { Actions } from './actions';
import { Display } from './display';
import { Holdings, PlayerHeader, Rival } from './empire';
import { endingOf, type Props, useGestures } from './gestures';
import { Roles } from './roles';
import { Technology } from './technology';
import { rollsOf, Tray } from './tray';
import './pieces.css';
import './board.css';
import './own.css';
import './short.css';
import './phone.css';

export default function Board(props: Props) {
  const { view, moves, seat, decider, players, draft } = props;
  const [detailed, setDetailed] = useState(false);
  const gestures = useGestures(props, detailed);
  const events = useNewEvents(props.events);
  const root = useTravel();

  const near = seat ?? 0;
  const mine = view.players[near];
  if (!mine) return null;
  const leading = moves.length > 0 && view.phase === 'lead';
  const open = (role: string) => leading || (moves.length > 0 && view.phase === 'answer' && view.role === role);
  const offered = gestures.offered[0]?.detail;

  return (
    <div class="emdice kit-cloth" ref={root}>
      <Prompt
        answering={seat !== view.leader}
        text={offered?.action === 'survey' ? 'Pick a planet from the display.' : offered && 'Pick what the role does.'}
      >
        {draft.moves.length > 0 && <Button onClick={() => draft.replace([])}>Back</Button>}
      </Prompt>
      <Display view={view} gestures={gestures} refusal={open('survey') && 'You have too few Survey icons.'} />
      <section class={`emdice-mine ${matClass(props, near)}`} aria-label={`${players[near]?.name}'s empire`}>
        {view.phase !== 'over' && (
          <Roles
            roles={mine.roles}
            led={view.role}
            leading={leading}
            ending={`${capital(endingOf(view))}.`}
            gestures={gestures}
          />
        )}
        <Actions
          view={view}
          gestures={gestures}
          setDetailed={seat === null || decider === null ? undefined : setDetailed}
          status={status(props)}
        />
        <div class="emdice-own">
          <PlayerHeader empire={mine} seat={near} board={props} />
          <Tray empire={mine} phase={view.phase} rolls={rollsOf(mine, near, events)} gestures={gestures} />
        </div>
        <Holdings
          empire={mine}
          seat={near}
          gestures={gestures}
          refusal={(open('colonize') || open('warfare')) && 'You cannot meet its cost now.'}
        />
      </section>
      <Technology view={view} gestures={gestures} players={players} near={near} researching={open('research')} />
      <div class="emdice-rivals">
        {seatsAfter(near, players.length).map((at) => {
          const empire = at !== near && view.players[at];
          return (
            empire && <Rival key={at} empire={empire} seat={at} board={props} rolls={rollsOf(empire, at, events)} />
          );
        })}
      </div>
    </div>
  );
}

function status({ view, players, decider }: Props): string {
  if (decider === null) return `The game ended in round ${view.round}.`;
  const leader = players[view.leader]?.name;
  return view.role ? `${leader} leads ${capital(view.role)}.` : `It is ${leader}'s turn.`;
}
