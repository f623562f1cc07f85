import { z } from 'zod';
import { Id, PlayerRef } from './accounts';
import { limits } from './limits';
import { Next, PageQuery } from './paging';
import { TableId } from './tables';
import { typedLine } from './text';

const Text = typedLine('a text', limits.textLength);

export const Channel = z.object({ tableId: TableId.optional().describe('Without it, the lobby') });
export type Channel = z.infer<typeof Channel>;

export const ChatQuery = Channel.extend(PageQuery.shape);
export type ChatQuery = z.infer<typeof ChatQuery>;

export const NewMessage = Channel.extend({ text: Text });
export type NewMessage = z.infer<typeof NewMessage>;

export const ChatMessage = Channel.extend({
  id: z.string(),
  author: PlayerRef,
  text: z.string(),
  aside: z.boolean().describe('Said by a spectator, and kept from the players until the end'),
  at: z.iso.datetime(),
});
export type ChatMessage = z.infer<typeof ChatMessage>;

export const ChatPage = z.object({
  messages: z.array(ChatMessage).describe('Newest first'),
  next: Next,
});
export type ChatPage = z.infer<typeof ChatPage>;

export const Shunning = z.object({
  how: z.enum(['mute', 'block']).describe('Both hide their messages. A block bars your tables too'),
});
export type Shunning = z.infer<typeof Shunning>;

export const Shunned = z.object({ shunned: z.array(Shunning.extend({ player: PlayerRef })) });
export type Shunned = z.infer<typeof Shunned>;

export const NewReport = z.object({ playerId: Id, messageId: Id.optional(), text: Text });
export type NewReport = z.infer<typeof NewReport>;
