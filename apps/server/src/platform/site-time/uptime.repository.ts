import { at } from '@turnstone/engine';
import type { SqlTag, Uptime as UptimeRow } from '../database';

export type Uptime = Omit<UptimeRow, 'id'>;

interface Beat {
  now: number;
  /** The total, as this node knows it. */
  downtime: number;
  /** A longer time since any node's last beat was an outage. */
  longestGap: number;
  /** After an outage, site time stands still until then. */
  resumeAt: number;
}

/** In one statement, so that a node which stalls holds no lock that the others wait for. */
export async function storeBeat(
  sql: SqlTag,
  { now, downtime, longestGap, resumeAt }: Beat,
): Promise<Uptime> {
  const rows = await sql<Uptime>`
    INSERT INTO "Uptime" AS known (id, "aliveAt", downtime) VALUES (1, ${now}, 0)
    ON CONFLICT (id) DO UPDATE SET ("aliveAt", downtime) = (
      SELECT
        CASE WHEN outage THEN "resumeAt" ELSE greatest(known."aliveAt", excluded."aliveAt") END,
        CASE WHEN outage THEN known.downtime + "resumeAt" - known."aliveAt"
          ELSE greatest(known.downtime, ${downtime}::float8) END
      FROM (SELECT
        ${resumeAt}::float8 AS "resumeAt",
        known."aliveAt" NOT BETWEEN ${now - longestGap}::float8 AND ${resumeAt}::float8 AS outage
      ) AS gap)
    RETURNING "aliveAt", downtime`;
  return at(rows, 0);
}
