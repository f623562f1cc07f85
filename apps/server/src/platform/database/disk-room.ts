import { statfs } from 'node:fs/promises';

/** A backup leaves this much of the disk to the database, which may be on it too. */
const SPARE_BYTES = 100_000_000;

const megabytes = (bytes: number) => `${Math.ceil(bytes / 1e6)} MB`;

/** Throws unless a backup can write `bytes` more to `folder`. */
export async function mustHaveRoom(folder: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  const [free, needed] = [bavail * bsize, bytes + SPARE_BYTES];
  if (free >= needed) return;
  throw new Error(
    `The disk of ${folder} has ${megabytes(free)} free, and a backup needs ${megabytes(needed)}.`,
  );
}
