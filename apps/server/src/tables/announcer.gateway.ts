import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { auditTime, groupBy, mergeMap, Subscription, debounceTime } from 'rxjs';
import { anyoneIn, type SiteServer } from '../edge/sockets';
import { logFailure } from '../problems/explain';
import { Clock } from '../time/clock';
import { Attendance } from './attendance';
import { audienceRoom, tableRoom } from './rooms';
import { RENEW_EVERY_MS } from './roster';
import { TableStore } from './storage/table-store';
import { TableNews } from './table-news';

/** A crowd that arrives at once is announced a few times, not once for each of them. */
const PRESENCE_EVERY_MS = 200;
const FORGET_EVERY_MS = 30_000;

/** Tells each table's watchers what has happened there. */
@WebSocketGateway()
export class AnnouncerGateway implements OnGatewayInit, OnModuleDestroy {
  private readonly presence = new Subscription();

  constructor(
    private readonly news: TableNews,
    private readonly attendance: Attendance,
    private readonly tables: TableStore,
    private readonly clock: Clock,
  ) {}

  afterInit(server: SiteServer): void {
    this.news.steps.subscribe(({ table, messages }) => {
      for (const [viewer, message] of messages) {
        anyoneIn(server, [audienceRoom(table, viewer)])?.emit('table:step', message());
      }
    });

    this.news.seating.subscribe(({ id, follows }) => {
      server.to(tableRoom(id)).emit('table:changed', { tableId: id });
      if (follows)
        server.to(tableRoom(follows)).emit('table:rematch', { tableId: follows, rematchId: id });
    });
    this.presence.add(this.clock.every(RENEW_EVERY_MS, () => this.attendance.renew()));
    this.presence.add(this.clock.every(FORGET_EVERY_MS, () => this.attendance.forgetLongGone()));

    const byTable = groupBy((tableId: string) => tableId, {
      duration: (changes) => changes.pipe(debounceTime(2 * PRESENCE_EVERY_MS)),
    });
    this.presence.add(
      this.attendance.changes
        .pipe(
          byTable,
          mergeMap((changes) => changes.pipe(auditTime(PRESENCE_EVERY_MS))),
        )
        .subscribe((tableId) => void this.tellPresence(server, tableId).catch(logFailure)),
    );
  }

  onModuleDestroy(): void {
    this.presence.unsubscribe();
  }

  private async tellPresence(server: SiteServer, tableId: string): Promise<void> {
    await this.attendance.share(tableId);
    const presence = await this.attendance.presenceAt(await this.tables.recall(tableId));
    server.to(tableRoom(tableId)).emit('table:presence', { tableId, ...presence });
  }
}
