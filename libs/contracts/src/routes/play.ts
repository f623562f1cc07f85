import { DaysAway, NewAbsence, Note } from '../correspondence';
import {
  OrdersRequest,
  PaceChoice,
  SeatOrders,
  CommandOptions,
  Confirmation,
  Log,
  LogQuery,
  Move,
  TableWithDecision,
  ViewerQuery,
} from '../play';
import type { Routes } from './route';

const command = (summary: string) =>
  ({ summary, access: 'player', body: CommandOptions, reply: Confirmation }) as const;

export const playRoutes = {
  'GET /api/tables/:id': {
    summary: 'A table as the caller may see it',
    access: 'visitor',
    query: ViewerQuery,
    reply: TableWithDecision,
  },
  'POST /api/tables/:id/moves': {
    summary: 'Play an action. The reply comes once the move is on disk',
    access: 'player',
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
  'POST /api/tables/:id/orders': {
    summary: 'Give or withdraw standing orders, on your turn or while you wait',
    access: 'player',
    body: OrdersRequest,
    reply: SeatOrders,
  },
  'PUT /api/tables/:id/pace': {
    summary: 'Choose how fast the bots move, if you play against bots alone',
    access: 'player',
    body: PaceChoice,
    status: 204,
  },
  'GET /api/tables/:id/note': {
    summary: 'Your private note on a game',
    access: 'player',
    reply: Note,
  },
  'PUT /api/tables/:id/note': {
    summary: 'Replace your private note on a game',
    access: 'player',
    body: Note,
    status: 204,
  },
  'GET /api/me/away': { summary: 'Your days away', access: 'person', reply: DaysAway },
  'PUT /api/me/away': {
    summary: 'Stop your correspondence clocks for some days, from now',
    access: 'person',
    body: NewAbsence,
    reply: DaysAway,
  },
  'DELETE /api/me/away': {
    summary: 'Come back early. A day that has begun is used up',
    access: 'person',
    reply: DaysAway,
  },
  'GET /api/tables/:id/log': {
    summary: 'The events that the caller may know',
    access: 'visitor',
    query: LogQuery,
    reply: Log,
  },
} as const satisfies Routes;
