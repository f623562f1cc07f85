import { z } from 'zod';
import { Credentials, Me, NewAccount, NewGuest, SignedIn } from './accounts';
import {
  CommandOptions,
  Confirmation,
  Log,
  LogQuery,
  Move,
  TableWithDecision,
  ViewerQuery,
} from './play';
import { GameList, NewBots, NewTable, TableList, TableListQuery, TableRef } from './tables';

export interface Route {
  summary: string;
  /** Whether the caller must be signed in. */
  signedIn?: true;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The status of success, if it is not 200. */
  status?: 201 | 204;
  reply?: z.ZodType;
}

const command = (summary: string) =>
  ({ summary, signedIn: true, body: CommandOptions, reply: Confirmation }) as const;

/** The whole HTTP API. The client's types and the OpenAPI document both come from here. */
export const routes = {
  'GET /api/health': {
    summary: 'Answers 200 once the server can take moves',
    reply: z.object({ status: z.literal('ok') }),
  },
  'GET /api/openapi.json': { summary: 'This document', reply: z.looseObject({}) },
  'GET /api/address': {
    summary: 'Where other devices reach the site, for a caller who opened it as localhost',
    reply: z.object({ address: z.string().nullable() }),
  },
  'GET /api/games': { summary: 'The games that can be played', reply: GameList },
  'GET /api/backup': {
    summary: 'All data, for `npm run backup`, which sends the secret in DATA_DIR/operator.json',
  },

  'POST /api/guests': { summary: 'Play as a guest', body: NewGuest, status: 201, reply: SignedIn },
  'POST /api/accounts': {
    summary: 'Register. A guest who does so keeps their games',
    body: NewAccount,
    status: 201,
    reply: SignedIn,
  },
  'POST /api/sessions': { summary: 'Sign in', body: Credentials, status: 201, reply: SignedIn },
  'DELETE /api/sessions': { summary: 'Sign out', signedIn: true, status: 204 },
  'GET /api/me': { summary: 'Who the caller is', reply: Me },
  'GET /api/me/tables': {
    summary: 'The caller’s tables, with those that wait on them first',
    signedIn: true,
    reply: TableList.pick({ tables: true }),
  },

  'GET /api/tables': {
    summary: 'Public tables: open ones, then running ones, each newest first',
    query: TableListQuery,
    reply: TableList,
  },
  'POST /api/tables': {
    summary: 'Create a table. Its game starts when no seat is open',
    signedIn: true,
    body: NewTable,
    status: 201,
    reply: TableRef,
  },
  'GET /api/tables/:id': {
    summary: 'A table as the caller may see it',
    query: ViewerQuery,
    reply: TableWithDecision,
  },
  'DELETE /api/tables/:id': {
    summary: 'Close a table that has not started, as its host',
    signedIn: true,
    status: 204,
  },
  'POST /api/tables/:id/join': { summary: 'Take an open seat', signedIn: true, reply: TableRef },
  'POST /api/tables/:id/leave': {
    summary: 'Leave a table that has not started',
    signedIn: true,
    reply: TableRef,
  },
  'POST /api/tables/:id/bots': {
    summary: 'Seat bots, as the host',
    signedIn: true,
    body: NewBots,
    reply: TableRef,
  },
  'DELETE /api/tables/:id/seats/:seat': {
    summary: 'Open a seat again before the start, as the host',
    signedIn: true,
    status: 204,
  },
  'POST /api/tables/:id/start': {
    summary: 'Start without the open seats, as the host',
    signedIn: true,
    reply: TableRef,
  },
  'POST /api/tables/:id/again': {
    summary: 'Play again. All who ask at one finished table meet at one new table',
    signedIn: true,
    reply: TableRef,
  },
  'POST /api/tables/:id/moves': {
    summary: 'Play an action. The reply comes once the move is on disk',
    signedIn: true,
    body: Move,
    reply: Confirmation,
  },
  'POST /api/tables/:id/undo': command('Take back your last step'),
  'POST /api/tables/:id/resign': command('Resign. With more than two players, a bot plays on'),
  'POST /api/tables/:id/abort': command('Call the game off, before everyone has moved'),
  'POST /api/tables/:id/offer-end': command('Offer, or agree, to end with no result'),
  'POST /api/tables/:id/decline-end': command('Decline or withdraw the offer to end'),
  'POST /api/tables/:id/stand-in': command('Have a bot play for someone away or out of time'),
  'POST /api/tables/:id/claim-win': command('Beat the only opponent, if away or out of time'),
  'POST /api/tables/:id/take-back': command('Take your seat back from a stand-in'),
  'POST /api/tables/:id/resume': command('Try again at a table that a fault paused'),
  'GET /api/tables/:id/log': {
    summary: 'The events that the caller may know',
    query: LogQuery,
    reply: Log,
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof routes;

export type RequestBody<Name extends RouteName> = (typeof routes)[Name] extends { body: infer Body }
  ? z.input<Body>
  : never;

export type RouteReply<Name extends RouteName> = (typeof routes)[Name] extends {
  reply: infer Answer;
}
  ? z.output<Answer>
  : undefined;
