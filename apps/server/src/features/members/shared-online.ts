import { randomUUID } from 'node:crypto';
import type { Redis } from '../../platform/redis';

export const REPORT_EVERY_MS = 4000;
/** A node that has not reported for this long is dead, and its players are gone. */
export const SILENCE_MS = 3 * REPORT_EVERY_MS;

interface Report {
  playerIds: string[];
  at: number;
}

/** Each node's players, in Redis. A report replaces the node's last, so losing one is harmless. */
export class SharedOnline {
  private readonly node = randomUUID();
  private readonly key: string;

  constructor(private readonly redis: Redis) {
    this.key = `${redis.prefix}:online`;
  }

  async report(playerIds: string[], at: number): Promise<void> {
    const report = JSON.stringify({ playerIds, at } satisfies Report);
    await this.redis.commands.hset(this.key, this.node, report).catch(() => undefined);
  }

  /** The players of the other nodes, or none while Redis is away. It drops dead nodes' reports. */
  async others(now: number): Promise<string[]> {
    const { commands } = this.redis;
    const byNode = await commands.hgetall(this.key).catch(() => ({}));
    return Object.entries<string>(byNode).flatMap(([node, report]) => {
      if (node === this.node) return [];
      const { playerIds, at } = JSON.parse(report) as Report;
      if (now - at <= SILENCE_MS) return playerIds;
      commands.hdel(this.key, node).catch(() => undefined);
      return [];
    });
  }
}
