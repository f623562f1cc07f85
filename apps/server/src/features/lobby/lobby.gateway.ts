import { Inject, type OnModuleDestroy } from '@nestjs/common';
import {
  ConnectedSocket,
  SubscribeMessage,
  WebSocketServer,
  type OnGatewayInit,
} from '@nestjs/websockets';
import type { Answer, TableList, TableSummary } from '@turnstone/contracts';
import { FeatureGateway, MaybePlayerId, type SiteSocket } from '../../accounts';
import { ReadQueue } from '../../platform/limits';
import { REDIS, type Redis } from '../../platform/redis';
import { SiteTime } from '../../platform/site-time';
import type { SiteServer } from '../../platform/sockets';
import { ListingService, TableHooks } from '../../tables';
import { ownLobby } from './own-tables.gateway';
import { Pacer } from './pacer';
import { changeBetween } from './page-change';

const LOBBY = 'lobby';

const laneOf = ({ data }: SiteSocket) => `${data.lane} lobby`;

/**
 * Keeps the first page of public tables live. Each node reads that page for its own lobbies and sends
 * them the difference, so the cost is the same however many games there are.
 */
@FeatureGateway()
export class LobbyGateway implements OnGatewayInit, OnModuleDestroy {
  @WebSocketServer() private readonly server!: SiteServer;
  /** What every lobby on this node has. */
  private shown: TableList = { tables: [], next: null };
  private readonly firstPage = new Pacer(
    () => this.refresh(),
    () => this.server.sockets.adapter.rooms.has(LOBBY),
  );

  constructor(
    private readonly listing: ListingService,
    private readonly hooks: TableHooks,
    private readonly reads: ReadQueue,
    private readonly time: SiteTime,
    @Inject(REDIS) private readonly redis: Redis | null,
  ) {}

  afterInit(): void {
    const note = (table?: Pick<TableSummary, 'visibility'>) => {
      if (table?.visibility === 'public') this.firstPage.markDue();
    };
    this.hooks.seating.subscribe(({ before, table }) => [before, table].forEach(note));
    this.hooks.playerChanged.subscribe(note);
    this.hooks.steps.subscribe(({ table }) => table.position.result && note(table));
  }

  onModuleDestroy(): void {
    this.firstPage.stop();
  }

  @SubscribeMessage('lobby:watch')
  watch(
    @ConnectedSocket() socket: SiteSocket,
    @MaybePlayerId() playerId: string | undefined,
  ): Answer<'lobby:watch'> {
    return this.reads.inTurn(laneOf(socket), async () => {
      // The next reading is a pause away, so no change falls between this one and the joining.
      const listed = await this.firstPage.recent();
      await socket.join(playerId ? [LOBBY, ownLobby(playerId)] : LOBBY);
      const mine = playerId ? await this.listing.of(playerId) : [];
      return { ok: { listed, mine, now: this.time.now() } };
    });
  }

  @SubscribeMessage('lobby:unwatch')
  unwatch(
    @ConnectedSocket() socket: SiteSocket,
    @MaybePlayerId() playerId: string | undefined,
  ): Answer<'lobby:unwatch'> {
    // In turn, so that it can't overtake the `watch` before it.
    return this.reads.inTurn(laneOf(socket), async () => {
      await Promise.all([socket.leave(LOBBY), playerId && socket.leave(ownLobby(playerId))]);
      return { ok: null };
    });
  }

  private async refresh(): Promise<TableList> {
    const page = await this.listing.listed();
    const change = changeBetween(this.shown, page);
    if (change) this.server.local.to(LOBBY).emit('lobby:page', change);
    // Other nodes tell of nothing: reading again costs less than hearing of every game.
    if (this.redis) this.firstPage.markDue();
    return (this.shown = page);
  }
}
