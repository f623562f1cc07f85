import { Injectable } from '@nestjs/common';
import type { Seat } from '@turnstone/contracts';
import type { Ask } from '../database/database';
import { Consequences } from '../tables/consequences';
import { logFault } from '../tables/referee';
import { openLifetime } from '../tables/rulings/duties';
import { start } from '../tables/rulings/moves';
import { pausedAtTheDeal } from '../tables/rulings/pause';
import { writeSeats } from '../tables/storage/rows';
import { StepWriter } from '../tables/storage/step-writer';
import {
  after,
  summaryOf,
  type Branch,
  type Change,
  type OpenTable,
  type StartedTable,
} from '../tables/table';
import type { SeatingNews } from '../tables/table-news';
import { SiteTime } from '../time/site-time';
import { isOpen } from './seating';
import { mustHaveRoomForBots } from './table-limits';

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
    ask: Ask,
    table: OpenTable,
    branch: Branch | null,
    circumstances: Omit<SeatingNews, 'id' | 'table'>,
  ): Promise<SeatingNews> {
    await writeSeats(ask, table.id, table.seats);
    const seated = table.seats.some(isOpen) ? table : await this.start(ask, table, branch);
    const news = { ...circumstances, id: table.id, table: summaryOf(seated) };
    for (const follow of this.consequences.ofSeatings) await follow(ask, news);
    return news;
  }

  async close(ask: Ask, news: SeatingNews): Promise<SeatingNews> {
    for (const follow of this.consequences.ofSeatings) await follow(ask, news);
    await ask`DELETE FROM "Table" WHERE id = ${news.id}`;
    return news;
  }

  private async start(ask: Ask, table: OpenTable, branch: Branch | null): Promise<StartedTable> {
    const rated = table.rated && table.seats.every(isRegisteredPerson);
    if (rated !== table.rated) await ask`UPDATE "Table" SET rated = false WHERE id = ${table.id}`;
    if (table.seats.every(({ kind }) => kind === 'bot'))
      await mustHaveRoomForBots(ask, table.hostId);

    const now = this.time.now();
    const change = dealt(table, branch, now);
    if (!change) {
      await ask`
        UPDATE "Table" SET status = 'playing', paused = true, "dueAt" = ${now + openLifetime(table)}
        WHERE id = ${table.id}`;
      return pausedAtTheDeal({ ...table, rated });
    }
    const started = after({ ...table, rated }, change);
    await this.steps.write(ask, [{ before: table, change, table: started }]);
    return started;
  }
}

/** Nothing if the rules threw. */
function dealt(table: OpenTable, branch: Branch | null, now: number): Change | undefined {
  try {
    return start(table, branch, now);
  } catch (fault) {
    logFault(table, fault);
    return undefined;
  }
}
