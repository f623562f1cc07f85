import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '@turnstone/contracts';
import { Clock, Sweeper } from '../../platform/clock';
import { Database, dueBy, dueFrom } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { Reminders } from '../notifications';
import { nextChore } from './agenda';
import { EventStore } from './event-store';
import { OrganisingService } from './organising.service';
import { Quorum } from './quorum';
import { RoundStarter } from './round-starter';
import { RoundsService } from './rounds.service';
import { runningAt, type StoredEvent } from './stored-event';
import { expiryOf } from './timetable';

export const EVENT_SWEEP_MS = 2000;

/** A round that is later than this waits for its players to be back, and looks for them so often. */
const OVERDUE_MS = 5 * MINUTE_MS;
const QUORUM_POLL_MS = 20_000;

/** Does what is due in events. The time for it is stored, so a restart forgets nothing. */
@Injectable()
export class EventScheduler {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly starter: RoundStarter,
    private readonly rounds: RoundsService,
    private readonly organising: OrganisingService,
    private readonly quorum: Quorum,
    private readonly reminders: Reminders,
    private readonly clock: Clock,
    private readonly sweeper: Sweeper,
  ) {
    sweeper.every(EVENT_SWEEP_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const due = await this.database.prisma.event.findMany({
      where: { dueAt: dueBy(this.clock.now()) },
      select: { id: true },
      orderBy: { dueAt: 'asc' },
    });
    for (const { id } of due) {
      if (!this.sweeper.hasStopped) await this.attend(id).catch(logFailure);
    }
  }

  private async attend(id: string): Promise<unknown> {
    const event = await this.store.read(id);
    const chore = nextChore(event, this.store.wallTimeOf);
    // An outage has put a deadline off, or another node was quicker.
    if (!chore || chore.at > this.clock.now()) return this.store.refresh(id);
    switch (chore.type) {
      case 'open-tables':
        return this.starter.openTables(id);
      case 'remind':
        return this.remind(event);
      case 'end-round':
        return this.rounds.stopGames(event);
      case 'start-round':
        return this.startRound(event, chore.at);
      case 'expire':
        return this.organising.expire(event);
    }
  }

  /** After a long outage the players may have gone home. */
  private async startRound(event: StoredEvent, dueAt: number): Promise<unknown> {
    const now = this.clock.now();
    if (now - dueAt < OVERDUE_MS || (await this.quorum.isMet(event)))
      return this.starter.start(event);
    if (now >= expiryOf(event)) return this.organising.expire(event);
    return this.database.prisma.event.updateMany({
      where: { id: event.id, revision: event.revision },
      data: { dueAt: dueFrom(now + QUORUM_POLL_MS) },
    });
  }

  private async remind(event: StoredEvent): Promise<void> {
    await this.reminders.remindAt(runningAt(event).map(({ tableId }) => tableId));
    const where = { eventId: event.id, number: event.rounds.length };
    await this.store.write(event.id, (queries) =>
      queries.round.updateMany({ where, data: { reminded: true } }),
    );
  }
}
