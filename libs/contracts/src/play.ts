import { z } from 'zod';
import { Problem } from './problem';
import { BotLevel, Commitment, Now, SeatIndex, TableSummary } from './tables';

/** An action or an event. Its other fields are the game's own affair. */
export const Typed = z.looseObject({ type: z.string().max(64) }) as z.ZodType<
  { type: string },
  { type: string }
>;

export const View: z.ZodType<object> = z.looseObject({});

export const Token = z
  .string()
  .regex(/^[\x21-\x7e]{1,100}$/, 'use 1 to 100 printable ASCII characters');

export const Viewer = z.union([SeatIndex, z.literal('spectator')]);
export type Viewer = z.infer<typeof Viewer>;

/** A whole number in an address. */
export const Numeral = z
  .string()
  .regex(/^\d{1,9}$/, 'expected a whole number')
  .transform(Number);

export const ViewerQuery = z.object({
  seat: z
    .union([Numeral, z.literal('spectator')], 'a seat is its number, or "spectator"')
    .optional()
    .describe('Whose view, for a caller who holds several seats'),
});
export type ViewerQuery = z.infer<typeof ViewerQuery>;

export const Decision = z.object({ id: z.string(), actions: z.array(Typed) });
export type Decision = z.infer<typeof Decision>;

export const Overdue = z.enum(['time', 'absence']);
export type Overdue = z.infer<typeof Overdue>;

/** How a running game stands at its table, apart from its rules. Everybody may know all of it. */
export const Course = z.object({
  since: z.number().describe('When the clocks were last charged, in site time'),
  paused: z.boolean(),
  undoableBy: SeatIndex.nullable(),
  seats: z.array(
    z.object({
      timeLeft: z.number().nullable().describe('In milliseconds, as of `since`'),
      turnTime: z
        .number()
        .optional()
        .describe('Under a delay, the milliseconds that its turn has taken, as of `since`'),
      roundTrip: z
        .number()
        .optional()
        .describe('As measured at its last move. It is out of time only that long after 0'),
      moved: z.boolean(),
      standIn: Overdue.nullable().describe('Why a bot stands in, if one does'),
      resigned: z.boolean(),
      wantsToEnd: z.boolean(),
    }),
  ),
});
export type Course = z.infer<typeof Course>;

/** The part of a table that steps change, as one viewer may see it. */
export const Scene = TableSummary.pick({ status: true, toAct: true, result: true }).extend({
  view: View.nullable().describe(
    'Null before the start, and if a fault keeps the rules from showing it',
  ),
  decisionId: z.string().nullable(),
  course: Course.nullable(),
  ending: z
    .object({
      mayAbort: z.boolean(),
      mustAgree: z
        .array(SeatIndex)
        .describe('The seats whose offer to end the game is still needed'),
    })
    .nullable()
    .describe('How it can end with no result. Null unless it is running'),
});
export type Scene = z.infer<typeof Scene>;

/** The game that an open table is played on from. */
export const Origin = z.object({
  seq: z.int().describe('The step that it starts after'),
  steps: z.int(),
  seats: z
    .array(
      z.discriminatedUnion('kind', [
        z.object({ kind: z.literal('bot'), level: BotLevel }),
        z.object({ kind: z.literal('player'), name: z.string() }),
        z.object({ kind: z.literal('anonymous') }),
      ]),
    )
    .describe('Who played each seat up to there'),
});
export type Origin = z.infer<typeof Origin>;

/** One seat's standing orders. Only its player sees them. */
export const SeatOrders = z.object({
  version: z.int().describe('Goes up with every change'),
  standing: z.array(Typed).describe('Oldest first'),
  due: z
    .boolean()
    .describe('Whether one of them is about to make the decision that the seat faces'),
  stopped: z
    .array(
      z.object({
        order: Typed,
        reason: z.object({ code: z.string(), params: Problem.shape.params }),
      }),
    )
    .describe(
      'Those that stopped by themselves since the player last moved, or changed their orders',
    ),
});
export type SeatOrders = z.infer<typeof SeatOrders>;

