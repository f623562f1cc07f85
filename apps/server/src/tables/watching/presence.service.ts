import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { ABSENCE_MS, playersAt, seatsOf, type Presence } from '@turnstone/contracts';
import type { StoredTable } from '@turnstone/table';
import { LRUCache } from 'lru-cache';
import { Subject } from 'rxjs';
import { Sweeper } from '../../platform/clock';
import { REDIS, type Redis } from '../../platform/redis';
import { SiteTime } from '../../platform/site-time';
import { BEAT_EVERY_MS, SharedPresence, type Sighting } from './shared-presence';
import { Watchers } from './watchers';

/** Whoever left earlier than this is absent, whenever it was. */
export const REMEMBERED_MS = 2 * ABSENCE_MS;
const FORGET_EVERY_MS = 30_000;

const NOBODY = new Watchers();

/** Who has each table open, on however many tabs, devices and nodes. */
@Injectable()
export class PresenceService implements OnApplicationBootstrap {
  /** The ids of tables whose presence may have changed. */
  readonly changes = new Subject<string>();
  /** By table. */
  private readonly watchers = new Map<string, Watchers>();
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
    sweeper.every(BEAT_EVERY_MS, () => this.renew());
    sweeper.every(FORGET_EVERY_MS, () => this.lastSeen.purgeStale());
    this.lastSeen = new LRUCache({ max: 20_000, ttl: REMEMBERED_MS, ttlResolution: 0, perf: time });
    this.shared = redis ? new SharedPresence(redis) : undefined;
  }

  onApplicationBootstrap(): void {
    this.seeingSince = this.time.now();
    this.redis?.recovered.subscribe(() => (this.seeingSince = this.time.now()));
  }

  arrive(table: StoredTable, socketId: string, playerId: string | undefined): void {
    const watching = this.watchers.get(table.id) ?? new Watchers();
    this.watchers.set(table.id, watching);
    const watcher = { who: playerId ?? socketId, isSeated: seatsOf(table, playerId).length > 0 };
    if (watching.add(socketId, watcher)) this.changes.next(table.id);
  }

  leave(tableId: string, socketId: string): void {
    const watcher = this.watchers.get(tableId)?.remove(socketId);
    if (!watcher) return;
    if (this.peopleAt(tableId).size === 0) this.watchers.delete(tableId);
    this.lastSaw(tableId, watcher.isSeated ? watcher.who : undefined);
  }

  /** A script has no socket, but each of its requests shows that it is there. */
  notice(table: StoredTable, playerId: string | undefined): void {
    if (!playerId || this.peopleAt(table.id).has(playerId)) return;
    if (seatsOf(table, playerId).length > 0) this.lastSaw(table.id, playerId);
  }

  /** Those whose sockets are on this node. */
  peopleAt(tableId: string): Watchers['people'] {
    return (this.watchers.get(tableId) ?? NOBODY).people;
  }

  async presenceAt(table: StoredTable): Promise<Presence> {
    const players = playersAt(table);
    const asked = this.shared ? await this.shared.others(table.id) : [];
    // While the other nodes can't be asked, anyone may be on one of them.
    const others: Sighting[] = asked ?? [{ here: players, lastSeen: {} }];
    const local = this.peopleAt(table.id);
    const remote = new Set(others.flatMap(({ here }) => here).filter((who) => !local.has(who)));
    const isHere = (playerId: string) => local.has(playerId) || remote.has(playerId);
    const lastSeen = [this.lastSeen.get(table.id), ...others.map(({ lastSeen }) => lastSeen)];
    const goneSince = (playerId: string) =>
      Math.max(this.seeingSince, ...lastSeen.flatMap((seen) => seen?.[playerId] ?? []));
    return {
      spectators: local.size + remote.size - players.filter(isHere).length,
      goneSince: table.seats.map((seat) =>
        'playerId' in seat && !isHere(seat.playerId) ? goneSince(seat.playerId) : null,
      ),
    };
  }

  /** Tells the other nodes who is at a table on this one. */
  async share(tableId: string): Promise<void> {
    await this.shared?.report(tableId, this.sightingAt(tableId), this.time.now());
  }

  /** Shows that this node lives, and finds the tables at which another has just died or come back. */
  private async renew(): Promise<void> {
    const { shared } = this;
    if (!shared) return;
    const changed = await shared.beat(this.time.now());
    const overdue = shared.overdue((tableId) => this.watchers.has(tableId), this.time.now());
    await Promise.all(overdue.map((tableId) => this.share(tableId)));
    if (changed.length === 0) return;
    await Promise.all(
      [...this.watchers.keys()].map(async (tableId) => {
        if (await shared.wasWatchedOn(changed, tableId)) this.changes.next(tableId);
      }),
    );
  }

  private lastSaw(tableId: string, playerId: string | undefined): void {
    if (playerId)
      this.lastSeen.set(tableId, { ...this.lastSeen.get(tableId), [playerId]: this.time.now() });
    if (this.shared || this.watchers.has(tableId)) this.changes.next(tableId);
  }

  private sightingAt(tableId: string): Sighting {
    const here = [...this.peopleAt(tableId).keys()];
    return { here, lastSeen: this.lastSeen.get(tableId) ?? {} };
  }
}
