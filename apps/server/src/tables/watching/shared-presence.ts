import { randomUUID } from 'node:crypto';
import type { Redis } from '../../platform/redis';

export const RENEW_EVERY_MS = 4000;
/** A node that has not renewed its report for this long is dead, and its watchers are gone. */
const SILENCE_MS = 3 * RENEW_EVERY_MS;
/** Far longer than anyone must be away to be overdue. */
const KEPT_SECONDS = 3600;

/** Who is at a table on one node, and when its players were last there. */
export interface Sighting {
  here: string[];
  lastSeen: Record<string, number>;
}

type Report = Sighting & { at: number };

/** Each node's sightings, in Redis. They are rebuilt from the sockets, so losing them is harmless. */
export class SharedPresence {
  private readonly node = randomUUID();

  constructor(private readonly redis: Redis) {}

  async report(tableId: string, sighting: Sighting, at: number): Promise<void> {
    const key = this.keyOf(tableId);
    const report = JSON.stringify({ ...sighting, at } satisfies Report);
    // If Redis is away, the next renewal says it again.
    await Promise.allSettled([
      this.redis.commands.hset(key, this.node, report),
      this.redis.commands.expire(key, KEPT_SECONDS),
    ]);
  }

  /** Nothing if Redis is away. */
  async others(tableId: string, now: number): Promise<Sighting[] | undefined> {
    return (await this.reports(tableId))?.map(({ here, lastSeen, at }) =>
      now - at <= SILENCE_MS
        ? { here, lastSeen }
        : {
            here: [],
            lastSeen: { ...lastSeen, ...Object.fromEntries(here.map((who) => [who, at])) },
          },
    );
  }

  async hasJustLostANode(tableId: string, now: number): Promise<boolean> {
    const reports = (await this.reports(tableId)) ?? [];
    return reports.some(
      ({ here, at }) => here.length > 0 && now - at > SILENCE_MS && now - at < 2 * SILENCE_MS,
    );
  }

  private async reports(tableId: string): Promise<Report[] | undefined> {
    const byNode = await this.redis.commands.hgetall(this.keyOf(tableId)).catch(() => undefined);
    return (
      byNode &&
      Object.entries(byNode).flatMap(([node, report]) =>
        node === this.node ? [] : (JSON.parse(report) as Report),
      )
    );
  }

  private keyOf(tableId: string): string {
    return `${this.redis.prefix}:presence:${tableId}`;
  }
}
