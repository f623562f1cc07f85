import type { z } from 'zod';
import { accountRoutes } from './accounts';
import { adminRoutes } from './admin';
import { botRoutes } from './bots';
import { chatRoutes } from './chat';
import { lobbyRoutes } from './lobby';
import { notificationRoutes } from './notifications';
import { playRoutes } from './play';
import { ratingRoutes } from './ratings';
import { replayRoutes } from './replays';
import { siteRoutes } from './site';

/** The whole HTTP API. The client's types and the OpenAPI document both come from here. */
export const routeGroups = {
  Site: siteRoutes,
  Accounts: accountRoutes,
  Lobby: lobbyRoutes,
  Play: playRoutes,
  Bots: botRoutes,
  Replays: replayRoutes,
  Ratings: ratingRoutes,
  Chat: chatRoutes,
  Notifications: notificationRoutes,
  Admin: adminRoutes,
};

export const routes = {
  ...siteRoutes,
  ...accountRoutes,
  ...lobbyRoutes,
  ...playRoutes,
  ...botRoutes,
  ...replayRoutes,
  ...ratingRoutes,
  ...chatRoutes,
  ...notificationRoutes,
  ...adminRoutes,
};

export type RouteName = keyof typeof routes;

export type RequestBody<Name extends RouteName> = (typeof routes)[Name] extends { body: infer Body }
  ? z.input<Body>
  : never;

export type RouteReply<Name extends RouteName> = (typeof routes)[Name] extends {
  reply: infer Answer;
}
  ? z.output<Answer>
  : undefined;
