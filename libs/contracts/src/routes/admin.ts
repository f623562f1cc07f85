import { Invites, IssuedCode, MemberQuery, Members, NewInvite, Reports } from '../admin';
import { PageQuery } from '../paging';
import { TableList } from '../tables';
import { deed, type Routes } from './route';

const list = (summary: string) => ({ summary, signedIn: true, query: PageQuery }) as const;
const code = (summary: string) =>
  ({ summary, signedIn: true, status: 201, reply: IssuedCode }) as const;

export const adminRoutes = {
  'GET /api/admin/reports': { ...list('Open reports, newest first'), reply: Reports },
  'DELETE /api/admin/reports/:report': deed('Close a report'),
  'DELETE /api/admin/messages/:message': deed('Remove a chat message'),
  'GET /api/admin/players': {
    ...list('An account by its name, or all who are banned'),
    query: MemberQuery,
    reply: Members,
  },
  'PUT /api/admin/players/:player/ban': deed('Ban a player, and their bots'),
  'DELETE /api/admin/players/:player/ban': deed('Lift a ban'),
  'POST /api/admin/players/:player/reset': code('A recovery code for someone who is locked out'),
  'GET /api/admin/tables': { ...list('Tables that a fault has paused'), reply: TableList },
  'POST /api/admin/tables/:id/resume': deed('Try again at a paused table'),
  'POST /api/admin/tables/:id/abort': deed('End a paused game with no result'),
  'GET /api/admin/invites': { ...list('Invites that can still be used'), reply: Invites },
  'POST /api/admin/invites': { ...code('Create an invite'), body: NewInvite },
  'DELETE /api/admin/invites/:invite': deed('Withdraw an invite'),
} as const satisfies Routes;
