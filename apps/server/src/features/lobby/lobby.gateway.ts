import { ConnectedSocket, SubscribeMessage, type OnGatewayInit } from '@nestjs/websockets';
import { playersAt, type Answer, type TableSummary } from '@turnstone/contracts';
import { awaitedAt, summaryOf } from '@turnstone/table';
import { FeatureGateway, MaybePlayerId, type SiteSocket } from '../../accounts';
import { ReadQueue } from '../../platform/limits';
import { SiteTime } from '../../platform/site-time';
import { anyoneIn, type SiteServer } from '../../platform/sockets';
import { ListingService, TableHooks } from '../../tables';

const LOBBY = 'lobby';
const ownLobby = (playerId: string) => `lobby:${playerId}`;

/** Keeps lobbies live. Each change is sent as one table, never as a new list. */
@FeatureGateway()
export class LobbyGateway implements OnGatewayInit {
  constructor(
    private readonly listing: ListingService,
    private readonly hooks: TableHooks,
    private readonly reads: ReadQueue,
    private readonly time: SiteTime,
  ) {}

  afterInit(server: SiteServer): void {
    this.hooks.seating.subscribe(({ id, before, table }) => {
      const rooms = table ? roomsFor(table, true) : [];
      const left = before ? roomsFor(before, true).filter((room) => !rooms.includes(room)) : [];
      if (table) anyoneIn(server, rooms)?.emit('lobby:table', table);
      anyoneIn(server, left)?.except(rooms).emit('lobby:gone', { tableId: id });
    });

    this.hooks.playerChanged.subscribe((table) =>
      anyoneIn(server, roomsFor(table, true))?.emit('lobby:table', table),
    );

    this.hooks.steps.subscribe(({ before, table }) => {
      const finished = table.position.result !== null;
      if (!finished && String(awaitedAt(before)) === String(awaitedAt(table))) return;
      anyoneIn(server, roomsFor(table, finished))?.emit('lobby:table', summaryOf(table));
    });
  }

  @SubscribeMessage('lobby:watch')
  async watch(
    @ConnectedSocket() socket: SiteSocket,
    @MaybePlayerId() playerId: string | undefined,
  ): Answer<'lobby:watch'> {
    await socket.join(playerId ? [LOBBY, ownLobby(playerId)] : LOBBY);
    return this.reads.inTurn(`${socket.data.lane} lobby`, async () => {
      const listed = await this.listing.firstPageFor(socket.id);
      const mine = playerId ? await this.listing.of(playerId) : [];
      return { ok: { listed, mine, now: this.time.now() } };
    });
  }

  @SubscribeMessage('lobby:unwatch')
  async unwatch(
    @ConnectedSocket() socket: SiteSocket,
    @MaybePlayerId() playerId: string | undefined,
  ): Answer<'lobby:unwatch'> {
    await Promise.all([socket.leave(LOBBY), playerId && socket.leave(ownLobby(playerId))]);
    return { ok: null };
  }
}

function roomsFor(
  table: Pick<TableSummary, 'hostId' | 'seats' | 'visibility'>,
  concernsAll: boolean,
): string[] {
  const rooms = playersAt(table)
    .concat(table.hostId ?? [])
    .map(ownLobby);
  return concernsAll && table.visibility === 'public' ? [LOBBY, ...rooms] : rooms;
}
