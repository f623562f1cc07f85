import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Differs after any file in a directory was written, added or removed. */
export async function fingerprintOf(directory: string): Promise<string[]> {
  const names = (await readdir(directory, { recursive: true })).sort();
  return Promise.all(
    names.map(async (name) => {
      const { size, mtimeMs } = await stat(join(directory, name));
      return `${name} ${size} ${mtimeMs}`;
    }),
  );
}
