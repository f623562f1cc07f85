import { NewName } from '../accounts';
import { BotAccount, BotAccounts, Hint, HintRequest, NewApiToken, Review } from '../bots';
import { deed, type Routes } from './route';

export const botRoutes = {
  'POST /api/tables/:id/hint': {
    summary: 'The hard bot’s choice for your decision, in an unrated game. The others are told',
    signedIn: true,
    body: HintRequest,
    reply: Hint,
  },
  'GET /api/tables/:id/review': { summary: 'The review of a game, or its progress', reply: Review },
  'POST /api/tables/:id/review': {
    summary: 'Ask for a finished game to be reviewed',
    signedIn: true,
    reply: Review,
  },
  'GET /api/me/bots': { summary: 'Your bot accounts', signedIn: true, reply: BotAccounts },
  'POST /api/me/bots': {
    summary: 'Create a bot account',
    signedIn: true,
    body: NewName,
    status: 201,
    reply: BotAccount,
  },
  'DELETE /api/me/bots/:player': deed('Delete one of your bot accounts'),
  'POST /api/me/bots/:player/tokens': {
    summary: 'Create a token that plays as one of your bots',
    signedIn: true,
    status: 201,
    reply: NewApiToken,
  },
  'DELETE /api/me/tokens/:token': deed('Revoke a token, by its id'),
} as const satisfies Routes;
