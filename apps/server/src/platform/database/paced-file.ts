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
  return new Writable({
    signal: options.signal,
    write: callbackify(async (chunk: Buffer, _encoding: BufferEncoding) => {
      await file.appendFile(chunk);
      unsynced += chunk.length;
      if (unsynced < PIECE_BYTES) return;
      unsynced = 0;
      await file.datasync();
    }),
    final: callbackify(async () => {
      if (options.flush) await file.sync();
    }),
    destroy: callbackify(async (cause: Error | null) => {
      await file.close();
      if (cause) throw cause;
    }),
  });
}
