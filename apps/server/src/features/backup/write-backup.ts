import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { createPacedFile, moveIntoPlace } from '../../platform/database';
import { inspect, type Contents } from './backup-file';

/** What follows a backup's name while it is written. Only a kill leaves such a file behind. */
export const DRAFT_ENDING = /\.[\da-f-]{36}\.partial$/;

export async function makeFolder(folder: string): Promise<void> {
  // Windows refuses to make the root of a drive, even though it is there.
  if (!existsSync(folder)) await mkdir(folder, { recursive: true, mode: 0o700 });
}

/** `file` appears only once what `fill` wrote is whole, read back, and on disk. */
export async function writeBackup(
  file: string,
  fill: (draft: Writable) => Promise<void>,
  signal?: AbortSignal,
): Promise<Contents> {
  await makeFolder(dirname(file));
  const path = `${file}.${randomUUID()}.partial`;
  // It holds password hashes, sessions and the cards in everybody's hand.
  const draft = await createPacedFile(path, { flush: true, signal });
  // An error that comes before `fill` listens would end the process. It still makes `fill` fail.
  draft.on('error', () => undefined);
  const closed = new Promise<void>((resolve) => draft.on('close', resolve));
  try {
    await fill(draft);
    const contents = await inspect(path, signal);
    await moveIntoPlace(path, file);
    return contents;
  } finally {
    draft.destroy();
    await closed;
    await rm(path, { force: true });
  }
}
