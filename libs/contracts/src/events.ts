import { z } from 'zod';
import { Id, PlayerRef } from './accounts';
import { limits } from './limits';
import { Next, PageQuery } from './paging';
import { Clock, NewTable, Options, Sides, TableId, within } from './tables';
import { typedLine } from './text';

/** It is short enough to be read off a screen and typed, in any letter case. */
export const EventId = z
  .string()
  .max(100)
  .overwrite((id) => id.toLowerCase().replace(/[\s-]/g, ''))
  .regex(/^[a-z0-9]{1,32}$/, 'this is not an event’s code');

export const EventFormat = z.enum(['swiss', 'round-robin', 'knockout']);
export type EventFormat = z.infer<typeof EventFormat>;

export const EventStatus = z.enum(['open', 'playing', 'finished']);
export type EventStatus = z.infer<typeof EventStatus>;

const EventName = typedLine('an event’s name', limits.nameLength);
const Instant = z.iso.datetime({ offset: true, error: 'expected a time with its offset from UTC' });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const League = z.object({
  everyDays: within(limits.event.everyDays),
  timeZone: z
    .string()
    .trim()
    .max(64)
    .refine(isTimeZone, 'expected a time zone such as "Europe/Paris"')
    .describe('Rounds keep their time of day in this zone, across summer time'),
});
export type League = z.infer<typeof League>;

/** What the organiser may change until the event is over. Null switches one off. */
const Timing = z.object({
  startsAt: Instant.nullable().describe('When the next round starts by itself'),
  breakMinutes: within(limits.event.breakMinutes)
    .nullable()
    .describe('A round starts by itself this long after the last has ended'),
  roundMinutes: within(limits.event.roundMinutes)
    .nullable()
    .describe('Games that still run this long after a round’s start are stopped'),
});

export const NewEvent = NewTable.pick({ game: true, options: true }).extend({
  name: EventName,
  format: z.string().trim().toLowerCase().pipe(EventFormat),
  tableSize: z.int().min(1).max(limits.seats),
  rounds: within(limits.event.rounds)
    .nullish()
    .describe('Of a Swiss event. Without it, as many as its field needs'),
  clock: Clock.nullish().describe('Without it, a live clock that suits the game'),
  rated: z.boolean().default(true).describe('It holds at tables of registered people'),
  partners: z
    .enum(['fixed', 'changing'])
    .default('fixed')
    .describe('In a partnership game. Only a Swiss event can change them each round'),
  spare: z
    .enum(['byes', 'bots'])
    .default('byes')
    .describe('For those of a Swiss event who fit at no table that the game allows'),
  ...Timing.partial().shape,
  league: League.nullish().describe(
    'A round starts at `startsAt`, and ends when the next is due. It needs a correspondence clock',
  ),
});
export type NewEvent = z.infer<typeof NewEvent>;

export const EventChange = Timing.extend({
  name: EventName,
  rounds: within(limits.event.rounds),
  notice: typedLine('a notice', limits.textLength).nullable(),
  organiserId: Id.describe('Hands the event over to a registered person who has joined it'),
}).partial();
export type EventChange = z.infer<typeof EventChange>;

export const Entry = z.object({
  partnerId: Id.nullish().describe('With fixed pairs: whom of those who have joined to play with'),
  standby: z
    .boolean()
    .optional()
    .describe('Only to be given the place of someone who has played, as after a dead phone'),
});
export type Entry = z.infer<typeof Entry>;

export const NextRound = z.object({
  round: z
    .int()
    .min(1)
    .optional()
    .describe('The number of the round that is meant, which makes a repeat harmless'),
});
export type NextRound = z.infer<typeof NextRound>;

export const Succession = z.object({
  successorId: Id.describe('Who goes on in their place. They have joined, and not yet played'),
});
export type Succession = z.infer<typeof Succession>;

const Places = z
  .array(z.int().min(1).max(limits.seats).nullable())
  .max(limits.seats)
  .describe('By seat. 1 is best, and equal places are level. A seat with null scores nothing');

export const Correction = z.object({
  places: Places,
  reason: typedLine('a reason', limits.textLength),
});
export type Correction = z.infer<typeof Correction>;

export const EventSummary = z.object({
  id: z.string(),
  name: z.string(),
  game: z.string(),
  options: Options,
  format: EventFormat,
  tableSize: z.int(),
  clock: Clock,
  status: EventStatus,
  organiser: PlayerRef.nullable(),
  league: League.nullable(),
  players: z.int().describe('How many have joined'),
  round: z.int().describe('How many rounds have started'),
  roundStartedAt: z.iso.datetime().nullable().describe('Of the latest'),
  nextRoundAt: z.iso.datetime().nullable().describe('When a round starts by itself'),
  createdAt: z.iso.datetime(),
  finishedAt: z.iso.datetime().nullable(),
});
export type EventSummary = z.infer<typeof EventSummary>;

