import { z } from 'zod';
import { Seek, SeekState } from '../matches';
import {
  OwnTables,
  Commitment,
  Joining,
  NewBots,
  NewTable,
  SeatSwap,
  TableList,
  TableListQuery,
  TableRef,
  WithCut,
} from '../tables';
import type { Routes } from './route';

export const lobbyRoutes = {
  'GET /api/tables': {
    summary: 'Public tables: open ones, then running ones, each newest first',
    access: 'visitor',
    query: TableListQuery,
    reply: TableList,
  },
  'GET /api/me/tables': {
    summary: 'The caller’s tables, with those that wait on them first, the most urgent at the top',
    access: 'player',
    reply: OwnTables,
  },
  'POST /api/me/commitment': {
    summary: 'The commitment of the next table that you create with a `cut`',
    access: 'player',
    reply: z.object({ commitment: Commitment }),
  },
  'POST /api/tables': {
    summary: 'Create a table. Its game starts when no seat is open',
    access: 'player',
    reply: TableRef,
    body: NewTable,
    status: 201,
  },
  'DELETE /api/tables/:id': {
    summary: 'Close a table that has not started, as its host',
    access: 'player',
    status: 204,
  },
  'POST /api/tables/:id/join': {
    summary: 'Take an open seat, or move to one',
    access: 'player',
    reply: TableRef,
    body: Joining,
  },
  'POST /api/tables/:id/leave': {
    summary: 'Leave a table that has not started, or decline its seat',
    access: 'player',
    reply: TableRef,
  },
  'POST /api/tables/:id/bots': {
    summary: 'Seat bots, as the host',
    access: 'player',
    reply: TableRef,
    body: NewBots,
  },
  'DELETE /api/tables/:id/seats/:seat': {
    summary: 'Open a seat again before the start, as the host',
    access: 'player',
    status: 204,
  },
  'POST /api/tables/:id/swap': {
    summary: 'Swap two seats before the start, as the host',
    access: 'player',
    reply: TableRef,
    body: SeatSwap,
  },
  'POST /api/tables/:id/shuffle': {
    summary: 'Shuffle the seats, open ones too, before the start, as the host',
    access: 'player',
    reply: TableRef,
  },
  'POST /api/tables/:id/start': {
    summary: 'Start without the open seats, as the host',
    access: 'player',
    reply: TableRef,
  },
  'GET /api/tables/:id/again': {
    summary: 'The id that the rematch has, or will have',
    access: 'player',
    reply: TableRef,
  },
  'POST /api/tables/:id/again': {
    summary: 'Ask for a rematch, or agree to it. Seats are kept for the same people',
    access: 'player',
    reply: TableRef,
    body: WithCut,
  },
  'PUT /api/me/seek': {
    summary: 'Look for a quick match. Repeat it every few seconds until it gives a table',
    access: 'person',
    body: Seek,
    reply: SeekState,
  },
  'DELETE /api/me/seek': {
    summary: 'Stop looking for a quick match',
    access: 'person',
    status: 204,
  },
} as const satisfies Routes;
