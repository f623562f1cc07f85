import fs from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** What Windows and some network drives answer, which have no way to sync a directory. */
const NOT_FOR_DIRECTORIES = ['EPERM', 'EISDIR', 'EINVAL'];
/** What Windows answers while another program, such as a virus scanner, has a new file open. */
const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_TRIES = 50;
const RENAME_PAUSE_MS = 200;

const codeOf = (error: unknown) => String((error as NodeJS.ErrnoException).code);

/** Returns once a file's contents, or a directory's list of names, would survive a power cut. */
export function syncPath(path: string): void {
  const isDirectory = fs.statSync(path).isDirectory();
  const descriptor = fs.openSync(path, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isDirectory || !NOT_FOR_DIRECTORIES.includes(codeOf(error))) throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Like `syncPath`, for what is open to read only. Windows syncs only what is open for writing. */
export function syncReadOnly(descriptor: number, path: string): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!NOT_FOR_DIRECTORIES.includes(codeOf(error))) throw error;
    syncPath(path);
  }
}

/** Gives a draft that has been synced its real name, and syncs that too. */
export async function moveIntoPlace(draft: string, path: string): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(draft, path);
      break;
    } catch (error) {
      if (tries === RENAME_TRIES || !IN_USE.includes(codeOf(error))) throw error;
      await sleep(RENAME_PAUSE_MS);
    }
  }
  syncPath(dirname(path));
}
