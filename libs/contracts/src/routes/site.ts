import { z } from 'zod';
import { OperatorOrder } from '../admin';
import { Club } from '../club';
import { GameList } from '../tables';
import type { Routes } from './route';

export const siteRoutes = {
  'GET /api/health': {
    summary: 'Answers 200 once the server can take moves',
    access: 'anyone',
    reply: z.object({ status: z.literal('ok') }),
  },
  'GET /api/ready': {
    summary: 'Like the health, but it fails too while this node is stopping',
    access: 'anyone',
    reply: z.object({ status: z.literal('ok'), redis: z.enum(['up', 'away', 'unused']) }),
  },
  'GET /api/openapi.json': { summary: 'This document', access: 'anyone', reply: z.looseObject({}) },
  'GET /api/address': {
    summary: 'Where other devices reach the site, for a caller who opened it as localhost',
    access: 'anyone',
    reply: z.object({ address: z.string().nullable() }),
  },
  'GET /api/games': { summary: 'The games that can be played', access: 'anyone', reply: GameList },
  'GET /api/club': {
    summary: 'The club. A visitor to a site by invitation gets no welcome and no notice',
    access: 'anyone',
    reply: Club,
  },
  'GET /api/club/logo': {
    summary: 'The club’s logo',
    access: 'anyone',
    query: z.object({ v: z.string().optional().describe('As in the club’s `logo.url`') }),
    download: true,
  },
  'GET /api/backup': {
    summary: 'All data, for `npm run backup`, which sends the secret in DATA_DIR/operator.json',
    access: 'anyone',
    download: true,
  },
  'POST /api/operator': {
    summary: 'Carries out `npm run admin`, which sends the same secret',
    access: 'anyone',
    body: OperatorOrder,
    reply: z.object({ outcome: z.string() }),
  },
} as const satisfies Routes;