export const Entrant = z.object({
  playerId: z.string().describe('Made up, once they have deleted their account'),
  player: PlayerRef.nullable().describe('Null once they have deleted their account'),
  out: z
    .enum(['left', 'removed', 'absent', 'standby'])
    .nullable()
    .describe('Why they are not paired. `absent` let a game go by without a move'),
  team: z.int().nullable().describe('Fixed partners share it, from the first round on'),
  partnerId: z.string().nullable().describe('Whom they have asked to play with'),
});
export type Entrant = z.infer<typeof Entrant>;

export const Ending = z
  .enum(['played', 'agreed', 'stopped', 'abandoned'])
  .describe('A game that was `stopped` is placed by its scores at that moment');
export type Ending = z.infer<typeof Ending>;

export const EventTable = z.object({
  id: TableId,
  players: z.array(z.string()).describe('Their ids in seat order, without the bots'),
  seats: z.array(z.string().nullable()).describe('The same, with null for a bot'),
  sides: Sides,
  result: z
    .object({
      places: Places,
      points: z.array(z.number()).describe('By seat'),
      ending: Ending,
      forfeits: z
        .array(z.int())
        .describe('Seats that are placed last, since they ran out of time or never came'),
      correction: z
        .object({ was: Places, reason: z.string(), at: z.iso.datetime() })
        .nullable()
        .describe('Set if the organiser has set the places'),
    })
    .nullable()
    .describe('Null while the game runs'),
});
export type EventTable = z.infer<typeof EventTable>;

export const EventRound = z.object({
  startedAt: z.iso.datetime(),
  deadline: z.iso.datetime().nullable().describe('When games that still run are stopped'),
  endedAt: z.iso.datetime().nullable(),
  tables: z.array(EventTable),
  byes: z.array(z.string()),
});
export type EventRound = z.infer<typeof EventRound>;

export const TieBreak = z.enum(['opponents', 'beaten', 'wins']);
export type TieBreak = z.infer<typeof TieBreak>;

export const EventStanding = z.object({
  playerId: z.string(),
  rank: z.int().describe('Shared by those whom nothing tells apart'),
  points: z.number(),
  tieBreaks: z.array(z.number()).describe('In the order of the event’s `tieBreaks`'),
  knockedOut: z.int().nullable().describe('In which round of a knockout'),
});
export type EventStanding = z.infer<typeof EventStanding>;

export const ClubEvent = EventSummary.extend({
  revision: z.int().describe('Goes up with every change'),
  rated: z.boolean(),
  partners: z.enum(['fixed', 'changing']).nullable().describe('Null without partnerships'),
  spare: NewEvent.shape.spare.unwrap(),
  ...Timing.shape,
  notice: z.string().nullable(),
  plannedRounds: z.int().describe('For the field as it is now'),
  upcoming: z
    .array(z.object({ round: z.int(), startsAt: z.iso.datetime(), deadline: z.iso.datetime() }))
    .describe('A league’s rounds that are yet to start'),
  anyoneMayStartAt: z.iso
    .datetime()
    .nullable()
    .describe('From then, with the organiser silent, any of its players may start the next round'),
  entrants: z
    .array(Entrant)
    .describe('By seed, best first. Before the start, as they joined. Then those on standby'),
  rounds: z.array(EventRound),
  ahead: z
    .array(z.array(z.array(z.string())))
    .describe('For each round of a running knockout that is to come: who can reach each table'),
  tieBreaks: z.array(TieBreak),
  standings: z.array(EventStanding).describe('Best first'),
});
export type ClubEvent = z.infer<typeof ClubEvent>;

export const EventListQuery = PageQuery.extend({
  status: z.enum(['current', 'finished']).default('current'),
});
export type EventListQuery = z.infer<typeof EventListQuery>;

export const EventList = z.object({ events: z.array(EventSummary), next: Next });
export type EventList = z.infer<typeof EventList>;

export const PlayerEvents = z.object({
  entries: z.array(
    z.object({
      event: EventSummary,
      standing: z
        .object({ rank: z.int(), points: z.number() })
        .nullable()
        .describe('Once the event is over'),
    }),
  ),
  next: Next,
});
export type PlayerEvents = z.infer<typeof PlayerEvents>;

export const OwnEvents = z.object({
  entries: z.array(
    z.object({
      event: EventSummary,
      tableId: TableId.nullable().describe('Where your game of this round runs'),
    }),
  ),
});
export type OwnEvents = z.infer<typeof OwnEvents>;

export const AtEvent = z.object({ eventId: EventId });
export type AtEvent = z.infer<typeof AtEvent>;
