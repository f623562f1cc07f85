import { z } from 'zod';
import { Name, PlayerRef } from './accounts';
import { limits } from './limits';
import { Next } from './paging';
import { TableId } from './tables';

/** A player as one reader may know them. */
export const ListedPlayer = z.object({
  player: PlayerRef,
  online: z.boolean().describe('False for someone who chooses not to be shown'),
  followed: z.boolean().describe('By the caller'),
  table: z
    .object({ id: TableId, game: z.string() })
    .nullable()
    .describe('The public game that they are playing, if they are online'),
});
export type ListedPlayer = z.infer<typeof ListedPlayer>;

export const PlayerQuery = z.object({
  name: Name.optional().describe('The beginnings of words in a name. A search has one page'),
  after: Name.optional(),
});
export type PlayerQuery = z.infer<typeof PlayerQuery>;

const players = z.array(ListedPlayer);

export const PlayerList = z.object({ players, next: Next });
export type PlayerList = z.infer<typeof PlayerList>;

export const OnlineQuery = z.object({
  most: z.coerce.number().int().min(1).max(limits.onlineListed).default(limits.onlineListed),
});
export type OnlineQuery = z.infer<typeof OnlineQuery>;

export const Online = z.object({
  players,
  count: z.int().describe('With those who are not listed, and without the caller'),
});
export type Online = z.infer<typeof Online>;

export const Following = z.object({ players });
export type Following = z.infer<typeof Following>;

export const PresenceSetting = z.object({
  shown: z.boolean().describe('Whether others see that you are online, and what you are playing'),
});
export type PresenceSetting = z.infer<typeof PresenceSetting>;
