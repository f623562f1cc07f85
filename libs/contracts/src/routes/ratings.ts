import { PageQuery } from '../paging';
import { History, Leaderboard, Profile, RatingChanges } from '../ratings';
import type { Routes } from './route';

export const ratingRoutes = {
  'GET /api/players/:player': {
    summary: 'A player’s results and ratings',
    access: 'visitor',
    reply: Profile,
  },
  'GET /api/players/:player/games': {
    summary: 'A player’s finished games, latest first. Only they see their private ones',
    access: 'visitor',
    query: PageQuery,
    reply: History,
  },
  'GET /api/leaderboards/:game': {
    summary: 'The best established players of a game, and then provisional ones',
    access: 'visitor',
    query: PageQuery,
    reply: Leaderboard,
  },
  'GET /api/tables/:id/ratings': {
    summary: 'What a finished game did to its players’ ratings',
    access: 'visitor',
    reply: RatingChanges,
  },
} as const satisfies Routes;
