import { useState } from 'preact/hooks';
import { Button, Dialog } from '../../kit';
import { api } from '../api';
import type { HandOver as HandOverRequest, Link, SettingsChange } from '../api.gen';
import { TableSettingsForm } from '../setup/table-settings';
import { Confirmation } from '../shell/confirmation';
import { useAction } from '../shell/load';
import { myName } from '../shell/name';
import { Problem } from '../shell/notice';
import { navigate } from '../shell/router';
import { HandOver } from './hand-over';
import { LinkForOthers } from './invite';
import type { TableProps } from './props';
import { hasSecrets } from './session';

type Step =
  | { name: 'menu' | 'resign' | 'delete' | 'watch' }
  | { name: 'move'; path: string }
  | { name: 'handOver'; request: HandOverRequest };

/** The dialog behind the Table button: name, settings, links, hand-over, resigning and deleting. */
export function TableDialog({ session, table, onClose }: TableProps & { onClose(): void }) {
  const [step, setStep] = useState<Step>({ name: 'menu' });
  const { run, error } = useAction();
  const back = () => setStep({ name: 'menu' });
  const running = !table.over && !table.halted;
  const playing = table.seat >= 0 && running;

  if (step.name === 'watch') {
    return (
      <Dialog key="watch" title="Let others watch" onClose={back}>
        <p>Anyone with this link can watch and chat. They see no secrets, and take no seat.</p>
        <LinkForOthers label="Spectators’ link" path={`/tables/${table.id}`} />
      </Dialog>
    );
  }
  if (step.name === 'move') {
    return (
      <Dialog key="move" title="Move to another device" onClose={onClose}>
        {playing ? (
          <>
            <p>Open this on your other device, and your seat moves there. It works once, within 15 minutes.</p>
            <LinkForOthers label="Link to your seat" path={step.path} />
          </>
        ) : (
          <p>Your seat is now on the other device.</p>
        )}
      </Dialog>
    );
  }
  if (step.name === 'resign') {
    return (
      <Confirmation
        action="Resign"
        question="Resign this game?"
        onCancel={back}
        confirm={() => session.act('resign').then(onClose)}
      >
        If other people can play on, a bot takes your seat. Otherwise the game ends.
      </Confirmation>
    );
  }
  if (step.name === 'handOver') {
    const { request } = step;
    const name = table.seats[request.seat]?.name;
    const newcomer = `Whoever follows the invitation takes it${hasSecrets(table) ? ', and sees its secrets' : ''}.`;
    return (
      <Confirmation
        action="Hand it over"
        question={`Take the seat from ${name}?`}
        onCancel={back}
        confirm={() => session.act('handover', request).then(back)}
      >
        {name} loses the seat, and can then only watch. {request.to === 'open' ? newcomer : 'A bot plays it from here.'}{' '}
        The seat’s notes stay private until the game is over.
      </Confirmation>
    );
  }
  if (step.name === 'delete') {
    const remove = () => api.delete(`/tables/${table.id}`).then(() => navigate('/'));
    return (
      <Confirmation action="Delete" question="Delete this table?" onCancel={back} confirm={remove}>
        Its game, chat and notes go for everyone, and cannot be brought back.
      </Confirmation>
    );
  }

  const change = (settings: SettingsChange) => run(() => session.act('settings', settings));
  const handOver = (request: HandOverRequest) => {
    const { bot, open } = table.seats[request.seat] ?? {};
    if (bot || open) run(() => session.act('handover', request));
    else setStep({ name: 'handOver', request });
  };
  const move = () => run(async () => setStep({ name: 'move', ...(await session.ask<Link>('transfer')) }));
  return (
    <Dialog key="menu" title="This table" onClose={onClose}>
      {table.seat >= 0 && <Rename session={session} table={table} />}
      {running && !table.manual && (playing || table.host) && (
        <TableSettingsForm settings={table.settings} host={table.host} onChange={change} />
      )}
      {table.host && running && <HandOver table={table} give={handOver} />}
      <Problem text={error} />
      <div class="table-group">
        <div class="app-row wrap">
          <Button onClick={() => setStep({ name: 'watch' })}>Let others watch</Button>
          {playing && <Button onClick={move}>Move to another device</Button>}
          {playing && !table.seats[table.seat]?.resigned && (
            <Button kind="danger" onClick={() => setStep({ name: 'resign' })}>
              Resign
            </Button>
          )}
          {table.host && (
            <Button kind="danger" onClick={() => setStep({ name: 'delete' })}>
              Delete the table
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Rename({ session, table }: TableProps) {
  const current = table.seats[table.seat]?.name ?? '';
  const [name, setName] = useState(current);
  const { submit, error } = useAction();
  const rename = async () => {
    await session.act('name', { name });
    if (table.yours.length === 1) myName.value = name;
  };
  return (
    <form class="app-field" onSubmit={submit(rename)}>
      <label for="table-name">Your name</label>
      <div class="app-row">
        <input
          id="table-name"
          class="app-grow"
          required
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button type="submit" aria-disabled={name === current}>
          Rename
        </Button>
      </div>
      <Problem text={error} />
    </form>
  );
}
