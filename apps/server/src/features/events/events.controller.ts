import { Controller, Inject, Req, Res } from '@nestjs/common';
import type {
  ClubEvent,
  Correction,
  Entry,
  EventChange,
  EventList,
  EventListQuery,
  NewEvent,
  NextRound,
  OwnEvents,
  PageQuery,
  PlayerEvents,
  Succession,
  TableRef,
  User,
} from '@turnstone/contracts';
import type { Request, Response } from 'express';
import { Player, PlayerId } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Input, originOf, Route } from '../../platform/http';
import { RateLimits } from '../../platform/limits';
import { SETTINGS, type Settings } from '../../platform/settings';
import { calendarLanguages, calendarOf } from './calendar';
import { EntriesService } from './entries.service';
import { EventReader } from './event-reader';
import { OrganisingService } from './organising.service';
import { RoundsService } from './rounds.service';
import { standingsCsv } from './standings-csv';

type Named = { event: string };
type AtPlayer = Named & { player: string };

@Controller()
export class EventsController {
  constructor(
    private readonly reader: EventReader,
    private readonly organising: OrganisingService,
    private readonly entries: EntriesService,
    private readonly rounds: RoundsService,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Route('GET /api/events')
  list(@Input() query: EventListQuery): Promise<EventList> {
    return this.reader.list(query);
  }

  @Route('GET /api/me/events')
  current(@PlayerId() playerId: string): Promise<OwnEvents> {
    return this.reader.current(playerId);
  }

  @Route('GET /api/players/:player/events')
  ofPlayer(@Input() { player, after }: PageQuery & { player: string }): Promise<PlayerEvents> {
    return this.reader.of(player, after);
  }

  @Route('POST /api/events')
  async create(@Input() wanted: NewEvent, @PlayerId() playerId: string): Promise<{ id: string }> {
    return { id: await this.organising.create(playerId, wanted) };
  }

  @Route('GET /api/events/:event')
  show(@Input() { event }: Named): Promise<ClubEvent> {
    return this.reader.view(event);
  }

  @Route('GET /api/events/:event/standings.csv')
  async standings(@Input() { event }: Named, @Res() response: Response): Promise<void> {
    const file = standingsCsv(await this.reader.view(event));
    response.attachment(`standings-${event}.csv`).send(file);
  }

  @Route('GET /api/events/:event/calendar.ics')
  async calendar(
    @Input() { event }: Named,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    const accepted = request.acceptsLanguages(...calendarLanguages);
    const file = calendarOf(await this.reader.view(event), {
      origin: originOf(request, this.settings),
      language: calendarLanguages.find((language) => language === accepted) ?? 'en',
      now: this.clock.now(),
    });
    response.attachment(`event-${event}.ics`).send(file);
  }

  @Route('POST /api/events/:event/join')
  async join(
    @Input() { event, ...entry }: Named & Entry,
    @Player() user: User,
  ): Promise<ClubEvent> {
    await this.rates.spend('entries', `${event} ${user.id}`);
    return this.after(event, user, () => this.entries.join(event, user.id, entry));
  }

  @Route('POST /api/events/:event/leave')
  async leave(@Input() { event }: Named, @Player() user: User): Promise<ClubEvent> {
    await this.rates.spend('entries', `${event} ${user.id}`);
    return this.after(event, user, () => this.entries.leave(event, user.id));
  }

  @Route('POST /api/events/:event/rounds')
  start(@Input() { event, round }: Named & NextRound, @Player() user: User): Promise<ClubEvent> {
    return this.after(event, user, () => this.rounds.start(event, user, round));
  }

  @Route('POST /api/events/:event/end-round')
  endRound(@Input() { event, round }: Named & NextRound, @Player() user: User): Promise<ClubEvent> {
    return this.after(event, user, () => this.rounds.end(event, user, round));
  }

  @Route('PUT /api/events/:event/results/:id')
  correct(
    @Input() { event, id, ...correction }: Named & TableRef & Correction,
    @Player() user: User,
  ): Promise<ClubEvent> {
    return this.after(event, user, () => this.rounds.correct(event, user, id, correction));
  }

  @Route('POST /api/events/:event/finish')
  finish(@Input() { event }: Named, @Player() user: User): Promise<ClubEvent> {
    return this.after(event, user, () => this.organising.finish(event, user));
  }

  @Route('PUT /api/events/:event')
  change(
    @Input() { event, ...change }: Named & EventChange,
    @Player() user: User,
  ): Promise<ClubEvent> {
    return this.after(event, user, () => this.organising.change(event, user, change));
  }

  @Route('DELETE /api/events/:event')
  callOff(@Input() { event }: Named, @Player() user: User): Promise<void> {
    return this.organising.callOff(event, user);
  }

  @Route('DELETE /api/events/:event/players/:player')
  remove(@Input() { event, player }: AtPlayer, @Player() user: User): Promise<ClubEvent> {
    return this.after(event, user, () => this.entries.remove(event, user, player));
  }

  @Route('POST /api/events/:event/players/:player')
  readmit(@Input() { event, player }: AtPlayer, @Player() user: User): Promise<ClubEvent> {
    return this.after(event, user, () => this.entries.readmit(event, user, player));
  }

  @Route('PUT /api/events/:event/players/:player')
  succeed(
    @Input() { event, player, successorId }: AtPlayer & Succession,
    @Player() user: User,
  ): Promise<ClubEvent> {
    return this.after(event, user, () => this.entries.succeed(event, user, player, successorId));
  }

  /** Gives the event as it is after a change. */
  private async after(id: string, by: User, change: () => Promise<unknown>): Promise<ClubEvent> {
    await this.rates.spend('eventChanges', by.id);
    await change();
    return this.reader.view(id);
  }
}
