import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Clock } from '../../clock';
import type { Connection } from '../connection';
import { mustHaveRoom } from '../disk-room';
import { createPacedFile, PIECE_BYTES } from '../paced-file';
import { databaseIn, newDraft } from './data-directory';
import { Embedded } from './embedded';

const CONTROL = join('global', 'pg_control');
const LOG = 'pg_wal';
const MOST_TRIES = 3;

/**
 * Opens a copy of a database that is in use, as it was at one moment, and without holding it up. As
 * in PostgreSQL's own base backups, the log is copied last, and replaying it mends whatever changed
 * meanwhile. The copy is a draft, which the holder of the lock removes.
 */
export async function openCopy(dataDir: string, clock: Clock): Promise<Connection> {
  const original = databaseIn(dataDir);
  await mustHaveRoom(dataDir, await sizeOf(original));
  const draft = newDraft(original);
  for (let tries = 1; !(await copyWhole(original, databaseIn(draft))); tries++) {
    if (tries === MOST_TRIES) throw new Error('The database changes faster than it can be copied.');
    await rm(databaseIn(draft), { recursive: true });
  }
  const { LocalBackend } = await import('./backend');
  // Nothing that it writes need last.
  return Embedded.open(draft, clock, new LocalBackend(['fsync=off']));
}

/** False if a checkpoint came in between, which drops the log that the copy needs. */
async function copyWhole(from: string, to: string): Promise<boolean> {
  const control = await readFile(join(from, CONTROL));
  await copyFolder(from, to);
  await copyFolder(join(from, LOG), join(to, LOG));
  return control.equals(await readFile(join(from, CONTROL)));
}

/** Leaves the log out. `fs.cp` would fail on a file that is deleted or shrinks meanwhile. */
async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name === LOG) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    await (entry.isDirectory() ? copyFolder : copyFile)(source, target).catch(unlessDeleted);
  }
}

async function copyFile(from: string, to: string): Promise<void> {
  const copy = await createPacedFile(to);
  await pipeline(createReadStream(from, { highWaterMark: PIECE_BYTES }), copy);
}

async function sizeOf(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true })) {
    bytes += (await stat(join(folder, name)).catch(unlessDeleted))?.size ?? 0;
  }
  return bytes;
}

function unlessDeleted(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
}
