import { at } from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DatabaseKind } from '../harness/database';
import { Server } from '../harness/server';
import { inParallel } from '../load/in-parallel';
import { Match } from '../load/match';
import { RealClient } from '../load/real-client';
import { TurnstoneTables } from '../load/turnstone';

const ARCHIVED_WITHIN_MS = 6000;

const SIZES = `
  SELECT sum(pg_table_size(oid))::float8 AS rows, sum(pg_indexes_size(oid))::float8 AS indexes
  FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`;

/** Bytes on disk. */
type Sizes = Record<'rows' | 'indexes', number>;

/** The mean of some games. */
export interface StoredGame extends Sizes {
  games: number;
  moves: number;
}

/** How much a new database grows with each finished game of Underlings for four, and its guests. */
export function measureStoredGame(database: DatabaseKind, games: number): Promise<StoredGame> {
  return Server.during(
    async (server) => {
      const before = await stopAndSize(server);
      await server.restart();
      const plan = { game: underlings, players: 4, purposeful: true };
      const { openTable } = new TurnstoneTables(server.url, plan, RealClient.arrive);
      let moves = 0;
      await inParallel(games, async () => {
        const match = await Match.open(openTable);
        try {
          for (; !match.isOver; moves++) await match.move();
        } finally {
          match.close();
        }
      });
      await sleep(ARCHIVED_WITHIN_MS);
      const after = await stopAndSize(server);
      return {
        games,
        moves: moves / games,
        rows: (after.rows - before.rows) / games,
        indexes: (after.indexes - before.indexes) / games,
      };
    },
    { database },
  );
}

async function stopAndSize(server: Server): Promise<Sizes> {
  await server.stop();
  // Later games reuse the space that archived steps free.
  await server.database.query('VACUUM FULL');
  return at(await server.database.query<Sizes>(SIZES), 0);
}