export const Pace = z.enum(['slow', 'normal', 'fast']);
export type Pace = z.infer<typeof Pace>;

/** Days away, in site time. */
export const Absence = z.object({ from: z.number(), until: z.number() });
export type Absence = z.infer<typeof Absence>;

export const Table = TableSummary.omit({ movedAt: true, progress: true })
  .extend(Scene.shape)
  .extend({
    seq: z.int().describe('The number of the last step, or 0 before the game starts'),
    viewer: Viewer,
    commitment: Commitment,
    origin: Origin.optional(),
    orders: SeatOrders.optional().describe('The viewer’s, while a game that offers orders runs'),
    pace: Pace.optional().describe('Of the bots, while one person plays against bots alone'),
    absences: z
      .array(z.array(Absence))
      .optional()
      .describe('By seat: the days away that stop its correspondence clock'),
    lastOwnMove: z
      .int()
      .optional()
      .describe('The last step in which the viewer moved by hand, as of this reply'),
    now: Now,
  });
export type Table = z.infer<typeof Table>;

export const TableWithDecision = Table.extend({ decision: Decision.nullable() });
export type TableWithDecision = z.infer<typeof TableWithDecision>;

export const Move = z.object({ commandId: Token, decisionId: Token, action: Typed });
export type Move = z.infer<typeof Move>;

/** What a player can do at a running table besides moving. */
export const CommandType = z.enum([
  'undo',
  'resign',
  'abort',
  'offer-end',
  'decline-end',
  'stand-in',
  'claim-win',
  'take-back',
  'resume',
]);
export type CommandType = z.infer<typeof CommandType>;

export const CommandOptions = z.object({
  commandId: Token.optional().describe('Makes a repeat harmless'),
  seat: SeatIndex.optional().describe('Which seat, for a caller who holds several'),
  agrees: z
    .boolean()
    .optional()
    .describe('With `offer-end`: only if somebody else’s offer still stands'),
});
export type CommandOptions = z.infer<typeof CommandOptions>;

export const OrdersRequest = CommandOptions.omit({ agrees: true }).extend({
  seq: z
    .int()
    .min(0)
    .max(1e9)
    .optional()
    .describe(
      'The last step that the player saw. Orders for a position that is long gone are refused',
    ),
  withdraw: z
    .union([z.literal('all'), z.array(Typed).max(50)])
    .default([])
    .describe('It is done first'),
  give: z.array(Typed).max(50).default([]).describe('If one is refused, nothing changes'),
});
export type OrdersRequest = z.infer<typeof OrdersRequest>;

export const PaceChoice = z.object({ pace: Pace });
export type PaceChoice = z.infer<typeof PaceChoice>;

export const Confirmation = z.object({ seq: z.int() });
export type Confirmation = z.infer<typeof Confirmation>;

/** Something that happened at the table, outside the rules. `seat` is the one that it concerns. */
export const Notice = z.union([
  z.object({
    type: z.enum([...CommandType.options, 'hint']),
    seat: SeatIndex,
    agrees: z.literal(true).optional().describe('An offer to end that answers somebody else’s'),
  }),
  z.object({ type: z.enum(['pause', 'abandon', 'stop', 'admin-resume', 'admin-abort']) }),
]);
export type Notice = z.infer<typeof Notice>;

export const LogEntry = z.object({
  seq: z.int(),
  events: z.array(Typed),
  notice: Notice.optional(),
  byOrder: SeatIndex.optional().describe('The seat whose standing order made this move'),
});
export type LogEntry = z.infer<typeof LogEntry>;

export const LogQuery = ViewerQuery.extend({
  before: Numeral.optional().describe('Only steps before this one'),
});
export type LogQuery = z.infer<typeof LogQuery>;

export const Log = z.object({ log: z.array(LogEntry).describe('The latest steps, oldest first') });
export type Log = z.infer<typeof Log>;
