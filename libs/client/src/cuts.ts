import type { Cut } from '@turnstone/contracts';
import { nanoid } from 'nanoid';
import { call, ProblemError, type Site } from './api';

/** A table, and what to note of its deal in order to verify it after the game. */
export interface Receipt {
  id: string;
  cut: Cut;
}

/** Tabs of one player may use up each other's commitment, but not again and again. */
const TRIES = 3;

/** The seed is chosen only now that the commitment is known, or the host could choose to suit it. */
const cutFor = (commitment: string): Cut => ({ commitment, seed: nanoid(22) });

/** Has a say in the deal of the table that `create` makes. */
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

/** Takes a seat, with a say in the deal. No receipt for one who sits there already. */
export async function cutAndJoin(
  site: Site,
  id: string,
  playerId: string,
): Promise<Receipt | undefined> {
  const params = { id };
  const { commitment, seats } = await call(site, 'GET /api/tables/:id', { params });
  if (seats.some((seat) => 'playerId' in seat && seat.playerId === playerId)) return undefined;
  const cut = cutFor(commitment);
  await call(site, 'POST /api/tables/:id/join', { params, body: { cut } });
  return { id, cut };
}
