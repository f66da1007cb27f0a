import laurels from 'game-icons/laurels';
import { classes, Icon, listOf, useChoiceInSight, useTravel } from '../../kit';
import { City } from './city';
import { Estates } from './estates';
import { Skyline } from './scenery';
import { Tray } from './tray';
import { type Props, type Turn, useTurn } from './turn';
import './scenery.css';
import './city.css';
import './claims.css';
import './table.css';
import './estates.css';
import './short.css';
import './phone.css';

export default function Board(props: Props) {
  const turn = useTurn(props);
  const root = useTravel();
  useChoiceInSight(root, props);
  const over = turn.view.phase === 'over';
  return (
    <div ref={root} class={classes('alea-board kit-cloth', over && 'over')}>
      {over ? <WinnerBanner turn={turn} /> : <City turn={turn} />}
      {!over && <Tray turn={turn} />}
      <Estates turn={turn} />
    </div>
  );
}

/** After the last round this replaces the buildings. */
function WinnerBanner({ turn: { winners, nameOf } }: { turn: Turn }) {
  return (
    <div class="alea-winners">
      <Skyline />
      <p>
        <Icon path={laurels} size={44} />
        The laurels go to {listOf(winners.map(nameOf))}
      </p>
    </div>
  );
}
