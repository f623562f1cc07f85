import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { seatsOf, type Presence } from '@turnstone/contracts';
import { LRUCache } from 'lru-cache';
import { Subject } from 'rxjs';
import { SiteTime } from '../time/site-time';
import type { Table } from './table';

/** Who has each table open, on however many tabs and devices. */
@Injectable()
export class Attendance implements OnApplicationBootstrap {
  /** The ids of tables whose presence may have changed. */
  readonly changes = new Subject<string>();
  /** By table, each watching socket with its player, if it has one. */
  private readonly watchers = new Map<string, Map<string, string | undefined>>();
  private readonly lastSeen = new LRUCache<string, number>({ max: 100_000 });
  private openedAt = 0;

  constructor(private readonly time: SiteTime) {}

  onApplicationBootstrap(): void {
    this.openedAt = this.time.now();
  }

  arrive(tableId: string, socketId: string, playerId: string | undefined): void {
    const watching = this.watchers.get(tableId) ?? new Map<string, string | undefined>();
    const isNew = !watching.has(socketId);
    this.watchers.set(tableId, watching.set(socketId, playerId));
    if (isNew) this.changes.next(tableId);
  }

  leave(tableId: string, socketId: string): void {
    const watching = this.watchers.get(tableId);
    if (!watching?.has(socketId)) return;
    const playerId = watching.get(socketId);
    if (playerId) this.lastSeen.set(`${tableId} ${playerId}`, this.time.now());
    watching.delete(socketId);
    if (watching.size === 0) this.watchers.delete(tableId);
    else this.changes.next(tableId);
  }

  /** A script has no socket, but each of its requests shows that it is there. */
  notice(table: Table, playerId: string | undefined): void {
    const watching = [...(this.watchers.get(table.id)?.values() ?? [])];
    if (!playerId || seatsOf(table, playerId).length === 0 || watching.includes(playerId)) return;
    this.lastSeen.set(`${table.id} ${playerId}`, this.time.now());
    if (watching.length > 0) this.changes.next(table.id);
  }

  presenceAt(table: Table): Presence {
    const watching = [...(this.watchers.get(table.id) ?? [])];
    const here = new Set(watching.map(([socketId, playerId]) => playerId ?? socketId));
    return {
      spectators: [...here].filter((id) => seatsOf(table, id).length === 0).length,
      goneSince: table.seats.map((seat) =>
        'playerId' in seat && !here.has(seat.playerId)
          ? (this.lastSeen.get(`${table.id} ${seat.playerId}`) ?? this.openedAt)
          : null,
      ),
    };
  }
}
