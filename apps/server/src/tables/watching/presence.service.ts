import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { ABSENCE_MS, playersAt, seatsOf, type Presence } from '@turnstone/contracts';
import type { StoredTable } from '@turnstone/table';
import { LRUCache } from 'lru-cache';
import { Subject } from 'rxjs';
import { Sweeper } from '../../platform/clock';
import { REDIS, type Redis } from '../../platform/redis';
import { SiteTime } from '../../platform/site-time';
import { RENEW_EVERY_MS, SharedPresence, type Sighting } from './shared-presence';

/** Whoever left earlier than this is absent, whenever it was. */
export const REMEMBERED_MS = 2 * ABSENCE_MS;
const FORGET_EVERY_MS = 30_000;

interface Watcher {
  /** Their player's id, or else their socket's. */
  who: string;
  isSeated: boolean;
}

/** Who has each table open, on however many tabs, devices and nodes. */
@Injectable()
export class PresenceService implements OnApplicationBootstrap {
  /** The ids of tables whose presence may have changed. */
  readonly changes = new Subject<string>();
  /** By table and socket, on this node. */
  private readonly watchers = new Map<string, Map<string, Watcher>>();
  /** By table and player, on this node. */
  private readonly lastSeen: LRUCache<string, Record<string, number>>;
  private readonly shared: SharedPresence | undefined;
  /** Nobody counts as gone for longer than we have been able to see them. */
  private seeingSince = 0;

  constructor(
    private readonly time: SiteTime,
    @Inject(REDIS) private readonly redis: Redis | null,
    sweeper: Sweeper,
  ) {
    sweeper.every(RENEW_EVERY_MS, () => this.renew());
    sweeper.every(FORGET_EVERY_MS, () => this.lastSeen.purgeStale());
    this.lastSeen = new LRUCache({ max: 20_000, ttl: REMEMBERED_MS, ttlResolution: 0, perf: time });
    this.shared = redis ? new SharedPresence(redis) : undefined;
  }

  onApplicationBootstrap(): void {
    this.seeingSince = this.time.now();
    this.redis?.recovered.subscribe(() => (this.seeingSince = this.time.now()));
  }

  arrive(table: StoredTable, socketId: string, playerId: string | undefined): void {
    const watching = this.watchers.get(table.id) ?? new Map<string, Watcher>();
    const isNew = !watching.has(socketId);
    const watcher = { who: playerId ?? socketId, isSeated: seatsOf(table, playerId).length > 0 };
    this.watchers.set(table.id, watching.set(socketId, watcher));
    if (isNew) this.changes.next(table.id);
  }

  leave(tableId: string, socketId: string): void {
    const watching = this.watchers.get(tableId);
    const watcher = watching?.get(socketId);
    if (!watching || !watcher) return;
    watching.delete(socketId);
    if (watching.size === 0) this.watchers.delete(tableId);
    this.lastSaw(tableId, watcher.isSeated ? watcher.who : undefined);
  }

  /** A script has no socket, but each of its requests shows that it is there. */
  notice(table: StoredTable, playerId: string | undefined): void {
    for (const { who } of this.watchers.get(table.id)?.values() ?? []) if (who === playerId) return;
    if (seatsOf(table, playerId).length > 0) this.lastSaw(table.id, playerId);
  }

  async presenceAt(table: StoredTable): Promise<Presence> {
    const now = this.time.now();
    const elsewhere = this.shared ? await this.shared.others(table.id, now) : [];
    const players = playersAt(table);
    // While the other nodes can't be asked, anyone may be on one of them.
    const sightings = [
      this.sightingAt(table.id),
      ...(elsewhere ?? [{ here: players, lastSeen: {} }]),
    ];
    const here = new Set(sightings.flatMap((sighting) => sighting.here));
    const goneSince = (playerId: string) => {
      const seen = sightings.flatMap(({ lastSeen }) => lastSeen[playerId] ?? []);
      return Math.max(this.seeingSince, ...seen);
    };
    return {
      spectators: here.size - players.filter((playerId) => here.has(playerId)).length,
      goneSince: table.seats.map((seat) =>
        'playerId' in seat && !here.has(seat.playerId) ? goneSince(seat.playerId) : null,
      ),
    };
  }

  /** Tells the other nodes who is at a table on this one. */
  async share(tableId: string): Promise<void> {
    await this.shared?.report(tableId, this.sightingAt(tableId), this.time.now());
  }

  /** Shows that this node lives, and finds the tables at which another has just fallen silent. */
  private async renew(): Promise<void> {
    const { shared } = this;
    if (!shared) return;
    await Promise.all(
      [...this.watchers.keys()].map(async (tableId) => {
        await this.share(tableId);
        if (await shared.hasJustLostANode(tableId, this.time.now())) this.changes.next(tableId);
      }),
    );
  }

  private lastSaw(tableId: string, playerId: string | undefined): void {
    if (playerId)
      this.lastSeen.set(tableId, { ...this.lastSeen.get(tableId), [playerId]: this.time.now() });
    if (this.shared || this.watchers.has(tableId)) this.changes.next(tableId);
  }

  private sightingAt(tableId: string): Sighting {
    const here = [...(this.watchers.get(tableId)?.values() ?? [])].map(({ who }) => who);
    return { here, lastSeen: this.lastSeen.get(tableId) ?? {} };
  }
}
