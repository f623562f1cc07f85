import { z } from 'zod';
import { limits } from './limits';
import { NewTable, TableId } from './tables';

export const Seek = NewTable.pick({ game: true, options: true, clock: true }).extend({
  players: z.int().min(1).max(limits.seats),
  rated: z
    .boolean()
    .optional()
    .describe('Without it, a member plays other members rated, and guests unrated'),
});
export type Seek = z.infer<typeof Seek>;

export const SeekState = z.object({
  tableId: TableId.nullable().describe(
    'Once matched, and until its game starts: the table to join',
  ),
  waitedMs: z.number(),
  offerBots: z.boolean().describe('Whether the wait has grown long enough to suggest bots'),
});
export type SeekState = z.infer<typeof SeekState>;
