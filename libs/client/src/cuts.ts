import type { Cut } from '@turnstone/contracts';
import { nanoid } from 'nanoid';
import { call, ProblemError, type Site } from './api';

/** A table's id, and the cut to keep in order to verify its deal after the game. */
export interface Receipt {
  id: string;
  cut: Cut;
}

/** Another tab of the same player may use up the commitment first. */
const TRIES = 3;

/**
 * The seed is chosen after the commitment is known, so that the server cannot pick its secret to
 * suit the seed.
 */
const cutFor = (commitment: string): Cut => ({ commitment, seed: nanoid(22) });

/** Adds a seed to the deal of the table that `create` makes. */
export async function cutNewTable(
  site: Site,
  create: (cut: Cut) => Promise<{ id: string }>,
): Promise<Receipt> {
  for (let tries = 1; ; tries++) {
    const cut = cutFor((await call(site, 'POST /api/me/commitment')).commitment);
    try {
      return { id: (await create(cut)).id, cut };
    } catch (error) {
      const isStale = error instanceof ProblemError && error.problem.code === 'stale-commitment';
      if (!isStale || tries === TRIES) throw error;
    }
  }
}

/** Takes a seat and adds a seed to the deal. Returns nothing if the player is already seated. */
export async function cutAndJoin(
  site: Site,
  id: string,
  playerId: string,
  seat?: number,
): Promise<Receipt | undefined> {
  const params = { id };
  const { commitment, seats } = await call(site, 'GET /api/tables/:id', { params });
  if (seats.some((seat) => 'playerId' in seat && seat.playerId === playerId)) return undefined;
  const cut = cutFor(commitment);
  await call(site, 'POST /api/tables/:id/join', { params, body: { cut, seat } });
  return { id, cut };
}
