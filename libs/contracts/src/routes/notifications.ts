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
import { deed, type Routes } from './route';

const test = (summary: string) => ({ summary, signedIn: true, reply: OutletTest }) as const;

export const notificationRoutes = {
  'GET /api/me/inbox': {
    summary: 'Your turns in correspondence games, your invitations and their outcomes',
    signedIn: true,
    query: PageQuery,
    reply: Inbox,
  },
  'POST /api/me/inbox/read': { ...deed('Mark your inbox as read'), body: InboxReading },
  'GET /api/me/outlets': {
    summary: 'Where you are told while you are away',
    signedIn: true,
    reply: Outlets,
  },
  'PUT /api/me/language': {
    ...deed('Set the language of what is sent to you'),
    body: LanguageChoice,
  },
  'PUT /api/me/push': { ...deed('Push to this device, until it signs out'), body: PushDevice },
  'DELETE /api/me/push': deed('Stop pushing to this device'),
  'POST /api/me/push/test': test('Push a test to this device'),
  'PUT /api/me/webhook': { ...deed('Set your Discord or Slack webhook'), body: Webhook },
  'DELETE /api/me/webhook': deed('Remove your webhook'),
  'POST /api/me/webhook/test': test('Post a test to your webhook'),
} as const satisfies Routes;
