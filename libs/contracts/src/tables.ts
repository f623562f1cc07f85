import { z } from 'zod';
import { Name } from './accounts';
import { limits } from './limits';
import { typedLine } from './text';

export const TableId = z.string().regex(/^[\w-]{1,32}$/, 'this is not a table’s id');
export const SeatIndex = z
  .int()
  .min(0)
  .max(limits.seats - 1);

export const BotLevel = z.enum(['easy', 'normal', 'hard']);
export type BotLevel = z.infer<typeof BotLevel>;

export const Visibility = z.enum(['public', 'private']);
export type Visibility = z.infer<typeof Visibility>;

export const SeatRequest = z.union(
  [
    z.enum(['me', 'open']),
    z.templateLiteral(['bot:', BotLevel]),
    z.object({ local: Name }),
    z.object({ invite: Name }),
  ],
  'a seat is "me", "open", "bot:easy", "bot:normal", "bot:hard", { "local": name } or { "invite": name }',
);
export type SeatRequest = z.infer<typeof SeatRequest>;

export const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

export const Clock = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('none') }),
  z.object({
    kind: z.literal('live'),
    bankSeconds: within(limits.clock.bankSeconds),
    incrementSeconds: within(limits.clock.incrementSeconds).describe('Added after each decision'),
    delaySeconds: within(limits.clock.delaySeconds)
      .optional()
      .describe('The start of each turn that is free. What is left of it is not kept'),
  }),
  z.object({ kind: z.literal('correspondence'), days: within(limits.clock.days) }),
]);
export type Clock = z.infer<typeof Clock>;

export const OptionValue = z.union([z.string().max(64), z.number(), z.boolean()]);
export type OptionValue = z.infer<typeof OptionValue>;

export const Options = z.record(z.string().max(64), OptionValue);
export type Options = z.infer<typeof Options>;

export const Sides = z
  .array(z.array(SeatIndex).max(limits.seats))
  .max(limits.seats)
  .describe('Lists of seats that win together. A seat that plays for itself is a list of one');
export type Sides = z.infer<typeof Sides>;

export const Commitment = z
  .string()
  .regex(/^[0-9a-f]{64}$/, 'a commitment is 64 hexadecimal digits')
  .describe('The SHA-256 of a table’s secret');

export const Seed = z
  .string()
  .regex(/^[\w-]{1,64}$/, 'a seed is 1 to 64 letters, digits, "-" or "_"')
  .describe('A random value of the player’s own, which is mixed into the deal');

/** A player's say in the deal: their seed, chosen after they saw the commitment. */
export const Cut = z.object({ commitment: Commitment, seed: Seed });
export type Cut = z.infer<typeof Cut>;

export const WithCut = z.object({ cut: Cut.optional() });
export type WithCut = z.infer<typeof WithCut>;

/** A blank one counts as none. */
const TableName = z
  .string()
  .trim()
  .transform((name) => name || undefined)
  .pipe(typedLine('a table’s name', limits.nameLength).optional());

export const NewTable = WithCut.extend({
  game: z.string().trim().toLowerCase().max(64),
  options: Options.nullish()
    .transform((options) => options ?? {})
    .describe('Of the game. One that is left out has its default'),
  name: TableName.optional(),
  seats: z
    .array(SeatRequest)
    .max(limits.seats)
    .refine(
      (seats) => seats.indexOf('me') === seats.lastIndexOf('me'),
      'only one seat can be "me": name the others who share your device with { "local": name }',
    ),
  visibility: Visibility.default('public'),
  clock: Clock.nullish().transform((clock): Clock => clock ?? { kind: 'none' }),
  rated: z.boolean().default(true).describe('It holds only if registered people take every seat'),
});
export type NewTable = z.infer<typeof NewTable>;

export const Joining = WithCut.extend({
  seat: SeatIndex.optional().describe('The open seat to take. Someone who is seated moves to it'),
});
export type Joining = z.infer<typeof Joining>;

export const SeatSwap = z.object({ seats: z.tuple([SeatIndex, SeatIndex]) });
export type SeatSwap = z.infer<typeof SeatSwap>;

export const NewBots = z.object({
  level: BotLevel.default('easy'),
  seat: SeatIndex.optional().describe('Without it, a bot takes every open seat'),
});
export type NewBots = z.infer<typeof NewBots>;

