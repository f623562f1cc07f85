import { UseGuards } from '@nestjs/common';
import {
  ConnectedSocket,
  MessageBody,
  SubscribeMessage,
  type OnGatewayConnection,
} from '@nestjs/websockets';
import {
  AtTable,
  limits,
  TableCommand,
  TableMove,
  TableOrders,
  tooMany,
  Watch,
  type Answer,
  type Link,
  type Viewer,
} from '@turnstone/contracts';
import type { StoredTable } from '@turnstone/table';
import {
  Arrival,
  FeatureGateway,
  MaybePlayerId,
  PlayerId,
  SignedInGuard,
  type SiteSocket,
} from '../accounts';
import { parsed } from '../platform/errors';
import { ReadQueue } from '../platform/limits';
import { InstructionsService } from './play/instructions.service';
import { PlayService } from './play/play.service';
import { PresenceService } from './watching/presence.service';
import { audienceRoom, roomsOfTable, tableRoom, tablesAmong } from './watching/rooms';
import { WatchingService } from './watching/watching.service';

@FeatureGateway()
export class TablesGateway implements OnGatewayConnection {
  constructor(
    private readonly watching: WatchingService,
    private readonly play: PlayService,
    private readonly instructions: InstructionsService,
    private readonly presence: PresenceService,
    private readonly reads: ReadQueue,
  ) {}

  handleConnection(socket: SiteSocket): void {
    socket.on('disconnecting', () => {
      for (const tableId of tablesAmong(socket.rooms)) this.presence.leave(tableId, socket.id);
    });
  }

  @SubscribeMessage('table:watch')
  async watch(
    @ConnectedSocket() socket: SiteSocket,
    @MaybePlayerId() senderId: string | undefined,
    @MessageBody(parsed(Watch)) watch: Watch,
  ): Answer<'table:watch'> {
    const { tableId } = watch;
    const playerId = watch.onlooker ? undefined : senderId;
    const subscribe = async (table: StoredTable, viewer: Viewer) => {
      if (!socket.connected) return;
      const most = limits.tablesPerSocket;
      if (tablesAmong(socket.rooms).filter((id) => id !== tableId).length >= most) {
        throw tooMany('too-many-tables', `a connection can watch at most ${most} tables`, 10);
      }
      const rooms = [tableRoom(tableId), audienceRoom(table, viewer)];
      // To leave a room and join it again would lose what other nodes send in between.
      leaveRooms(socket, tableId, rooms);
      this.presence.arrive(table, socket.id, playerId);
      await socket.join(rooms);
    };
    const watched = await this.reads.inTurn(socket.data.lane, () =>
      this.watching.watch(watch, playerId, subscribe),
    );
    // Whoever only spectates, as a replay does, can't take over from a bot.
    if (playerId && watch.seat !== 'spectator') this.play.welcomeBack(watched.table, playerId);
    return { ok: watched };
  }

  @SubscribeMessage('table:unwatch')
  async unwatch(
    @ConnectedSocket() socket: SiteSocket,
    @MessageBody(parsed(AtTable)) { tableId }: AtTable,
  ): Answer<'table:unwatch'> {
    // In turn, so that it can't overtake the `watch` before it.
    await this.reads.inTurn(socket.data.lane, () => {
      leaveRooms(socket, tableId);
      this.presence.leave(tableId, socket.id);
    });
    return { ok: null };
  }

  @SubscribeMessage('table:seq')
  async heartbeat(@MessageBody(parsed(AtTable)) { tableId }: AtTable): Answer<'table:seq'> {
    return { ok: await this.watching.heartbeat(tableId) };
  }

  @SubscribeMessage('table:move')
  @UseGuards(SignedInGuard)
  async move(
    @PlayerId() playerId: string,
    @MessageBody(parsed(TableMove)) { tableId, ...move }: TableMove,
    @Arrival() link: Link,
  ): Answer<'table:move'> {
    return { ok: await this.play.move(tableId, playerId, move, link) };
  }

  @SubscribeMessage('table:command')
  @UseGuards(SignedInGuard)
  async command(
    @PlayerId() playerId: string,
    @MessageBody(parsed(TableCommand)) { tableId, type, ...options }: TableCommand,
    @Arrival() { heardAt }: Link,
  ): Answer<'table:command'> {
    return { ok: await this.play.command(tableId, playerId, type, options, heardAt) };
  }

  @SubscribeMessage('table:orders')
  @UseGuards(SignedInGuard)
  async changeOrders(
    @PlayerId() playerId: string,
    @MessageBody(parsed(TableOrders)) { tableId, ...request }: TableOrders,
  ): Answer<'table:orders'> {
    return { ok: await this.instructions.changeOrders(tableId, playerId, request) };
  }
}

function leaveRooms(socket: SiteSocket, tableId: string, except: string[] = []): void {
  for (const room of roomsOfTable(socket.rooms, tableId))
    if (!except.includes(room)) void socket.leave(room);
}
