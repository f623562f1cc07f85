import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { changedOrders } from '@turnstone/table';
import { filter, map, merge, mergeMap, timer, type Subscription } from 'rxjs';
import { logFailure } from '../../platform/errors';
import { anyoneIn, type SiteServer } from '../../platform/sockets';
import { TableHooks } from '../hooks';
import { TableStore } from '../storage/table-store';
import { PresenceService } from './presence.service';
import { audienceRoom, tableRoom } from './rooms';

/** Everybody at a table is told who comes and goes, so the more there are, the more changes gather. */
const PRESENCE_WAIT_MS = { perPerson: 200, most: 2000 };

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

    const gathering = new Set<string>();
    this.announcing = this.presence.changes
      .pipe(
        filter((tableId) => !gathering.has(tableId)),
        mergeMap((tableId) => {
          gathering.add(tableId);
          const { perPerson, most } = PRESENCE_WAIT_MS;
          const people = Math.max(1, this.presence.peopleAt(tableId).size);
          return timer(Math.min(most, perPerson * people)).pipe(map(() => tableId));
        }),
      )
      .subscribe((tableId) => {
        gathering.delete(tableId);
        this.tellPresence(server, tableId).catch(logFailure);
      });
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
