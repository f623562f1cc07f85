import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  conflict,
  forbidden,
  invalid,
  limitReached,
  limits,
  type Entry,
  type User,
} from '@turnstone/contracts';
import { merge } from 'rxjs';
import { AccountEvents, mustNotBeBlocked } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, type Queries } from '../../platform/database';
import { ignoring, logFailure } from '../../platform/errors';
import { PlayService, TableStore } from '../../tables';
import { EventStore } from './event-store';
import {
  eventStarted,
  invalidEvent,
  mustBeOrganiser,
  mustHaveEntered,
  mustNotBeOver,
} from './refusals';
import {
  entrantOf,
  fieldOf,
  isActive,
  runningAt,
  type StoredEntrant,
  type StoredEvent,
} from './stored-event';

/** Bounds an event's rows, including those of people who left before they played. */
const MOST_ENTRIES = 4 * limits.event.players;

const update = (
  queries: Queries,
  entrant: StoredEntrant,
  data: Partial<Omit<StoredEntrant, 'player'>>,
) =>
  queries.entrant.updateMany({ where: { eventId: entrant.eventId, number: entrant.number }, data });

/** Who takes part in an event. */
@Injectable()
export class EntriesService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly tables: TableStore,
    private readonly play: PlayService,
    private readonly accounts: AccountEvents,
    private readonly clock: Clock,
  ) {}

  /** If a crash loses one of these, clocks end the games, and a banned player is still not paired. */
  onModuleInit(): void {
    const { left, renamed, deleted } = this.accounts;
    left.subscribe((id) => void this.leaveAll(id).catch(logFailure));
    merge(left, renamed, deleted).subscribe((id) => void this.refresh(id).catch(logFailure));
  }

  async join(eventId: string, playerId: string, { partnerId, standby }: Entry): Promise<void> {
    await this.store.change(eventId, async (event, queries) => {
      mustNotBeOver(event);
      const entrant = entrantOf(event, playerId);
      if (entrant?.out === 'removed') {
        throw forbidden('removed-from-event', 'the organiser has removed you from this event');
      }
      if (!entrant || !isActive(entrant)) {
        await mustNotBeBlocked(queries, playerId, [event.organiserId ?? []].flat());
        await mustHaveRoom(queries, playerId);
        if (!standby) mustAdmit(event, entrant);
        if (!entrant && event.entrants.length >= MOST_ENTRIES)
          throw eventFull(limits.event.players);
      }
      const out = standby && !entrant?.played ? 'standby' : null;
      const wish =
        partnerId === undefined ? undefined : await wishFor(queries, event, playerId, partnerId);
      if (entrant) return update(queries, entrant, { out, wish });
      const number = (event.entrants.at(-1)?.number ?? 0) + 1;
      const joinedAt = new Date(this.clock.now());
      return queries.entrant.createMany({
        data: { eventId, number, playerId, out, wish, joinedAt },
      });
    });
  }

  /** Gives the table at which they are still playing. */
  leave(eventId: string, playerId: string): Promise<string | undefined> {
    return this.store.change(eventId, async (event, queries) => {
      mustNotBeOver(event);
      const entrant = mustHaveEntered(event, playerId);
      if (entrant.out !== 'removed') await update(queries, entrant, { out: 'left' });
      return tableOf(event, playerId);
    });
  }

  async remove(eventId: string, user: User, playerId: string): Promise<void> {
    const tableId = await this.store.change(eventId, async (event, queries) => {
      await update(queries, subject(event, user, playerId), { out: 'removed' });
      return tableOf(event, playerId);
    });
    // Anybody can be an organiser, so none may cost a player their rating.
    if (tableId && !(await this.tables.read(tableId)).rated) await this.resign(tableId, playerId);
  }

  /** Someone who left by themselves comes back only by themselves. */
  async readmit(eventId: string, user: User, playerId: string): Promise<void> {
    await this.store.change(eventId, async (event, queries) => {
      const entrant = subject(event, user, playerId);
      if (entrant.out === null) return;
      if (entrant.out === 'left') throw conflict('not-entered', 'that player has left this event');
      mustAdmit(event, entrant);
      await update(queries, entrant, { out: null });
    });
  }

  /** A game that is running stays with the account that began it. */
  async succeed(eventId: string, user: User, playerId: string, successorId: string): Promise<void> {
    await this.store.change(eventId, async (event, queries) => {
      const entrant = subject(event, user, playerId);
      const successor = mustHaveEntered(event, successorId);
      if (successor === entrant) throw invalid('yourself', 'nobody can take their own place');
      if (successor.played) {
        throw conflict('already-played', 'they have played here, and have a place of their own');
      }
      await update(queries, successor, { playerId: null, out: 'left' });
      await update(queries, entrant, { playerId: successorId, out: null });
    });
  }

  private async leaveAll(playerId: string): Promise<void> {
    const entries = await this.database.prisma.entrant.findMany({
      where: { playerId, event: { status: { not: 'finished' } } },
    });
    for (const { eventId } of entries) {
      const tableId = await this.leave(eventId, playerId).catch(
        ignoring('no-such-event', 'event-over', 'not-entered'),
      );
      if (tableId) await this.resign(tableId, playerId);
    }
  }

  /** Updates the events of a player who is renamed or gone. A deleted one's entries have lost their id. */
  private async refresh(playerId: string): Promise<void> {
    const unnamed = { playerId: null, out: null };
    const { event, entrant } = this.database.prisma;
    const concerned = await event.findMany({
      where: {
        status: { in: ['open', 'playing'] },
        OR: [
          { organiserId: playerId },
          { organiserId: null },
          { entrants: { some: { OR: [{ playerId }, unnamed] } } },
        ],
      },
      select: { id: true },
    });
    for (const { id } of concerned) {
      await entrant.updateMany({ where: { eventId: id, ...unnamed }, data: { out: 'left' } });
      await this.store.refresh(id).catch(ignoring('no-such-event'));
    }
  }

  /** So that nobody waits for a player who can't come back. */
  private async resign(tableId: string, playerId: string): Promise<void> {
    await this.play
      .command(tableId, playerId, 'resign', {})
      .catch(ignoring('game-over', 'resigned', 'not-seated'));
  }
}

