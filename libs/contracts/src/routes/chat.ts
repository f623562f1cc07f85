import {
  ChatMessage,
  ChatPage,
  ChatQuery,
  NewMessage,
  NewReport,
  Shunned,
  Shunning,
} from '../chat';
import { deed, type Routes } from './route';

export const chatRoutes = {
  'GET /api/chat': {
    summary: 'The messages of the lobby or of a table that the caller may read',
    query: ChatQuery,
    reply: ChatPage,
  },
  'POST /api/chat': {
    summary: 'Say something in the lobby or at a table',
    signedIn: true,
    body: NewMessage,
    status: 201,
    reply: ChatMessage,
  },
  'GET /api/me/shunned': { summary: 'Whom you mute or block', signedIn: true, reply: Shunned },
  'PUT /api/me/shunned/:player': { ...deed('Mute or block a player'), body: Shunning },
  'DELETE /api/me/shunned/:player': deed('Stop muting or blocking a player'),
  'POST /api/reports': { ...deed('Report a player to the admins'), body: NewReport },
} as const satisfies Routes;
