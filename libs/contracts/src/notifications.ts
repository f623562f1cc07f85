import { z } from 'zod';
import { Id, PlayerRef } from './accounts';
import { Next } from './paging';
import { Now, TableSummary } from './tables';

export const NotificationKind = z.enum([
  'turn',
  'reminder',
  'challenge',
  'rematch',
  'accepted',
  'declined',
  'removed',
  'finished',
  'round',
]);
export type NotificationKind = z.infer<typeof NotificationKind>;

export const Notification = z.object({
  id: z.string(),
  kind: NotificationKind,
  table: TableSummary,
  closed: z.literal(true).optional().describe('Set if that table is no more'),
  by: PlayerRef.optional().describe('Who accepted, declined, or removed you from the table'),
  read: z.boolean(),
  at: z.iso.datetime(),
});
export type Notification = z.infer<typeof Notification>;

export const ChatService = z.enum(['discord', 'slack']);
export type ChatService = z.infer<typeof ChatService>;

export const OutletService = z.enum(['push', 'email', ...ChatService.options]);
export type OutletService = z.infer<typeof OutletService>;

/** A device, a webhook or email that was switched off, because its service refused it for good. */
export const LostOutlet = z.object({
  service: OutletService,
  status: z.int().describe('What the service answered'),
  at: z.iso.datetime(),
});
export type LostOutlet = z.infer<typeof LostOutlet>;

export const Inbox = z.object({
  notifications: z.array(Notification).describe('Newest first'),
  lostOutlets: z.array(LostOutlet).describe('Those that are unread'),
  unread: z.int().describe('Of both'),
  turns: z.int().describe('The correspondence games that wait for your move, read or not'),
  next: Next,
  now: Now,
});
export type Inbox = z.infer<typeof Inbox>;

export const InboxReading = z.object({ id: Id.optional().describe('Only this notification') });
export type InboxReading = z.infer<typeof InboxReading>;

export const Language = z.enum(['en', 'fr', 'de']);
export type Language = z.infer<typeof Language>;

const Address = z
  .string()
  .trim()
  .max(2000)
  .pipe(z.url({ error: 'expected a whole address', normalize: true }));
const language = Language.optional().describe('Without it, that of your other outlets, or English');

export const LanguageChoice = z.object({ language: Language });
export type LanguageChoice = z.infer<typeof LanguageChoice>;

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

export const Webhook = z.object({ service: ChatService, url: Address, language });
export type Webhook = z.infer<typeof Webhook>;

export const Outlets = z.object({
  pushKey: z.string().describe('The site’s public key, for `pushManager.subscribe`'),
  pushEndpoint: z.string().nullable().describe('Where pushes go for this session, if anywhere'),
  webhook: ChatService.nullable(),
  lostOutlets: z.array(LostOutlet).describe('Each stays until its kind is set up again'),
});
export type Outlets = z.infer<typeof Outlets>;

export const OutletTest = z.object({
  delivered: z.boolean(),
  status: z.int().nullable().describe('What the service answered, if it did'),
});
export type OutletTest = z.infer<typeof OutletTest>;
