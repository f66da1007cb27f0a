import { Wifi } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Dialog } from '../../kit';
import { api, server } from '../api';
import type { ServerInfo } from '../api.gen';
import { CopyField, QRCode } from '../shell/copy';
import { useAction } from '../shell/load';
import { notifyError, Problem } from '../shell/notice';

export function InviteDialog({ path, onClose }: { path: string; onClose(): void }) {
  return (
    <Dialog title="Invite your friends" onClose={onClose}>
      <p>Whoever opens this link gives a name and takes an open seat. They need no account.</p>
      <LinkForOthers label="Invitation link" path={path} />
    </Dialog>
  );
}

const onLoopback = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

function remember(info: ServerInfo) {
  server.value = info;
}

/** A link for another device. Where none could reach it, this says so and offers the owner a way. */
export function LinkForOthers({ label, path }: { label: string; path: string }) {
  const { urls, owner, shared } = server.value;
  const { run, busy, error } = useAction();
  const [chosen, choose] = useState(0);
  useEffect(() => {
    api.get<ServerInfo>('/server').then(remember, notifyError);
  }, []);
  const origin = onLoopback ? (urls[chosen] ?? urls[0]) : location.origin;
  if (!origin) {
    return (
      <>
        <div class="table-banner">
          <p>
            <b>Only this computer can open the link so far.</b>{' '}
            {owner
              ? 'Share the server, and anyone on your network can reach it.'
              : 'The server’s owner can share it on the local network, from the link that Lusory prints when it starts.'}
          </p>
        </div>
        {owner && (
          <Button
            kind="primary"
            disabled={busy}
            onClick={() => run(() => api.post<ServerInfo>('/share').then(remember))}
          >
            <Wifi size={18} aria-hidden /> Share on the local network
          </Button>
        )}
        <Problem text={error} />
        <CopyField label={label} link={location.origin + path} />
      </>
    );
  }
  return (
    <>
      <QRCode link={origin + path} />
      <CopyField label={label} link={origin + path} />
      {onLoopback && urls.length > 1 && (
        <label class="app-field">
          <span class="app-help">If the link does not open, try another of this computer’s addresses</span>
          <select onChange={(event) => choose(event.currentTarget.selectedIndex)}>
            {urls.map((url) => (
              <option key={url}>{url}</option>
            ))}
          </select>
        </label>
      )}
      {shared && (
        <div class="app-row">
          <p class="app-help app-grow">The link works for devices on the same network as the server.</p>
          {owner && onLoopback && (
            <Button small onClick={() => run(() => api.delete<ServerInfo>('/share').then(remember))}>
              Stop sharing
            </Button>
          )}
        </div>
      )}
      <Problem text={error} />
    </>
  );
}
