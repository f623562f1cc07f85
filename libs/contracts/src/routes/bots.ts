import { NewName } from '../accounts';
import { BotAccount, BotAccounts, Hint, HintRequest, NewApiToken, Review } from '../bots';
import type { Routes } from './route';

export const botRoutes = {
  'POST /api/tables/:id/hint': {
    summary: 'The hard bot’s choice for your decision, in an unrated game. The others are told',
    access: 'player',
    body: HintRequest,
    reply: Hint,
  },
  'GET /api/tables/:id/review': {
    summary: 'The review of a game, or its progress',
    access: 'visitor',
    reply: Review,
  },
  'POST /api/tables/:id/review': {
    summary: 'Ask for a finished game to be reviewed',
    access: 'player',
    reply: Review,
  },
  'GET /api/me/bots': { summary: 'Your bot accounts', access: 'registered', reply: BotAccounts },
  'POST /api/me/bots': {
    summary: 'Create a bot account',
    access: 'registered',
    body: NewName,
    status: 201,
    reply: BotAccount,
  },
  'DELETE /api/me/bots/:player': {
    summary: 'Delete one of your bot accounts',
    access: 'registered',
    status: 204,
  },
  'POST /api/me/bots/:player/tokens': {
    summary: 'Create a token that plays as one of your bots',
    access: 'registered',
    status: 201,
    reply: NewApiToken,
  },
  'DELETE /api/me/tokens/:token': {
    summary: 'Revoke a token, by its id',
    access: 'registered',
    status: 204,
  },
} as const satisfies Routes;
