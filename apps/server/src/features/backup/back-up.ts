import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Clock } from '../../platform/clock';
import { connect, moveIntoPlace, syncPath } from '../../platform/database';
import { databaseIn } from '../../platform/database/embedded';
import { findPass, OPERATOR_HEADER } from '../../platform/operator';
import type { Settings } from '../../platform/settings';
import { inspect, type Contents } from './backup-file';
import { dump } from './dump';

const LONGEST_SILENCE_MS = 120_000;

/** Whether the site runs or not. `file` appears only once it is whole, read back, and on disk. */
export async function backUp(settings: Settings, file: string): Promise<Contents> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  if (!settings.DATABASE_URL && !existsSync(databaseIn(settings.DATA_DIR))) {
    throw new Error(`There is no database in ${settings.DATA_DIR}. Is DATA_DIR right?`);
  }

  // Windows refuses to make the root of a drive, even though it is there.
  if (!existsSync(dirname(file))) await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomUUID()}.partial`;
  try {
    await write(settings, draft);
    syncPath(draft);
    const contents = await inspect(draft);
    await moveIntoPlace(draft, file);
    return contents;
  } finally {
    await rm(draft, { force: true });
  }
}

async function write(settings: Settings, file: string): Promise<void> {
  // It holds password hashes, sessions and the cards in everybody's hand.
  const create = () => createWriteStream(file, { flags: 'wx', mode: 0o600 });

  const served = settings.DATABASE_URL ? undefined : await askRunningSite(settings.DATA_DIR);
  if (served) {
    await pipeline(served, create()).catch((cause: unknown) => {
      if ((cause as NodeJS.ErrnoException).code !== 'ECONNRESET') throw cause;
      throw new Error('The site broke the backup off. Its log says why.', { cause });
    });
    return;
  }
  const connection = await connect(settings, new Clock());
  await dump(connection, create()).finally(() => connection.close());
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