function tableOf(event: StoredEvent, playerId: string): string | undefined {
  const { number } = mustHaveEntered(event, playerId);
  return runningAt(event).find(({ opened, seating }) => opened && seating.seats.includes(number))
    ?.tableId;
}

/** The entrant whom an organiser is to act on. */
function subject(event: StoredEvent, user: User, playerId: string): StoredEntrant {
  mustBeOrganiser(event, user);
  mustNotBeOver(event);
  return mustHaveEntered(event, playerId);
}

function mustAdmit(event: StoredEvent, entrant: StoredEntrant | undefined): void {
  if (entrant?.played) return;
  if (event.rules.format === 'knockout' && event.rounds.length > 0) {
    throw eventStarted('a knockout takes no entries once it has started');
  }
  const { format, partners } = event.rules;
  const { players, inRoundRobin } = limits.event;
  const most = format === 'round-robin' ? inRoundRobin * (partners ? 2 : 1) : players;
  if (fieldOf(event).length >= most) throw eventFull(most);
}

const eventFull = (most: number) =>
  conflict('event-full', `this event has room for ${most} players`, { most });

async function mustHaveRoom(queries: Queries, playerId: string): Promise<void> {
  const { joined } = limits.event;
  const count = await queries.entrant.count({
    where: { playerId, out: null, event: { status: { not: 'finished' } } },
  });
  if (count >= joined) throw limitReached('unfinished events', joined);
}

async function wishFor(
  queries: Queries,
  event: StoredEvent,
  playerId: string,
  partnerId: string | null,
): Promise<number | null> {
  if (partnerId === null) return null;
  if (event.rules.partners !== 'fixed') throw invalidEvent('this event has no fixed partners');
  if (partnerId === playerId) throw invalid('yourself', 'you can’t be your own partner');
  await mustNotBeBlocked(queries, playerId, [partnerId]);
  return mustHaveEntered(event, partnerId).number;
}
