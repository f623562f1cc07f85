import { z } from 'zod';
import { Seek, SeekState } from '../matches';
import {
  Commitment,
  NewBots,
  NewTable,
  TableList,
  TableListQuery,
  TableRef,
  WithCut,
} from '../tables';
import { deed, type Routes } from './route';

const seating = (summary: string) => ({ summary, signedIn: true, reply: TableRef }) as const;

export const lobbyRoutes = {
  'GET /api/tables': {
    summary: 'Public tables: open ones, then running ones, each newest first',
    query: TableListQuery,
    reply: TableList,
  },
  'GET /api/me/tables': {
    summary: 'The caller’s tables, with those that wait on them first',
    signedIn: true,
    reply: TableList.pick({ tables: true }),
  },
  'POST /api/me/commitment': {
    summary: 'The commitment of the next table that you create with a `cut`',
    signedIn: true,
    reply: z.object({ commitment: Commitment }),
  },
  'POST /api/tables': {
    ...seating('Create a table. Its game starts when no seat is open'),
    body: NewTable,
    status: 201,
  },
  'DELETE /api/tables/:id': deed('Close a table that has not started, as its host'),
  'POST /api/tables/:id/join': { ...seating('Take an open seat'), body: WithCut },
  'POST /api/tables/:id/leave': seating('Leave a table that has not started, or decline its seat'),
  'POST /api/tables/:id/bots': { ...seating('Seat bots, as the host'), body: NewBots },
  'DELETE /api/tables/:id/seats/:seat': deed('Open a seat again before the start, as the host'),
  'POST /api/tables/:id/start': seating('Start without the open seats, as the host'),
  'GET /api/tables/:id/again': seating('The id that the rematch has, or will have'),
  'POST /api/tables/:id/again': {
    ...seating('Ask for a rematch, or agree to it. Seats are kept for the same people'),
    body: WithCut,
  },
  'PUT /api/me/seek': {
    summary: 'Look for a quick match. Repeat it every few seconds until it gives a table',
    signedIn: true,
    body: Seek,
    reply: SeekState,
  },
  'DELETE /api/me/seek': deed('Stop looking for a quick match'),
} as const satisfies Routes;
