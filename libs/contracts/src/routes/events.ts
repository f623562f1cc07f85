import { z } from 'zod';
import {
  ClubEvent,
  Correction,
  Entry,
  EventChange,
  EventList,
  EventListQuery,
  NewEvent,
  NextRound,
  OwnEvents,
  PlayerEvents,
  Succession,
} from '../events';
import { PageQuery } from '../paging';
import type { Routes } from './route';

export const eventRoutes = {
  'GET /api/events': {
    summary: 'The events that are to come or running, or those that are over. Latest first',
    access: 'visitor',
    query: EventListQuery,
    reply: EventList,
  },
  'POST /api/events': {
    summary: 'Creates an event, with you as its organiser',
    access: 'registered',
    body: NewEvent,
    status: 201,
    reply: z.object({ id: z.string() }),
  },
  'GET /api/events/:event': {
    summary: 'An event, with its rounds and standings',
    access: 'visitor',
    reply: ClubEvent,
  },
  'GET /api/events/:event/standings.csv': {
    summary: 'Its standings, for a spreadsheet',
    access: 'visitor',
    download: true,
  },
  'GET /api/events/:event/calendar.ics': {
    summary: 'Its rounds and deadlines, for a calendar',
    access: 'visitor',
    download: true,
  },
  'POST /api/events/:event/join': {
    summary: 'Joins it, comes back to it, or names another partner',
    access: 'player',
    body: Entry,
    reply: ClubEvent,
  },
  'POST /api/events/:event/leave': {
    summary: 'Leaves it. A game that you are playing goes on',
    access: 'player',
    reply: ClubEvent,
  },
  'POST /api/events/:event/rounds': {
    summary: 'The organiser starts the next round',
    access: 'player',
    body: NextRound,
    reply: ClubEvent,
  },
  'POST /api/events/:event/end-round': {
    summary: 'The organiser stops the games that still run, which are placed by their scores',
    access: 'registered',
    body: NextRound,
    reply: ClubEvent,
  },
  'POST /api/events/:event/finish': {
    summary: 'The organiser ends it, with the standings as they are',
    access: 'registered',
    reply: ClubEvent,
  },
  'PUT /api/events/:event': {
    summary: 'The organiser changes the fields that are given',
    access: 'registered',
    body: EventChange,
    reply: ClubEvent,
  },
  'DELETE /api/events/:event': {
    summary: 'The organiser calls off an event that has not started',
    access: 'registered',
    status: 204,
  },
  'DELETE /api/events/:event/players/:player': {
    summary: 'The organiser removes a player, who resigns their game unless it is rated',
    access: 'registered',
    reply: ClubEvent,
  },
  'POST /api/events/:event/players/:player': {
    summary: 'The organiser lets a player back in who was removed, or absent',
    access: 'registered',
    reply: ClubEvent,
  },
  'PUT /api/events/:event/players/:player': {
    summary: 'The organiser gives a player’s place and points to another, as after a dead phone',
    access: 'registered',
    body: Succession,
    reply: ClubEvent,
  },
  'PUT /api/events/:event/results/:id': {
    summary: 'The organiser sets the places at a table, and stops its game if that still runs',
    access: 'registered',
    body: Correction,
    reply: ClubEvent,
  },
  'GET /api/me/events': {
    summary: 'The unfinished events that you play in, each with your table',
    access: 'player',
    reply: OwnEvents,
  },
  'GET /api/players/:player/events': {
    summary: 'The events that a player has joined, latest first',
    access: 'visitor',
    query: PageQuery,
    reply: PlayerEvents,
  },
} as const satisfies Routes;
