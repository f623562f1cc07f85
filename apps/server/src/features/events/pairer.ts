import type { Pairing, Tournament } from '@turnstone/tournament';
import { WorkerPool } from '../../platform/workers';

const PATIENCE_MS = 30_000;

/** Pairs rounds in a thread of its own, so that no move waits for it, nor it for the bots. */
export class Pairer {
  private readonly pool = new WorkerPool<Tournament>(
    1,
    new URL('pairing-worker.js', import.meta.url),
  );

  pair(tournament: Tournament): Promise<Pairing | undefined> {
    return this.pool.run(tournament, PATIENCE_MS) as Promise<Pairing | undefined>;
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
