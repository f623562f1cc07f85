import {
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
  'GET /api/tables/:id/log': {
    summary: 'The events that the caller may know',
    access: 'visitor',
    query: LogQuery,
    reply: Log,
  },
} as const satisfies Routes;
