import { cp, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const LATEST_FORMAT = (await readdir('prisma/migrations')).length;

/** Runs `work` with the migrations of a later Turnstone: the real ones, and then `scripts`. */
export async function withLaterMigrations<Value>(
  scripts: string[],
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), 'turnstone-migrations-'));
  try {
    await cp('prisma/migrations', folder, { recursive: true });
    for (const [index, script] of scripts.entries()) {
      await writeFile(join(folder, `${LATEST_FORMAT + 1 + index}.do.later.sql`), script);
    }
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
