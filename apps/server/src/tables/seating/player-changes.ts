import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { TableSummary } from '@turnstone/contracts';
import { refreshedInstructions, summaryOf } from '@turnstone/table';
import { AccountEvents } from '../../accounts';
import { logFailure } from '../../platform/errors';
import { HookRunner } from '../hooks';
import { ListingService } from '../listing.service';
import { Referee } from '../play/referee';
import { TableStore } from '../storage/table-store';
import { SeatingService } from './seating.service';

/** Keeps tables in step with what becomes of their players. */
@Injectable()
export class PlayerChanges implements OnModuleInit {
  constructor(
    private readonly accounts: AccountEvents,
    private readonly listing: ListingService,
    private readonly seating: SeatingService,
    private readonly referee: Referee,
    private readonly tables: TableStore,
    private readonly hooks: HookRunner,
  ) {}

  onModuleInit(): void {
    this.accounts.left.subscribe((id) => void this.seating.vacateAll(id).catch(logFailure));
    this.accounts.renamed.subscribe((id) => void this.showNewName(id).catch(logFailure));
  }

  /** Has the pages and the cache read these tables' names afresh. */
  async refreshNames(tableIds: Iterable<string>): Promise<void> {
    for (const id of tableIds) this.showNames(summaryOf(await this.tables.read(id)));
  }

  /** Has the pages, the lists and the scheduler work these tables' deadlines out again. */
  async refreshClocks(tableIds: string[]): Promise<void> {
    for (const id of tableIds) {
      await this.referee
        .revise(id, refreshedInstructions)
        .then((table) => this.hooks.playerChanged.next(summaryOf(table)), logFailure);
    }
  }

  private async showNewName(playerId: string): Promise<void> {
    for (const table of await this.listing.of(playerId)) this.showNames(table);
  }

  private showNames(table: TableSummary): void {
    this.tables.forget(table.id);
    this.hooks.playerChanged.next(table);
  }
}
