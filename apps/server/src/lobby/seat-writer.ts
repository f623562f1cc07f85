import { Injectable } from '@nestjs/common';
import type { Seat } from '@turnstone/contracts';
import type { Queries } from '../database/database';
import { Consequences } from '../tables/consequences';
import { start } from '../tables/rulings/moves';
import { rowOfSeat } from '../tables/storage/rows';
import { StepWriter } from '../tables/storage/step-writer';
import { after, summaryOf, type Branch, type OpenTable } from '../tables/table';
import type { SeatingNews } from '../tables/table-news';
import { SiteTime } from '../time/site-time';
import { isOpen } from './seating';

const isRegisteredPerson = (seat: Seat) =>
  seat.kind === 'player' && !seat.guest && !seat.botAccount;

/** Stores a table's seats. If none is open, the game starts in the same commit. */
@Injectable()
export class SeatWriter {
  constructor(
    private readonly steps: StepWriter,
    private readonly consequences: Consequences,
    private readonly time: SiteTime,
  ) {}

  async store(
    queries: Queries,
    table: OpenTable,
    branch: Branch | null,
    circumstances: Omit<SeatingNews, 'id' | 'table'>,
  ): Promise<SeatingNews> {
    const { id, seats } = table;
    await queries.seat.createMany({ data: seats.map((seat, index) => rowOfSeat(id, seat, index)) });
    const news = { ...circumstances, id, table: summaryOf(table) };
    for (const follow of this.consequences.ofSeatings) await follow(queries, news);
    if (seats.some(isOpen)) return news;

    const rated = table.rated && seats.every(isRegisteredPerson);
    if (rated !== table.rated) await queries.table.updateMany({ where: { id }, data: { rated } });
    const change = start(table, branch, this.time.now());
    const started = after({ ...table, rated }, change);
    await this.steps.writeOne(queries, { before: table, change, table: started });
    return { ...news, table: summaryOf(started) };
  }
}
