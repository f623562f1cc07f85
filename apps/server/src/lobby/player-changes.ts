import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountNews } from '../accounts/account-news';
import { logFailure } from '../problems/explain';
import { TableStore } from '../tables/storage/table-store';
import { TableNews } from '../tables/table-news';
import { ListingService } from './listing.service';
import { SeatingService } from './seating.service';

/** Keeps tables in step with what becomes of their players. */
@Injectable()
export class PlayerChanges implements OnModuleInit {
  constructor(
    private readonly accounts: AccountNews,
    private readonly listing: ListingService,
    private readonly seating: SeatingService,
    private readonly tables: TableStore,
    private readonly news: TableNews,
  ) {}

  onModuleInit(): void {
    this.accounts.left.subscribe((id) => void this.seating.vacateAll(id).catch(logFailure));
    this.accounts.renamed.subscribe((id) => void this.showNewName(id).catch(logFailure));
  }

  private async showNewName(playerId: string): Promise<void> {
    for (const table of await this.listing.of(playerId)) {
      this.tables.forget(table.id);
      this.news.seating.next({ id: table.id, before: table, table });
    }
  }
}
