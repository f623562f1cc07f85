import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { changedOrders } from '@turnstone/table';
import { auditTime, debounceTime, groupBy, merge, mergeMap, type Subscription } from 'rxjs';
import { logFailure } from '../../platform/errors';
import { anyoneIn, type SiteServer } from '../../platform/sockets';
import { TableHooks } from '../hooks';
import { TableStore } from '../storage/table-store';
import { PresenceService } from './presence.service';
import { audienceRoom, tableRoom } from './rooms';

/** A crowd that arrives at once is announced a few times, not once for each of them. */
const PRESENCE_EVERY_MS = 200;

/** Tells each table's watchers what has happened there. */
@WebSocketGateway()
export class BroadcastGateway implements OnGatewayInit, OnModuleDestroy {
  private announcing?: Subscription;

  constructor(
    private readonly hooks: TableHooks,
    private readonly presence: PresenceService,
    private readonly tables: TableStore,
  ) {}

  afterInit(server: SiteServer): void {
    this.hooks.steps.subscribe(({ table, messages }) => {
      for (const [viewer, message] of messages) {
        anyoneIn(server, [audienceRoom(table, viewer)])?.emit('table:step', message());
      }
    });

    this.hooks.revised.subscribe(({ before, table }) => {
      for (const seat of table.seats.keys()) {
        const orders = changedOrders(before, table, seat);
        if (orders)
          server
            .to(audienceRoom(table, seat))
            .emit('table:orders', { tableId: table.id, seat, orders });
      }
    });

    merge(this.hooks.seating, this.hooks.playerChanged).subscribe(({ id }) =>
      server.to(tableRoom(id)).emit('table:changed', { tableId: id }),
    );
    this.hooks.seating.subscribe(({ id, follows }) => {
      if (follows)
        server.to(tableRoom(follows)).emit('table:rematch', { tableId: follows, rematchId: id });
    });

    const byTable = groupBy((tableId: string) => tableId, {
      duration: (changes) => changes.pipe(debounceTime(2 * PRESENCE_EVERY_MS)),
    });
    this.announcing = this.presence.changes
      .pipe(
        byTable,
        mergeMap((changes) => changes.pipe(auditTime(PRESENCE_EVERY_MS))),
      )
      .subscribe((tableId) => void this.tellPresence(server, tableId).catch(logFailure));
  }

  onModuleDestroy(): void {
    this.announcing?.unsubscribe();
  }

  private async tellPresence(server: SiteServer, tableId: string): Promise<void> {
    await this.presence.share(tableId);
    const presence = await this.presence.presenceAt(await this.tables.recall(tableId));
    server.to(tableRoom(tableId)).emit('table:presence', { tableId, ...presence });
  }
}
