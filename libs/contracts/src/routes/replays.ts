import { ViewerQuery } from '../play';
import { ExportQuery, GameRecord, Moment, NewBranch } from '../replays';
import { TableRef } from '../tables';
import type { Routes } from './route';

export const replayRoutes = {
  'GET /api/tables/:id/moments/:seq': {
    summary: 'A game after one of its steps, as a spectator saw it or, with `seat`, as you did',
    query: ViewerQuery,
    access: 'visitor',
    reply: Moment,
  },
  'GET /api/tables/:id/export': {
    summary: 'A finished game as one file, with all that was hidden and the table’s secret',
    access: 'visitor',
    query: ExportQuery,
    reply: GameRecord,
    download: true,
  },
  'POST /api/tables/:id/branches': {
    summary: 'Play on from a step of a finished game, at a private and unrated table',
    access: 'player',
    body: NewBranch,
    status: 201,
    reply: TableRef,
  },
} as const satisfies Routes;
