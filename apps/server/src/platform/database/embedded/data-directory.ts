import { Logger } from '@nestjs/common';
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { CannotStart } from '../../settings';
import { moveIntoPlace, syncPath } from '../sync-path';
import { BASELINE_WEBASSEMBLY } from '../webassembly';

/**
 * The PostgreSQL inside PGlite. No other major version opens its files, and stored data must open by
 * itself. So a PGlite that brings another comes with a tested migration here, or is not taken.
 */
export const POSTGRES_MAJOR = 19;

export const databaseIn = (dataDir: string) => join(dataDir, 'database');

const draftsOf = (directory: string) => `${directory}.draft-`;

/** Each has a name of its own, since the child of a killed server may still be writing to its. */
export const newDraft = (directory: string) => mkdtempSync(draftsOf(directory));

/** Only for the holder of the lock. */
export async function removeDrafts(directory: string): Promise<void> {
  const parent = dirname(directory);
  for (const name of await readdir(parent)) {
    if (!name.startsWith(basename(draftsOf(directory)))) continue;
    await rm(join(parent, name), { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Creates PostgreSQL's files if there are none, and refuses any that PGlite can't open. */
export async function prepareDirectory(directory: string): Promise<void> {
  await removeDrafts(directory);
  if (!existsSync(directory)) await create(directory);

  const versionFile = join(directory, 'PG_VERSION');
  // PGlite would take the directory for a new one, and write an empty database over it.
  if (!existsSync(versionFile)) {
    throw new CannotStart(
      `${directory} is not a whole database: PG_VERSION is missing. It was not changed. ` +
        'Move it away, and restore a backup.',
    );
  }
  const major = Number(readFileSync(versionFile, 'utf8'));
  if (major !== POSTGRES_MAJOR) {
    throw new CannotStart(
      `${directory} holds the files of PostgreSQL ${major}, and this Turnstone embeds ` +
        `${POSTGRES_MAJOR}. It was not changed. ` +
        (major > POSTGRES_MAJOR
          ? 'Upgrade Turnstone to open it.'
          : 'No Turnstone wrote it. Is DATA_DIR right?'),
    );
  }
}

/** Builds the database under another name, so that a kill can't leave one that is half made. */
async function create(directory: string): Promise<void> {
  new Logger('Database').log(`Creating the database in ${directory}`);
  const draft = newDraft(directory);
  await initialise(draft);
  for (const file of readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    syncPath(join(draft, file));
  }
  syncPath(draft);
  await moveIntoPlace(draft, directory);
}

/** Creating a database takes several times the memory of running one, so a child process does it. */
async function initialise(directory: string): Promise<void> {
  const pglite = createRequire(import.meta.url).resolve('@electric-sql/pglite');
  const script = `
    const [, pglite, directory] = process.argv;
    require(pglite)
      .PGlite.create(directory, { initDbStartParams: ['-c', 'shared_buffers=16MB'] })
      .then((database) => database.close())
      .catch((error) => {
        console.error(error.message ?? error);
        process.exit(1);
      });`;
  const args = [...BASELINE_WEBASSEMBLY, '--eval', script, pglite, directory];
  await promisify(execFile)(process.execPath, args).catch((error: unknown) => {
    const { stderr, signal } = error as { stderr: string; signal: string | null };
    throw new CannotStart(`The database could not be created: ${signal ?? stderr.trim()}`);
  });
}
