import {
  ChatMessage,
  ChatPage,
  ChatQuery,
  NewMessage,
  NewReport,
  Shunned,
  Shunning,
} from '../chat';
import type { Routes } from './route';

export const chatRoutes = {
  'GET /api/chat': {
    summary: 'The messages of the lobby or of a table that the caller may read',
    access: 'visitor',
    query: ChatQuery,
    reply: ChatPage,
  },
  'POST /api/chat': {
    summary: 'Say something in the lobby or at a table',
    access: 'person',
    body: NewMessage,
    status: 201,
    reply: ChatMessage,
  },
  'GET /api/me/shunned': { summary: 'Whom you mute or block', access: 'player', reply: Shunned },
  'PUT /api/me/shunned/:player': {
    summary: 'Mute or block a player',
    access: 'player',
    status: 204,
    body: Shunning,
  },
  'DELETE /api/me/shunned/:player': {
    summary: 'Stop muting or blocking a player',
    access: 'player',
    status: 204,
  },
  'POST /api/reports': {
    summary: 'Report a player to the admins',
    access: 'person',
    status: 204,
    body: NewReport,
  },
} as const satisfies Routes;
