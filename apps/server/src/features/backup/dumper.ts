import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { BASELINE_WEBASSEMBLY, type DataSettings } from '../../platform/database';
import { databaseIn, removeDrafts } from '../../platform/database/embedded';

/** Takes the backups of a running site, one at a time, and where they hold no move up. */
export class Dumper {
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly settings: DataSettings,
    private readonly write = dumpInChildProcess,
  ) {}

  /** Destroying `destination` breaks the backup off. */
  dump(destination: Writable): Promise<void> {
    const { DATABASE_URL, DATA_DIR } = this.settings;
    return this.inTurn(async () => {
      if (destination.destroyed) throw new Error('It was broken off before its turn.');
      try {
        await this.write(this.settings, destination);
      } finally {
        if (!DATABASE_URL) await removeDrafts(databaseIn(DATA_DIR));
      }
    });
  }
}

async function dumpInChildProcess(
  { DATA_DIR, DATABASE_URL = '' }: DataSettings,
  destination: Writable,
): Promise<void> {
  const file = fileURLToPath(new URL('dump-process.js', import.meta.url));
  const child = spawn(process.execPath, [...BASELINE_WEBASSEMBLY, file], {
    env: { ...process.env, DATA_DIR, DATABASE_URL },
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  await once(child, 'spawn');
  const ended = Promise.all([text(child.stderr), once(child, 'exit')]);
  const end = () => child.kill('SIGKILL');
  destination.once('close', end);

  async function* output() {
    yield* child.stdout;
    const [complaint] = await ended;
    if (child.exitCode === 0) return;
    throw new Error(complaint.trim() || `Its process ended with ${String(child.signalCode)}`);
  }
  try {
    await pipeline(output, destination);
  } finally {
    end();
    await ended;
  }
}
