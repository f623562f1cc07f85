import type { Response } from 'express';
import { pipeline } from 'node:stream/promises';
import { logFailure } from '../errors';

/** Sends a file piece by piece. Its reader may leave at any time, and a failure cuts it off. */
export async function download(
  response: Response,
  name: string,
  pieces: AsyncIterable<string>,
  /** Needed only if the end of `name` is not a well-known one. */
  type?: string,
): Promise<void> {
  response.attachment(name);
  if (type) response.type(type);
  await pipeline(pieces, response).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') logFailure(error);
  });
}
