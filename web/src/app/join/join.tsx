import { Button, SeatName } from '../../kit';
import { api, titleAt } from '../api';
import type { Invitation, Joined } from '../api.gen';
import { Cover } from '../board/cover';
import { useAction, useLoad } from '../shell/load';
import { myName, NameInput } from '../shell/name';
import { Problem } from '../shell/notice';
import { ErrorPage, Page } from '../shell/page';
import { navigate } from '../shell/router';
import type { SectionProps } from '../shell/sections';

/** Where an invitation, or a link that moves a seat, leads. Looking claims nothing. */
export default function JoinPage({ path: [code = ''] }: SectionProps) {
  const route = `/invitations/${encodeURIComponent(code)}`;
  const { value: invitation, error, reload } = useLoad(() => api.get<Invitation>(route), [route]);
  const joining = useAction();
  if (error) return <ErrorPage title="This link leads nowhere" text={error} />;
  if (!invitation) return null;

  const { game, seats, moving, seated, open_seats } = invitation;
  const tablePath = `/tables/${invitation.table}`;
  const join = async () => {
    try {
      await api.post<Joined>(route, moving ? {} : { name: myName.value });
      navigate(tablePath, { replace: true });
    } catch (refusal) {
      reload();
      throw refusal;
    }
  };
  const offered = moving || (open_seats > 0 && !seated);
  return (
    <Page title={`Join ${titleAt(invitation)}`} narrow>
      <form class="app-panel app-stack" onSubmit={joining.submit(join)}>
        <Cover game={game} />
        <h1>{moving ? `Play on as ${moving}` : `A game of ${titleAt(invitation)}`}</h1>
        <p class="app-row wrap">
          {seats.map((player, seat) => (
            <span key={seat} class="app-chip">
              <SeatName seat={seat} name={player.open ? 'Open seat' : player.name} />
            </span>
          ))}
        </p>
        {offered && !moving && (
          <label class="app-field" for="join-name">
            Your name
            <NameInput id="join-name" required />
          </label>
        )}
        {!offered && (
          <p>{seated ? 'You already have a seat at this table.' : 'Every seat is taken, but you can watch.'}</p>
        )}
        <Problem text={joining.error} />
        <div class="app-row wrap">
          {offered && (
            <Button type="submit" kind="primary">
              {moving ? 'Move the seat to this device' : 'Take a seat'}
            </Button>
          )}
          <a class={offered ? 'kit-button' : 'kit-button primary'} href={tablePath}>
            {seated ? 'Go to the table' : 'Watch'}
          </a>
        </div>
      </form>
    </Page>
  );
}
