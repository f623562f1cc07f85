import {
  Following,
  Online,
  OnlineQuery,
  PlayerList,
  PlayerQuery,
  PresenceSetting,
} from '../members';
import type { Routes } from './route';

export const memberRoutes = {
  'GET /api/players': {
    summary: 'All accounts in the order of their names, or a search for players',
    access: 'visitor',
    query: PlayerQuery,
    reply: PlayerList,
  },
  'GET /api/online': {
    summary: 'Who else is online. Those whom the caller follows come first',
    access: 'visitor',
    query: OnlineQuery,
    reply: Online,
  },
  'GET /api/me/following': {
    summary: 'Whom you follow. Those who are online come first',
    access: 'player',
    reply: Following,
  },
  'PUT /api/me/following/:player': { summary: 'Follow a player', access: 'player', status: 204 },
  'DELETE /api/me/following/:player': {
    summary: 'Stop following a player',
    access: 'player',
    status: 204,
  },
  'GET /api/me/presence': {
    summary: 'Whether you are shown as online',
    access: 'player',
    reply: PresenceSetting,
  },
  'PUT /api/me/presence': {
    summary: 'Choose whether you are shown as online',
    access: 'player',
    status: 204,
    body: PresenceSetting,
  },
} as const satisfies Routes;
