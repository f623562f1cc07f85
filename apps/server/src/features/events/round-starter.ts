import { Injectable } from '@nestjs/common';
import { isSameJson, type Seat } from '@turnstone/contracts';
import { requestedSeat } from '@turnstone/table';
import type { Pairing, Tournament } from '@turnstone/tournament';
import timers from 'node:timers/promises';
import { blocksAmong, refOf } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, lockRows, type Queries } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { newTableId, OpeningService, type OpenTables } from '../../tables';
import { EventStore } from './event-store';
import { Pairer } from './pairer';
import {
  fieldOf,
  isActive,
  loadEvent,
  runningAt,
  tournamentOf,
  type StoredEvent,
  type StoredPairing,
} from './stored-event';
import { leagueDeadline } from './timetable';

/** The embedded database has one session, so moves wait for as long as a commit takes. */
const TABLES_A_COMMIT = 4;

const FILLER: Seat = { kind: 'bot', level: 'normal' };

/**
 * Starts a round exactly once. Its pairings are stored in one commit, with an id for each table. The
 * tables are then opened a few at a time, and after a crash the scheduler opens the rest.
 */
@Injectable()
export class RoundStarter {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly pairer: Pairer,
    private readonly opening: OpeningService,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  /** For an event that is ready for its next round. False if it has changed since it was read. */
  async start(seen: StoredEvent): Promise<boolean> {
    const seeds = seen.rounds.length === 0 ? await this.seedsFor(seen) : seen.seeds;
    const pairing = await this.pairer.pair(await this.withBlocks({ ...seen, seeds }));
    if (!pairing) throw new Error(`Event ${seen.id} is not over, but has no round to play`);

    const isStored = await this.store.change(seen.id, async (event, queries, open) => {
      if (!isSameJson(basisOf(event), basisOf(seen))) return false;
      await this.storeRound(queries, { ...event, seeds }, pairing);
      const paired = await loadEvent(queries, event.id);
      await openSome(queries, open, paired, runningAt(paired).slice(0, TABLES_A_COMMIT));
      return true;
    });
    if (isStored && pairing.tables.length > TABLES_A_COMMIT) await this.openTables(seen.id);
    return isStored;
  }

  /** Opens the tables that the latest round still lacks. Several nodes may do so at once. */
  async openTables(id: string): Promise<void> {
    const event = await this.store.read(id);
    const waiting = runningAt(event).filter(({ opened }) => !opened);
    while (waiting.length > 0) {
      const some = waiting.splice(0, TABLES_A_COMMIT);
      await this.opening.openWithin(async (queries, open) => {
        await lockRows(queries, 'Event', [id]);
        await openSome(queries, open, event, some);
      });
      await timers.setImmediate();
    }
    await this.store.refresh(id);
  }

  private async storeRound(queries: Queries, event: StoredEvent, pairing: Pairing): Promise<void> {
    const { id: eventId, league, startsAt, seeds } = event;
    const { tables, byes, teams } = pairing;
    const [number, now] = [event.rounds.length + 1, this.clock.now()];
    await queries.round.createMany({
      data: {
        ...{ eventId, number, byes, teams },
        startedAt: new Date(now),
        since: this.time.now(),
        deadline: league && startsAt && new Date(leagueDeadline(league, startsAt, now)),
      },
    });
    await queries.pairing.createMany({
      data: tables.map(({ seats, sides }, index) => ({
        ...{ eventId, index, roundNumber: number },
        tableId: newTableId('public'),
        seating: { seats, sides },
      })),
    });
    const paired = [
      ...byes,
      ...tables.flatMap(({ seats }) => seats.filter((seat) => seat !== null)),
    ];
    await queries.entrant.updateMany({
      where: { eventId, number: { in: [...paired, ...teams.map(({ entrant }) => entrant)] } },
      data: { played: true },
    });
    await queries.event.updateMany({
      where: { id: eventId },
      data: { seeds, ...(!league && { startsAt: null }) },
    });
  }

  /** By rating, and then as they joined. */
  private async seedsFor(event: StoredEvent): Promise<number[]> {
    const field = fieldOf(event);
    const ratings = await this.database.prisma.rating.findMany({
      where: {
        game: event.game,
        playerId: { in: field.flatMap(({ playerId }) => playerId ?? []) },
      },
    });
    const points = new Map<string | null, number>(ratings.map((row) => [row.playerId, row.points]));
    return field
      .sort((one, other) => (points.get(other.playerId) ?? 0) - (points.get(one.playerId) ?? 0))
      .map(({ number }) => number);
  }

  private async withBlocks(event: StoredEvent): Promise<Tournament> {
    const active = event.entrants.flatMap((entrant) =>
      isActive(entrant) && entrant.playerId ? { id: entrant.playerId, number: entrant.number } : [],
    );
    const isBlocked = await blocksAmong(
      this.database.prisma,
      active.map(({ id }) => id),
    );
    const avoids = new Map(
      active.map(({ id, number }) => [
        number,
        active.filter((other) => isBlocked(id, other.id)).map((other) => other.number),
      ]),
    );
    const tournament = tournamentOf(event);
    const entrants = tournament.entrants.map((entrant) => ({
      ...entrant,
      avoids: avoids.get(entrant.id) ?? [],
    }));
    return { ...tournament, entrants };
  }
}

/** All that a pairing, and the decision to start it, rest on. */
function basisOf(event: StoredEvent) {
  const times = [event.finishedAt, event.nextRoundAt].map((time) => time?.getTime() ?? null);
  return { times, tournament: tournamentOf(event) };
}

/** The event's row must be locked. A bot plays for someone who has deleted their account meanwhile. */
async function openSome(
  queries: Queries,
  open: OpenTables,
  { id, name, game, options, clock, rated, organiserId, entrants }: StoredEvent,
  pairings: StoredPairing[],
): Promise<void> {
  const claimed = await queries.pairing.updateManyAndReturn({
    where: { tableId: { in: pairings.map(({ tableId }) => tableId) }, opened: false },
    data: { opened: true },
    select: { tableId: true },
  });
  const unopened = pairings.filter(({ tableId }) => claimed.some((row) => row.tableId === tableId));
  await open.forEvent(
    unopened.map(({ tableId, roundNumber: round, seating }) => {
      const seats = seating.seats.map((number) => {
        const player = entrants.find((entrant) => entrant.number === number)?.player;
        return player ? requestedSeat('me', refOf(player)) : FILLER;
      });
      // An organiser can stop a game, and so could escape a loss.
      const hasOrganiser = seats.some(
        (seat) => 'playerId' in seat && seat.playerId === organiserId,
      );
      const config = { name, game, options, clock, seats, event: { id, round } };
      return {
        id: tableId,
        config: { ...config, visibility: 'public', rated: rated && !hasOrganiser },
      };
    }),
  );
}
