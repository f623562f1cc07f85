import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { CannotStart } from '../../settings';
import { owns, type Ownership } from './ownership';

export interface DirectoryLock {
  ownership: Ownership;
  release(): Promise<void>;
}

// Node lets a write past the limit on file sizes fail, but proper-lockfile would end the process.
process.on('SIGXFSZ', () => undefined);

/** A second process on one PGlite corrupts it. After a kill, the lock frees itself in 5 s. */
export async function lockDirectory(directory: string): Promise<DirectoryLock> {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new CannotStart(`Can’t make ${directory} (${code}). Choose another with DATA_DIR.`);
  }
  const release = await lockfile
    .lock(directory, {
      lockfilePath: join(directory, 'lock'),
      stale: 5000,
      retries: { retries: 28, factor: 1, minTimeout: 250 },
      // Nothing catches this, so it ends a process that could only refuse every move from now on.
      onCompromised(cause) {
        throw new Error(`This Turnstone has lost its lock on ${directory}, and stops`, { cause });
      },
    })
    .catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      throw new CannotStart(`Another Turnstone is using ${directory}. Stop it first.`);
    });

  const ownership = { file: join(directory, 'owner'), owner: randomUUID() };
  writeFileSync(ownership.file, ownership.owner);
  return {
    ownership,
    async release() {
      if (owns(ownership)) await release();
    },
  };
}
