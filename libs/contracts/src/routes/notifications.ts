import {
  Inbox,
  InboxReading,
  LanguageChoice,
  Outlets,
  OutletTest,
  PushDevice,
  Webhook,
} from '../notifications';
import { PageQuery } from '../paging';
import type { Routes } from './route';

export const notificationRoutes = {
  'GET /api/me/inbox': {
    summary: 'Your turns in correspondence games, your invitations and their outcomes',
    access: 'player',
    query: PageQuery,
    reply: Inbox,
  },
  'POST /api/me/inbox/read': {
    summary: 'Mark your inbox as read',
    access: 'player',
    status: 204,
    body: InboxReading,
  },
  'GET /api/me/outlets': {
    summary: 'Where you are told while you are away',
    access: 'person',
    reply: Outlets,
  },
  'PUT /api/me/language': {
    summary: 'Set the language of what is sent to you',
    access: 'person',
    status: 204,
    body: LanguageChoice,
  },
  'PUT /api/me/push': {
    summary: 'Push to this device, until it signs out',
    access: 'person',
    status: 204,
    body: PushDevice,
  },
  'DELETE /api/me/push': { summary: 'Stop pushing to this device', access: 'person', status: 204 },
  'POST /api/me/push/test': {
    summary: 'Push a test to this device',
    access: 'person',
    reply: OutletTest,
  },
  'PUT /api/me/webhook': {
    summary: 'Set your Discord or Slack webhook',
    access: 'person',
    status: 204,
    body: Webhook,
  },
  'DELETE /api/me/webhook': { summary: 'Remove your webhook', access: 'person', status: 204 },
  'POST /api/me/webhook/test': {
    summary: 'Post a test to your webhook',
    access: 'person',
    reply: OutletTest,
  },
} as const satisfies Routes;
