import { z } from 'zod';
import { Id } from '../accounts';
import { EventId } from '../events';
import { Numeral } from '../play';
import { TableId } from '../tables';
import { accountRoutes } from './accounts';
import { adminRoutes } from './admin';
import { botRoutes } from './bots';
import { chatRoutes } from './chat';
import { emailRoutes } from './email';
import { eventRoutes } from './events';
import { lobbyRoutes } from './lobby';
import { memberRoutes } from './members';
import { notificationRoutes } from './notifications';
import { playRoutes } from './play';
import { ratingRoutes } from './ratings';
import { replayRoutes } from './replays';
import { siteRoutes } from './site';

/** The whole HTTP API. The server's routes, the client's types and the OpenAPI document come from here. */
export const routeGroups = {
  Site: siteRoutes,
  Accounts: accountRoutes,
  Lobby: lobbyRoutes,
  Play: playRoutes,
  Events: eventRoutes,
  Bots: botRoutes,
  Replays: replayRoutes,
  Ratings: ratingRoutes,
  Members: memberRoutes,
  Chat: chatRoutes,
  Notifications: notificationRoutes,
  Email: emailRoutes,
  Admin: adminRoutes,
};

type Groups = typeof routeGroups;
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export const routes = Object.assign({}, ...Object.values(routeGroups)) as AllOf<
  Groups[keyof Groups]
>;

export type RouteName = keyof typeof routes;

/** What each `:name` in a path stands for. */
export const pathParams = {
  id: TableId,
  game: z.string(),
  seat: Numeral,
  seq: Numeral,
  event: EventId,
  invite: Id,
  message: Id,
  player: Id,
  report: Id,
  token: Id,
};

type ParamsIn<Path> = Path extends `${string}:${infer Param}/${infer Rest}`
  ? Param | ParamsIn<Rest>
  : Path extends `${string}:${infer Param}`
    ? Param
    : never;

type Parsed<Name extends RouteName, Part extends string> =
  (typeof routes)[Name] extends Record<Part, infer Schema> ? z.output<Schema> : unknown;

/** What a handler is given: the path's parameters, the query and the body, parsed, in one object. */
export type RouteInput<Name extends RouteName> = {
  [Param in ParamsIn<Name>]: z.output<(typeof pathParams)[Param & keyof typeof pathParams]>;
} & Parsed<Name, 'query'> &
  Parsed<Name, 'body'>;

export type RequestBody<Name extends RouteName> = (typeof routes)[Name] extends { body: infer Body }
  ? z.input<Body>
  : never;

export type RouteReply<Name extends RouteName> = (typeof routes)[Name] extends {
  reply: infer Answer;
}
  ? z.output<Answer>
  : undefined;
