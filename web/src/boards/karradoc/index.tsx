import { Battle } from './battle';
import { Buttons } from './buttons';
import { Muster } from './muster';
import { PlayerPanel } from './player-panel';
import { Supply } from './supply';
import { useTurn } from './turn';
import { TurnPanel } from './turn-panel';
import type { Props } from './types';
import './field.css';
import './piece.css';
import './panels.css';
import './builder.css';

export default function Karradoc(props: Props) {
  const { view, seat } = props;
  const turn = useTurn(props);
  const near = seat ?? 0;
  if (view.muster) {
    return (
      <div class="karradoc mustering kit-cloth">
        {/* The key keeps one seat's army from the next who takes the same device. */}
        <Muster key={seat} {...props} muster={view.muster} />
      </div>
    );
  }
  return (
    <div class="karradoc kit-cloth" {...turn.listeners}>
      <PlayerPanel {...props} turn={turn} owner={1 - near} place="far" />
      <Battle {...props} turn={turn} />
      <TurnPanel {...props} turn={turn} />
      {props.moves.length > 0 && <Buttons {...props} turn={turn} />}
      <PlayerPanel {...props} turn={turn} owner={near} place="near" />
      <Supply view={view} />
    </div>
  );
}
