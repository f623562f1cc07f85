import { z } from 'zod';
import { Name } from './accounts';
import type { Delta } from './delta';
import { limits } from './limits';
import { LogEntry, Notice, Typed, View } from './play';
import {
  BotLevel,
  Clock,
  Commitment,
  NewTable,
  Options,
  Result,
  SeatIndex,
  Seed,
  Sides,
} from './tables';

/** A table as it stood after one of its steps. */
export const Moment = z.object({
  seq: z.int(),
  view: View,
  toAct: z.array(SeatIndex),
  log: z.array(LogEntry).describe('The latest steps up to this one, oldest first'),
});
export type Moment = z.infer<typeof Moment>;

export const NewBranch = NewTable.pick({ seats: true, clock: true, cut: true }).extend({
  seq: z.int().min(1).max(1e9).describe('The step to play on from'),
});
export type NewBranch = z.infer<typeof NewBranch>;

export const ExportQuery = z.object({
  format: z
    .string()
    .trim()
    .toLowerCase()
    .max(32)
    .optional()
    .describe('`json`, as without it, or one of the game’s own text formats, such as `mat`'),
});
export type ExportQuery = z.infer<typeof ExportQuery>;

export const RECORD_FORMAT = 'turnstone-game';
export const RECORD_VERSION = 1;

const seed = Seed.optional();
const RecordedSeat = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('bot'), level: BotLevel }),
  z.object({ kind: z.literal('player'), name: Name, botAccount: z.literal(true).optional(), seed }),
  z.object({ kind: z.literal('anonymous'), seed }),
]);

export const Deed = z.union([
  z.object({ type: z.literal('start') }),
  z.object({
    type: z.literal('move'),
    seat: SeatIndex,
    action: Typed,
    byStandIn: z.literal(true).optional().describe('A bot made it in a person’s seat'),
    byOrder: z.literal(true).optional().describe('A standing order of the player’s made it'),
  }),
  Notice,
]);
export type Deed = z.infer<typeof Deed>;

const Audience = z.union([z.object({ only: SeatIndex }), z.object({ except: SeatIndex })]);

const RecordedStep = z.object({
  deed: Deed,
  at: z.iso.datetime({ offset: true }),
  announcements: z
    .array(z.object({ event: Typed, audience: Audience.optional() }))
    .max(limits.eventsPerStep),
  draws: z.array(z.tuple([z.int().min(1), z.int()])).describe('What chance gave: [bound, value]'),
  rulesVersion: z
    .int()
    .min(1)
    .optional()
    .describe('Of the rules that played this step and the later ones. Until a step names one, 1'),
  whole: z.object({ stateVersion: z.int(), state: View }).optional(),
  delta: (View as z.ZodType<Delta>)
    .optional()
    .describe('Leads from the state before, if not `whole`'),
});
export type RecordedStep = z.infer<typeof RecordedStep>;

/** A finished game, with all that was hidden: the file that is exported. */
export const GameRecord = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  game: z.string().max(64),
  options: Options.optional().describe('All of the game’s. Without them, it had the defaults'),
  seats: z.array(RecordedSeat).max(limits.seats),
  sides: Sides.optional().describe('Without them, every seat played for itself'),
  clock: Clock,
  result: Result,
  commitment: Commitment,
  secret: z.string().max(100),
  branched: z.boolean().describe('Whether it was played on from a position of another game'),
  steps: z.array(RecordedStep).min(1),
});
export type GameRecord = z.infer<typeof GameRecord>;
