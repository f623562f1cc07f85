import { Invites, IssuedCode, MemberQuery, Members, NewInvite, Overview, Reports } from '../admin';
import { Club, ClubChange } from '../club';
import { PageQuery } from '../paging';
import { TableList } from '../tables';
import type { Routes } from './route';

export const adminRoutes = {
  'GET /api/admin/overview': {
    summary: 'The site in figures, and its last backup',
    access: 'admin',
    reply: Overview,
  },
  'PATCH /api/admin/club': {
    summary: 'Change the club’s name, welcome, notice or games',
    access: 'admin',
    body: ClubChange,
    reply: Club,
  },
  'PUT /api/admin/club/logo': {
    summary: 'Set the club’s logo',
    access: 'admin',
    upload: ['image/png', 'image/jpeg'],
    reply: Club,
  },
  'DELETE /api/admin/club/logo': { summary: 'Remove the logo', access: 'admin', status: 204 },
  'GET /api/admin/reports': {
    summary: 'Open reports, newest first',
    access: 'admin',
    query: PageQuery,
    reply: Reports,
  },
  'DELETE /api/admin/reports/:report': { summary: 'Close a report', access: 'admin', status: 204 },
  'DELETE /api/admin/messages/:message': {
    summary: 'Remove a chat message',
    access: 'admin',
    status: 204,
  },
  'GET /api/admin/players': {
    summary: 'An account by its name, or all who are banned',
    access: 'admin',
    query: MemberQuery,
    reply: Members,
  },
  'PUT /api/admin/players/:player/ban': {
    summary: 'Ban a player, and their bots',
    access: 'admin',
    status: 204,
  },
  'DELETE /api/admin/players/:player/ban': { summary: 'Lift a ban', access: 'admin', status: 204 },
  'POST /api/admin/players/:player/reset': {
    summary: 'A recovery code for someone who is locked out',
    access: 'admin',
    status: 201,
    reply: IssuedCode,
  },
  'GET /api/admin/tables': {
    summary: 'Tables that a fault has paused',
    access: 'admin',
    query: PageQuery,
    reply: TableList,
  },
  'POST /api/admin/tables/:id/resume': {
    summary: 'Try again at a paused table',
    access: 'admin',
    status: 204,
  },
  'POST /api/admin/tables/:id/abort': {
    summary: 'End a paused game with no result',
    access: 'admin',
    status: 204,
  },
  'GET /api/admin/invites': {
    summary: 'Invites that can still be used',
    access: 'admin',
    query: PageQuery,
    reply: Invites,
  },
  'POST /api/admin/invites': {
    summary: 'Create an invite',
    access: 'admin',
    status: 201,
    reply: IssuedCode,
    body: NewInvite,
  },
  'DELETE /api/admin/invites/:invite': {
    summary: 'Withdraw an invite',
    access: 'admin',
    status: 204,
  },
} as const satisfies Routes;
