import { Injectable } from '@nestjs/common';
import {
  conflict,
  forbidden,
  limitReached,
  limits,
  type EventChange,
  type NewEvent,
  type User,
} from '@turnstone/contracts';
import { requestedOptions } from '@turnstone/table';
import { lockPlayer, newJoinCode } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, lockRows, type Queries } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { Games } from '../../tables';
import { mustKeepTime, requestedRules, requestedStart, usualClock } from './event-rules';
import { EventStore } from './event-store';
import {
  eventStarted,
  invalidEvent,
  mustBeBetweenRounds,
  mustBeOrganiser,
  mustHaveEntered,
  mustNotBeOver,
} from './refusals';
import { RoundsService } from './rounds.service';
import { loadEvent, type StoredEvent } from './stored-event';

/** Creates events, changes them and ends them. */
@Injectable()
export class OrganisingService {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly rounds: RoundsService,
    private readonly games: Games,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
  ) {}

  async create(organiserId: string, wanted: NewEvent): Promise<string> {
    const game = this.games.offered(wanted.game);
    const options = requestedOptions(game, wanted.options);
    const { name, rated, breakMinutes, roundMinutes } = wanted;
    const event = {
      ...{ name, organiserId, options, rated, breakMinutes, roundMinutes },
      game: game.id,
      rules: { ...requestedRules(game, options, wanted) },
      clock: wanted.clock ?? usualClock(game),
      league: wanted.league ?? undefined,
      startsAt: requestedStart(wanted.startsAt ?? null, this.clock.now()),
      createdAt: new Date(this.clock.now()),
    };
    mustKeepTime(event);
    await this.rates.spend('events', organiserId);

    return this.database.transaction(async (queries) => {
      await mustHaveRoom(queries, organiserId);
      for (;;) {
        const data = { ...event, id: newJoinCode() };
        if ((await queries.event.createMany({ data, skipDuplicates: true })).count === 0) continue;
        await this.store.settle(queries, data.id);
        return data.id;
      }
    });
  }

  async change(
    id: string,
    user: User,
    { rounds, startsAt, ...fields }: EventChange,
  ): Promise<void> {
    await this.store.change(id, async (event, queries) => {
      mustBeOrganiser(event, user);
      mustNotBeOver(event);
      if (fields.organiserId !== undefined) mustSuitAsOrganiser(event, fields.organiserId);
      const start = startsAt === undefined ? undefined : requestedStart(startsAt, this.clock.now());
      const data = { ...fields, ...(start !== undefined && { startsAt: start }) };
      mustKeepTime({ ...event, ...data });
      await queries.event.updateMany({
        where: { id },
        data: { ...data, ...(rounds !== undefined && { rules: rulesWith(event, rounds) }) },
      });
      if (event.league && start) {
        await queries.round.updateMany({
          where: { eventId: id, number: event.rounds.length },
          data: { deadline: start, reminded: false },
        });
      }
    });
  }

  async finish(id: string, user: User): Promise<void> {
    const event = await this.store.read(id);
    mustBeOrganiser(event, user);
    if (event.rounds.length === 0) {
      throw conflict('wrong-round', 'no round has started: call the event off instead');
    }
    await this.rounds.stopGames(event);
    await this.store.change(id, (stopped, queries) => this.markFinished(queries, stopped));
  }

  async callOff(id: string, user: User): Promise<void> {
    await this.drop(id, (event) => {
      mustBeOrganiser(event, user);
      if (event.rounds.length > 0) throw eventStarted('this event has started: finish it instead');
      return true;
    });
  }

  /** Ends an event that has stood still for too long, unless it has changed meanwhile. */
  async expire({ id, revision, rounds }: StoredEvent): Promise<void> {
    if (rounds.length === 0) return this.drop(id, (event) => event.revision === revision);
    await this.store.change(id, async (event, queries) => {
      if (event.revision === revision) await this.markFinished(queries, event);
    });
  }

  private async markFinished(queries: Queries, event: StoredEvent): Promise<void> {
    mustBeBetweenRounds(event);
    const data = { finishedAt: event.finishedAt ?? new Date(this.clock.now()) };
    await queries.event.updateMany({ where: { id: event.id }, data });
  }

  private async drop(id: string, isToGo: (event: StoredEvent) => boolean): Promise<void> {
    await this.database.transaction(async (queries) => {
      await lockRows(queries, 'Event', [id], 'UPDATE');
      if (isToGo(await loadEvent(queries, id))) await queries.event.deleteMany({ where: { id } });
    });
    this.store.changed.next(id);
  }
}

async function mustHaveRoom(queries: Queries, organiserId: string): Promise<void> {
  await lockPlayer(queries, organiserId);
  const { organised } = limits.event;
  const count = await queries.event.count({ where: { organiserId, status: { not: 'finished' } } });
  if (count >= organised) throw limitReached('unfinished events', organised);
}

function mustSuitAsOrganiser(event: StoredEvent, playerId: string): void {
  const { player } = mustHaveEntered(event, playerId);
  if (player && !player.isAnonymous && !player.ownerId && !player.bannedAt) return;
  throw forbidden('account-needed', 'only a registered person can organise an event');
}

function rulesWith({ rules, rounds: started }: StoredEvent, rounds: number) {
  if (rules.format !== 'swiss') throw invalidEvent('only a Swiss event has a number of rounds');
  if (rounds < started.length) throw invalidEvent(`${started.length} rounds have started already`);
  return { ...rules, rounds };
}
