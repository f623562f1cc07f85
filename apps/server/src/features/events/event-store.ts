import { Injectable } from '@nestjs/common';
import { isOver, plannedRounds, standingsOf } from '@turnstone/tournament';
import { Subject } from 'rxjs';
import { Clock } from '../../platform/clock';
import { Database, dueFrom, lockRows, type Prisma, type Queries } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { OpeningService, type OpenTables } from '../../tables';
import { nextChore } from './agenda';
import { loadEvent, runningAt, tournamentOf, type StoredEvent } from './stored-event';
import { nextRoundAt } from './timetable';

type Work<Value> = (event: StoredEvent, queries: Queries, open: OpenTables) => Promise<Value>;

/** Every change to an event goes through here, one at a time on all nodes. */
@Injectable()
export class EventStore {
  /** The id of an event, after a change to it is committed. */
  readonly changed = new Subject<string>();

  constructor(
    private readonly database: Database,
    private readonly opening: OpeningService,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  readonly wallTimeOf = (siteTime: number) => siteTime + this.clock.now() - this.time.now();

  read(id: string): Promise<StoredEvent> {
    return loadEvent(this.database.prisma, id);
  }

  /** Runs `work` under the event's lock, in one commit with all that follows from it. */
  change<Value>(id: string, work: Work<Value>): Promise<Value> {
    return this.write(id, async (queries, open) =>
      work(await loadEvent(queries, id), queries, open),
    );
  }

  /** The same, for `work` that need not read the event. */
  async write<Value>(
    id: string,
    work: (queries: Queries, open: OpenTables) => Promise<Value>,
  ): Promise<Value> {
    const value = await this.opening.openWithin(async (queries, open) => {
      await lockRows(queries, 'Event', [id]);
      const value = await work(queries, open);
      await this.settle(queries, id);
      return value;
    });
    this.changed.next(id);
    return value;
  }

  /** Works out again what is due, and tells those who watch. */
  refresh(id: string): Promise<void> {
    return this.write(id, () => Promise.resolve());
  }

  /** Stores what follows from the rest of an event. Its row must be locked. */
  async settle(queries: Queries, id: string): Promise<void> {
    const stored = await loadEvent(queries, id);
    const tournament = tournamentOf(stored);
    const hasBegun = stored.rounds.length > 0;
    const hasEnded = hasBegun && runningAt(stored).length === 0 && isOver(tournament);
    const finishedAt = stored.finishedAt ?? (hasEnded ? new Date(this.clock.now()) : null);
    const event = { ...stored, finishedAt };
    const isLastRound =
      runningAt(event).length > 0 && event.rounds.length >= plannedRounds(tournament);
    const startsAt = finishedAt || isLastRound ? null : nextRoundAt(event);
    const chore = nextChore(event, this.wallTimeOf);
    await queries.event.updateMany({
      where: { id },
      data: {
        finishedAt,
        revision: { increment: 1 },
        status: finishedAt ? 'finished' : hasBegun ? 'playing' : 'open',
        players: tournament.entrants.length,
        nextRoundAt: startsAt === null ? null : new Date(startsAt),
        dueAt: chore ? dueFrom(chore.at) : null,
        ...(finishedAt && {
          standings: standingsOf(tournament) as object as Prisma.InputJsonArray,
        }),
      },
    });
  }
}
