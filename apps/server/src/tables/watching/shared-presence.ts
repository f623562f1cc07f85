import { randomUUID } from 'node:crypto';
import type { Redis } from '../../platform/redis';

export const BEAT_EVERY_MS = 4000;
/** A node that has not been heard of for this long is dead, and its watchers are gone. */
export const SILENCE_MS = 3 * BEAT_EVERY_MS;
/** A report is made when it changes, and again after this long in case Redis has dropped it. */
export const REPEAT_AFTER_MS = 60_000;
/** Far longer than anyone must be away to be overdue. */
const KEPT_SECONDS = 3600;

/** Who is at a table on one node, and when its players were last there. */
export interface Sighting {
  here: string[];
  lastSeen: Record<string, number>;
}

type Report = Sighting & { at: number };

/**
 * Each node's sightings, in Redis. They are rebuilt from the sockets, so losing them is harmless.
 * They hold for as long as their node beats, so a table at which nobody comes or goes costs next to nothing.
 */
export class SharedPresence {
  private readonly node = randomUUID();
  /** By table, for the reports that Redis has taken lately. */
  private readonly reportedAt = new Map<string, number>();
  /** The latest beat of each node, as known at `checkedAt`. */
  private readonly beats = new Map<string, number>();
  private checkedAt = -Infinity;

  constructor(private readonly redis: Redis) {}

  async report(tableId: string, sighting: Sighting, at: number): Promise<void> {
    const key = this.keyOf(tableId);
    const report = JSON.stringify({ ...sighting, at } satisfies Report);
    await Promise.all([
      // A report counts as a beat, so that none outlives its node's last.
      this.showLife(at),
      this.redis.commands.hset(key, this.node, report),
      this.redis.commands.expire(key, KEPT_SECONDS),
    ]).then(
      () => this.reportedAt.set(tableId, at),
      () => this.reportedAt.set(tableId, -Infinity),
    );
  }

  /** The tables to report again: those whose reports were lost, and watched ones with old reports. */
  overdue(isWatched: (tableId: string) => boolean, now: number): string[] {
    const tableIds = [];
    for (const [tableId, at] of this.reportedAt) {
      if (now - at < REPEAT_AFTER_MS) continue;
      if (isWatched(tableId) || at === -Infinity) tableIds.push(tableId);
      else this.reportedAt.delete(tableId);
    }
    return tableIds;
  }

  /** Shows that this node lives. Gives the nodes that have fallen silent, or come back, since the last time. */
  async beat(now: number): Promise<string[]> {
    const { commands } = this.redis;
    const replies = await Promise.all([this.showLife(now), commands.hgetall(this.nodesKey)]).catch(
      () => undefined,
    );
    if (!replies) return [];
    const [, beats] = replies;

    const wasSilent = this.silentNodes();
    for (const [node, at] of Object.entries(beats)) this.beats.set(node, Number(at));
    this.checkedAt = now;
    for (const [node, at] of this.beats) {
      if (now - at < 1000 * KEPT_SECONDS) continue;
      this.beats.delete(node);
      commands.hdel(this.nodesKey, node).catch(() => undefined);
    }
    const isSilent = this.silentNodes();
    return [...this.beats.keys()].filter((node) => wasSilent.has(node) !== isSilent.has(node));
  }

  /** Nothing if Redis is away. */
  async others(tableId: string): Promise<Sighting[] | undefined> {
    return (await this.reports(tableId))?.map(([node, { here, lastSeen, at }]) => {
      const heardAt = Math.max(at, this.beats.get(node) ?? at);
      if (!this.isSilentSince(heardAt)) return { here, lastSeen };
      const gone = Object.fromEntries(here.map((who) => [who, heardAt]));
      return { here: [], lastSeen: { ...lastSeen, ...gone } };
    });
  }

  async wasWatchedOn(nodes: string[], tableId: string): Promise<boolean> {
    const reports = (await this.reports(tableId)) ?? [];
    return reports.some(([node, { here }]) => nodes.includes(node) && here.length > 0);
  }

  private async showLife(now: number): Promise<void> {
    const wasForgotten = await this.redis.commands.hset(this.nodesKey, this.node, now);
    // Then Redis has lost this node's reports too.
    if (wasForgotten)
      for (const tableId of this.reportedAt.keys()) this.reportedAt.set(tableId, -Infinity);
  }

  private silentNodes(): Set<string> {
    return new Set([...this.beats].flatMap(([node, at]) => (this.isSilentSince(at) ? [node] : [])));
  }

  private isSilentSince(at: number): boolean {
    return this.checkedAt - at > SILENCE_MS;
  }

  private async reports(tableId: string): Promise<[node: string, Report][] | undefined> {
    const byNode = await this.redis.commands.hgetall(this.keyOf(tableId)).catch(() => undefined);
    return (
      byNode &&
      Object.entries(byNode)
        .filter(([node]) => node !== this.node)
        .map(([node, report]) => [node, JSON.parse(report) as Report])
    );
  }

  private get nodesKey(): string {
    return `${this.redis.prefix}:nodes`;
  }

  private keyOf(tableId: string): string {
    return `${this.redis.prefix}:presence:${tableId}`;
  }
}
