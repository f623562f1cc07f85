import type { ClubEvent, Entrant, EventStanding } from '@turnstone/contracts';

/** A line of the standings: one player, or fixed partners. */
export interface StandingRow extends Omit<EventStanding, 'playerId'> {
  playerIds: string[];
  /** Set once none of them is paired any more. */
  out: Entrant['out'];
}

/** Best first. Partners share a row for as long as they share their rank. */
export function standingRows(event: Pick<ClubEvent, 'entrants' | 'standings'>): StandingRow[] {
  const entrants = new Map(event.entrants.map((entrant) => [entrant.playerId, entrant]));
  const rows = new Map<string, StandingRow>();
  for (const { playerId, ...standing } of event.standings) {
    const { team = null, out = null } = entrants.get(playerId) ?? {};
    const key = team === null ? playerId : `${team} ${standing.rank}`;
    const partners = rows.get(key);
    rows.set(key, {
      ...standing,
      playerIds: [...(partners?.playerIds ?? []), playerId],
      out: partners ? partners.out && out : out,
    });
  }
  return [...rows.values()];
}
