import { z } from 'zod';
import { Next } from './paging';
import { TableSummary } from './tables';

export const NotificationKind = z.enum(['turn', 'challenge', 'rematch', 'declined', 'finished']);
export type NotificationKind = z.infer<typeof NotificationKind>;

export const Notification = z.object({
  id: z.string(),
  kind: NotificationKind,
  table: TableSummary,
  read: z.boolean(),
  at: z.iso.datetime(),
});
export type Notification = z.infer<typeof Notification>;

export const Inbox = z.object({
  notifications: z.array(Notification).describe('Newest first'),
  unread: z.int(),
  next: Next,
});
export type Inbox = z.infer<typeof Inbox>;

export const Language = z.enum(['en', 'fr', 'de']);
export type Language = z.infer<typeof Language>;

const Address = z
  .string()
  .trim()
  .max(2000)
  .pipe(z.url({ error: 'expected a whole address', normalize: true }));
const language = Language.default('en');

/** What a browser's `PushSubscription` turns into as JSON. */
export const PushDevice = z.object({
  endpoint: Address,
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/, 'expected a P-256 public key'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'expected a secret of 16 bytes'),
  }),
  language,
});
export type PushDevice = z.infer<typeof PushDevice>;

export const ChatService = z.enum(['discord', 'slack']);
export type ChatService = z.infer<typeof ChatService>;

export const Webhook = z.object({ service: ChatService, url: Address, language });
export type Webhook = z.infer<typeof Webhook>;

export const Outlets = z.object({
  pushKey: z.string().describe('The site’s public key, for `pushManager.subscribe`'),
  pushEndpoint: z.string().nullable().describe('Where pushes go for this session, if anywhere'),
  webhook: ChatService.nullable(),
});
export type Outlets = z.infer<typeof Outlets>;
