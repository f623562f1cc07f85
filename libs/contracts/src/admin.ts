import { z } from 'zod';
import { Name, PlayerRef } from './accounts';
import { Next, PageQuery } from './paging';

export const Member = PlayerRef.extend({ banned: z.boolean(), admin: z.boolean() });
export type Member = z.infer<typeof Member>;

export const MemberQuery = PageQuery.extend({
  name: Name.optional().describe(
    'Finds the account and the guests of this name. Without it, the banned are listed',
  ),
});
export type MemberQuery = z.infer<typeof MemberQuery>;

export const Members = z.object({
  members: z.array(Member.extend({ since: z.iso.datetime() })),
  next: Next,
});
export type Members = z.infer<typeof Members>;

export const Report = z.object({
  id: z.string(),
  reporter: PlayerRef.nullable(),
  accused: Member.extend({
    deleted: z.literal(true).optional().describe('Set once they have deleted their account'),
  }),
  text: z.string(),
  quote: z.string().nullable().describe('The message that was reported'),
  messageId: z.string().nullable().describe('Null once that message is removed'),
  at: z.iso.datetime(),
});
export type Report = z.infer<typeof Report>;

export const Reports = z.object({ reports: z.array(Report), next: Next });
export type Reports = z.infer<typeof Reports>;

export const NewInvite = z.object({ uses: z.int().min(1).max(1000).default(1) });
export type NewInvite = z.infer<typeof NewInvite>;

const Invite = z.object({ id: z.string(), usesLeft: z.int(), expiresAt: z.iso.datetime() });

export const Invites = z.object({ invites: z.array(Invite), next: Next });
export type Invites = z.infer<typeof Invites>;

export const IssuedCode = z.object({ code: z.string().describe('Shown only once') });
export type IssuedCode = z.infer<typeof IssuedCode>;

const ByStatus = z.object({ open: z.int(), playing: z.int(), finished: z.int() });

const NightlyBackups = z.object({
  kept: z.int().describe('How many are kept. With 0, none is made'),
  last: z.object({ at: z.iso.datetime(), file: z.string(), bytes: z.int() }).nullable(),
  failure: z
    .object({ at: z.iso.datetime(), reason: z.string() })
    .nullable()
    .describe('Set while the latest try has failed'),
});
export type NightlyBackups = z.infer<typeof NightlyBackups>;

export const Overview = z.object({
  members: z.int().describe('Registered people who are not banned'),
  guests: z.int(),
  tables: ByStatus,
  events: ByStatus,
  version: z.string(),
  dataBytes: z.int(),
  backups: NightlyBackups,
});
export type Overview = z.infer<typeof Overview>;

/** What `npm run admin` asks of a site. */
export const OperatorOrder = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['grant', 'revoke', 'reset']), name: Name }),
  NewInvite.extend({ type: z.literal('invite') }),
]);
export type OperatorOrder = z.infer<typeof OperatorOrder>;
