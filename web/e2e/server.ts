import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The real program, on a free loopback port with a database of its own. */
export class Server {
  url = '';
  /** Opening this link makes a browser the owner. */
  ownerLink = '';
  private readonly folder = mkdtempSync(join(tmpdir(), 'lusory-test-'));
  private child: ChildProcess | undefined;

  /** Starts the program, on the same port as before if it has run already. */
  async start(command = ['serve']) {
    const address = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const flags = ['--addr', address, '--db', join(this.folder, 'lusory.db')];
    // With an empty path, it finds no browser to open.
    const env = {
      ...process.env,
      PATH: process.env.LUSORY_BIN ? '' : process.env.PATH,
      LUSORY_MODELS: join(this.folder, 'models'),
      LUSORY_LEARN_GAMES: '100',
    };
    const child = spawn(process.env.LUSORY_BIN ?? 'lusory', [...command, ...flags], { env });
    this.child = child;
    const link = await new Promise<string>((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer) => {
        output += chunk;
        const found = output.match(this.url ? /(http:\S+)\s/ : /(http:\S+\/owner\?token=\S+)\s/)?.[1];
        if (found) resolve(found);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('error', reject);
      child.on('exit', () => reject(new Error(`the server stopped:\n${output}`)));
    });
    this.ownerLink ||= link;
    this.url = new URL(link).origin;
  }

  /** Ends the program with no warning, as a crash would. */
  async kill() {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
