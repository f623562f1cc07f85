import { z } from 'zod';
import { limits } from './limits';
import { NewTable, TableId } from './tables';

export const Seek = NewTable.pick({ game: true, clock: true, rated: true }).extend({
  players: z.int().min(1).max(limits.seats),
});
export type Seek = z.infer<typeof Seek>;

export const SeekState = z.object({
  tableId: TableId.nullable().describe('Once matched: the table at which a seat is kept for you'),
  waitedMs: z.number(),
  offerBots: z.boolean().describe('Whether the wait has grown long enough to suggest bots'),
});
export type SeekState = z.infer<typeof SeekState>;
