import { PGlite } from '@electric-sql/pglite';
import { join } from 'node:path';
import { Cluster } from './cluster';
import { scratchFolder } from './cleanup';

export const DATABASES = ['postgres', 'embedded'] as const;
export type DatabaseKind = (typeof DATABASES)[number];

/** An empty database of the harness's own. */
export interface Database {
  /** The settings that point a server at it. */
  readonly environment: Record<string, string>;
  /** The CPU time that it has used outside the server's process. */
  cpuSeconds(): number;
  /** The embedded database can be read only while its server is stopped. */
  query<Row>(sql: string): Promise<Row[]>;
  close(): Promise<void>;
}

export async function createDatabase(kind: DatabaseKind): Promise<Database> {
  if (kind === 'postgres') return Cluster.create();
  const folder = scratchFolder('data');
  return {
    environment: { DATA_DIR: folder.path },
    cpuSeconds: () => 0,
    query: (sql) => queryEmbedded(folder.path, sql),
    close: () => Promise.resolve().then(() => folder.remove()),
  };
}

export async function queryEmbedded<Row>(dataDirectory: string, sql: string): Promise<Row[]> {
  const database = await PGlite.create(join(dataDirectory, 'database'));
  const results = await database.exec(sql).finally(() => database.close());
  return results.at(-1)?.rows as Row[];
}