export const Seat = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('open'),
    keptFor: z.object({ playerId: z.string(), name: z.string() }).optional(),
  }),
  z.object({ kind: z.literal('bot'), level: BotLevel }),
  z.object({
    kind: z.enum(['player', 'local']).describe('A local seat shares the player’s device'),
    playerId: z.string(),
    name: z.string(),
    guest: z.boolean(),
    botAccount: z.literal(true).optional(),
    seed: Seed.optional(),
  }),
  z.object({
    kind: z.literal('anonymous').describe('Its player has deleted their account'),
    seed: Seed.optional(),
  }),
]);
export type Seat = z.infer<typeof Seat>;

export const Result = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('ranked'),
    by: z.enum(['rules', 'resignation', 'time', 'absence']),
    standings: z
      .array(z.object({ rank: z.int(), score: z.number().nullable() }))
      .describe('In seat order. Only a game that ended by its rules has scores'),
  }),
  z.object({ kind: z.enum(['everybody-lost', 'aborted', 'agreed', 'abandoned', 'stopped']) }),
]);
export type Result = z.infer<typeof Result>;

/** At an event's table nobody can abort or take a hint, and a timeout needs no claim. */
export const TableEvent = z.object({ id: z.string(), round: z.int() });
export type TableEvent = z.infer<typeof TableEvent>;

/** What a table is made from. A field that is added here is stored, shown and copied to a rematch. */
export const TableConfig = z.object({
  game: z.string(),
  options: Options.describe('All of the game’s'),
  name: z.string().optional(),
  visibility: Visibility,
  clock: Clock,
  rated: z.boolean().describe('Until the start, whether it will be if its players allow'),
  hostId: z.string().nullable(),
  seats: z.array(Seat),
  sides: Sides,
  event: TableEvent.optional().describe('The event that seated it. A rematch has none'),
});
export type TableConfig = z.infer<typeof TableConfig>;

export const Now = z
  .number()
  .describe('Site time: milliseconds on a clock that stops while the site is down');

/** What a game's scores count, and which is best. */
export const Scoring = z.object({
  unit: z.enum(['points', 'cards']),
  best: z.enum(['highest', 'lowest']),
});
export type Scoring = z.infer<typeof Scoring>;

/** How a running game stands, for its card in a list. */
export const Progress = z.object({
  summary: z
    .object({
      stage: z.object({ round: z.int(), of: z.int().nullable() }).nullable(),
      scores: z.array(z.number()).describe('By seat, as if the game ended now'),
      ...Scoring.shape,
    })
    .nullable()
    .describe('Null if the game supplies none'),
  deadlines: z
    .array(z.number().nullable())
    .describe('By seat, in site time. Null where no clock runs'),
});
export type Progress = z.infer<typeof Progress>;

export const TableSummary = TableConfig.extend({
  id: TableId,
  status: z.enum(['open', 'playing', 'finished']),
  toAct: z.array(SeatIndex).describe('In a list, without the seats that have resigned'),
  result: Result.nullable(),
  playedOn: z.literal(true).optional().describe('It starts from a position of another game'),
  createdAt: z.iso.datetime(),
  movedAt: z.iso.datetime().optional().describe('In a list: when the last move was made'),
  progress: Progress.optional().describe('In a list, while the game runs'),
});
export type TableSummary = z.infer<typeof TableSummary>;

export const TableList = z.object({
  tables: z.array(TableSummary),
  next: z.string().nullable().describe('Send it as `after` for the next page'),
});
export type TableList = z.infer<typeof TableList>;

export const OwnTables = z.object({ tables: z.array(TableSummary), now: Now });
export type OwnTables = z.infer<typeof OwnTables>;

export const TableListQuery = z.object({
  after: z
    .string()
    .regex(/^(open|playing)\.\d{1,14}\.[\w-]{1,32}$/, 'this is not a page’s `next`')
    .optional(),
});
export type TableListQuery = z.infer<typeof TableListQuery>;

export const TableRef = z.object({ id: TableId });
export type TableRef = z.infer<typeof TableRef>;

export const GameInfo = z.object({
  id: z.string(),
  players: z.object({ min: z.int(), max: z.int() }),
  clocks: z.array(Clock).describe('Live clocks that suit the game'),
  options: z.array(
    z.object({ id: z.string(), values: z.array(OptionValue), default: OptionValue }),
  ),
  sides: z
    .array(Sides)
    .describe('With the default options, for each number of players from `min` up'),
  otherSides: z
    .array(z.object({ options: Options, sides: z.array(Sides) }))
    .describe('The same for each choice of all options that gives other sides'),
  best: Scoring.shape.best,
});
export type GameInfo = z.infer<typeof GameInfo>;

export const GameList = z.object({
  games: z.array(
    GameInfo.extend({ offered: z.boolean().describe('Whether new tables can be opened for it') }),
  ),
});
export type GameList = z.infer<typeof GameList>;
