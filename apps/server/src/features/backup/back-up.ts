import { MINUTE_MS } from '@turnstone/contracts';
import { existsSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Clock } from '../../platform/clock';
import { connect } from '../../platform/database';
import { databaseIn } from '../../platform/database/embedded';
import { findPass, OPERATOR_HEADER } from '../../platform/operator';
import type { Settings } from '../../platform/settings';
import type { Contents } from './backup-file';
import { dump } from './dump';
import { writeBackup } from './write-backup';

/** A site sends nothing while it copies its database, or finishes another backup. */
const LONGEST_SILENCE_MS = 30 * MINUTE_MS;

/** Whether the site runs or not. */
export async function backUp(settings: Settings, file: string): Promise<Contents> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  if (!settings.DATABASE_URL && !existsSync(databaseIn(settings.DATA_DIR))) {
    throw new Error(`There is no database in ${settings.DATA_DIR}. Is DATA_DIR right?`);
  }

  return writeBackup(file, (draft) => send(settings, draft));
}

async function send(settings: Settings, destination: Writable): Promise<void> {
  const served = settings.DATABASE_URL ? undefined : await askRunningSite(settings.DATA_DIR);
  if (served) {
    await pipeline(served, destination).catch((cause: unknown) => {
      if ((cause as NodeJS.ErrnoException).code !== 'ECONNRESET') throw cause;
      throw new Error('The site broke the backup off. Its log says why.', { cause });
    });
    return;
  }
  await dump(await connect(settings, new Clock()), destination);
}

/** Nothing if no site that runs on this directory answers. */
function askRunningSite(dataDir: string): Promise<IncomingMessage | undefined> {
  const pass = findPass(dataDir);
  if (!pass) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const headers = { [OPERATOR_HEADER]: pass.secret };
    const options = { headers, agent: false, timeout: LONGEST_SILENCE_MS };
    const request = get(`${pass.url}/api/backup`, options, (reply) => {
      if (reply.statusCode === 200) resolve(reply);
      else request.destroy();
    });
    request.on('timeout', () => request.destroy());
    for (const end of ['error', 'close']) request.on(end, () => resolve(undefined));
  });
}
