import { Injectable } from '@nestjs/common';
import { noSuchTable, notSeated, seatsOf, type Note } from '@turnstone/contracts';
import { Database } from '../../platform/database';
import { ListingService } from '../../tables';

/** What players write down at their tables. Nobody else ever reads it. */
@Injectable()
export class NotesService {
  constructor(
    private readonly database: Database,
    private readonly listing: ListingService,
  ) {}

  async read(tableId: string, playerId: string): Promise<Note> {
    await this.mustSitAt(tableId, playerId);
    const note = await this.database.prisma.note.findFirst({ where: { tableId, playerId } });
    return { text: note?.text ?? '' };
  }

  async write(tableId: string, playerId: string, text: string): Promise<void> {
    await this.mustSitAt(tableId, playerId);
    const [{ note }, key] = [this.database.prisma, { tableId, playerId }];
    if (text.trim() === '') await note.deleteMany({ where: key });
    else
      await note.upsert({
        where: { tableId_playerId: key },
        create: { ...key, text },
        update: { text },
      });
  }

  private async mustSitAt(tableId: string, playerId: string): Promise<void> {
    const [table] = await this.listing.summaries([tableId]);
    if (!table) throw noSuchTable();
    if (seatsOf(table, playerId).length === 0) throw notSeated();
  }
}
