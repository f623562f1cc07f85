import { open } from 'node:fs/promises';
import { Writable } from 'node:stream';
import { callbackify } from 'node:util';

export const PIECE_BYTES = 1024 * 1024;

interface Options {
  /** Whether the last piece is synced too. */
  flush?: boolean;
  signal?: AbortSignal;
}

/**
 * Creates a file that only its owner can read, and syncs it piece by piece. Left alone, the system
 * writes a large file in one burst, which the syncs of moves wait behind.
 */
export async function createPacedFile(path: string, options: Options = {}): Promise<Writable> {
  const file = await open(path, 'wx', 0o600);
  let unsynced = 0;
  const append = callbackify(async (chunk: Buffer) => {
    await file.appendFile(chunk);
    unsynced += chunk.length;
    if (unsynced < PIECE_BYTES) return;
    unsynced = 0;
    await file.datasync();
  });
  return new Writable({
    signal: options.signal,
    write: (chunk: Buffer, _encoding, done) => append(chunk, done),
    final: callbackify(async () => {
      if (options.flush) await file.sync();
    }),
    destroy: callbackify(async (cause: Error | null) => {
      await file.close();
      if (cause) throw cause;
    }),
  });
}
