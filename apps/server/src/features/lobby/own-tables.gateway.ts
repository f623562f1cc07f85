import type { OnModuleDestroy } from '@nestjs/common';
import { WebSocketGateway, WebSocketServer, type OnGatewayInit } from '@nestjs/websockets';
import { playersAt, takesPart, type TableSummary } from '@turnstone/contracts';
import { occupiedAmong, type SiteServer } from '../../platform/sockets';
import { ListingService, TableHooks } from '../../tables';
import { Pacer } from './pacer';

/** The sockets of one player that are in the lobby. */
export const ownLobby = (playerId: string) => `lobby:${playerId}`;

/** Who has a part in a table. */
type Party = Pick<TableSummary, 'hostId' | 'seats'>;

/** Tells players who are in the lobby of changes to their own tables. */
@WebSocketGateway()
export class OwnTablesGateway implements OnGatewayInit, OnModuleDestroy {
  @WebSocketServer() private readonly server!: SiteServer;
  /** For each table that has changed, everybody who has had a part in it meanwhile. */
  private changed = new Map<string, string[]>();
  private readonly pacer = new Pacer(
    () => this.tellOfChanges(),
    () => this.changed.size > 0,
  );

  constructor(
    private readonly listing: ListingService,
    private readonly hooks: TableHooks,
  ) {}

  afterInit(): void {
    this.hooks.seating.subscribe(({ id, before, table }) =>
      this.note(id, [before ?? [], table ?? []].flat().flatMap(peopleOf)),
    );
    this.hooks.playerChanged.subscribe((table) => this.note(table.id, peopleOf(table)));
    this.hooks.steps.subscribe(({ table }) => {
      // Seats don't change in a running game.
      if (!this.changed.has(table.id)) this.note(table.id, peopleOf(table));
    });
  }

  onModuleDestroy(): void {
    this.pacer.stop();
  }

  private note(tableId: string, playerIds: string[]): void {
    this.changed.set(tableId, this.changed.get(tableId)?.concat(playerIds) ?? playerIds);
    this.pacer.markDue();
  }

  private async tellOfChanges(): Promise<void> {
    const { changed } = this;
    this.changed = new Map();
    try {
      await this.tell(changed);
    } catch (error) {
      for (const [tableId, playerIds] of changed) this.note(tableId, [...new Set(playerIds)]);
      throw error;
    }
  }

  /** It reads the tables afresh: another node may have changed them since. */
  private async tell(changed: Map<string, string[]>): Promise<void> {
    const occupied = await occupiedAmong(this.server, [...changed.values()].flat().map(ownLobby));
    const isInLobby = (playerId: string) => occupied.has(ownLobby(playerId));
    const awaited = [...changed].filter(([, playerIds]) => playerIds.some(isInLobby));
    const summaries = await this.listing.summaries(awaited.map(([tableId]) => tableId));
    const tables = new Map(summaries.map((table) => [table.id, table]));

    for (const [tableId, playerIds] of awaited) {
      const table = tables.get(tableId);
      for (const playerId of new Set(playerIds.filter(isInLobby))) {
        const lobby = this.server.to(ownLobby(playerId));
        if (table && takesPart(table, playerId)) lobby.emit('lobby:table', table);
        else lobby.emit('lobby:gone', { tableId });
      }
    }
  }
}

const peopleOf = (table: Party) => playersAt(table).concat(table.hostId ?? []);
