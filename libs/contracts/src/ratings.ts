import { z } from 'zod';
import { PlayerRef } from './accounts';
import { Next } from './paging';
import { Now, SeatIndex, Scoring, TableSummary } from './tables';

export const Rating = z.object({
  points: z.int(),
  games: z.int().describe('How many games have counted'),
  provisional: z.boolean(),
});
export type Rating = z.infer<typeof Rating>;

export const Outcome = z.enum(['won', 'drew', 'lost']);
export type Outcome = z.infer<typeof Outcome>;

export const Career = z.object({
  game: z.string(),
  results: z.record(Outcome, z.int()),
  scoring: Scoring,
  averages: z
    .object({
      place: z.number(),
      players: z.number().describe('At those tables'),
      score: z.number().nullable().describe('Of the games that were played to their end'),
    })
    .nullable()
    .describe('Of the games that ranked their players'),
  rating: Rating.nullable(),
  chart: z
    .array(z.object({ at: z.iso.datetime(), points: z.int() }))
    .describe('Oldest first, from before the first change'),
});
export type Career = z.infer<typeof Career>;

export const HeadToHead = z.object({
  rival: PlayerRef,
  game: z.string(),
  ahead: z.int().describe('How often the profile’s player was placed above the rival'),
  level: z.int(),
  behind: z.int(),
});
export type HeadToHead = z.infer<typeof HeadToHead>;

export const Profile = z.object({
  player: PlayerRef,
  since: z.iso.datetime(),
  owner: PlayerRef.nullable().describe('Who runs a bot account'),
  careers: z.array(Career).describe('One for each game that they have finished'),
  headToHead: z
    .array(HeadToHead)
    .describe('Most games first. Others see only the player’s record against themselves'),
  activity: z
    .object({
      online: z.boolean(),
      followed: z.boolean().describe('By the caller'),
      tables: z.array(TableSummary).describe('Running games. Only they see their private ones'),
      now: Now,
    })
    .nullable()
    .describe('Null if they are banned, or if they or the caller block the other'),
});
export type Profile = z.infer<typeof Profile>;

export const PlayedGame = z.object({
  table: TableSummary,
  endedAt: z.iso.datetime(),
  outcome: Outcome.nullable().describe('Null with no result, and for a game that was played on'),
  standing: z
    .object({ rank: z.int(), score: z.number().nullable() })
    .nullable()
    .describe('Their place and score, if the game ranked its players'),
  change: z.int().nullable().describe('Of their rating, if the game counted'),
});
export type PlayedGame = z.infer<typeof PlayedGame>;

export const History = z.object({ games: z.array(PlayedGame), next: Next });
export type History = z.infer<typeof History>;

const Leader = z.object({ player: PlayerRef, rating: Rating });

export const Leaderboard = z.object({
  leaders: z.array(Leader),
  provisional: z
    .array(Leader.extend({ met: z.int(), beaten: z.int() }))
    .describe('On the last page. In order of how many different people they have beaten, and met'),
  next: Next,
});
export type Leaderboard = z.infer<typeof Leaderboard>;

export const UnratedFor = z.enum(['early-end', 'provisional-opponents', 'repeated-wins']);
export type UnratedFor = z.infer<typeof UnratedFor>;

export const RatingChanges = z.object({
  changes: z.array(z.object({ seat: SeatIndex, points: z.int(), change: z.int() })),
  unchanged: z.array(z.object({ seat: SeatIndex, why: UnratedFor })),
});
export type RatingChanges = z.infer<typeof RatingChanges>;
