import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { notSignedIn, type Link, type Pushes, type User } from '@turnstone/contracts';
import type { Response } from 'express';
import type { DefaultEventsMap, Socket } from 'socket.io';

/** Someone who is signed in. */
export interface Caller {
  user: User;
  /** For a bot account, its token's id. */
  sessionId: string;
  token: string;
}

/** Settled once, in the handshake, so that no message needs a session looked up. */
export interface Visitor {
  caller: Caller | undefined;
  address: string;
  /** The queue that their reads wait in: see `ReadQueue`. */
  lane: string;
  link: Link;
}

export type SiteSocket = Socket<DefaultEventsMap, Pushes, DefaultEventsMap, Visitor>;

/** All sockets of one player. */
export const playerRoom = (playerId: string) => `player:${playerId}`;

export function visitorOf(context: ExecutionContext): Visitor {
  return context.getType() === 'ws'
    ? context.switchToWs().getClient<SiteSocket>().data
    : context.switchToHttp().getResponse<Response<unknown, Visitor>>().locals;
}

export function mustBeSignedIn({ caller }: Visitor): Caller {
  if (!caller) throw notSignedIn();
  return caller;
}

/** The sender's `Caller`. A guard has checked that there is one. */
export const Authenticated = createParamDecorator((_, context) =>
  mustBeSignedIn(visitorOf(context)),
);

/** The sender's `User`. */
export const Player = createParamDecorator((_, context) => mustBeSignedIn(visitorOf(context)).user);

/** Whoever sent the request or the message. */
export const Sender = createParamDecorator((_, context) => visitorOf(context));

/** The sender's player id. */
export const PlayerId = createParamDecorator(
  (_, context) => mustBeSignedIn(visitorOf(context)).user.id,
);

/** The sender's player id, if they are signed in. */
export const MaybePlayerId = createParamDecorator(
  (_, context) => visitorOf(context).caller?.user.id,
);

/** The sender's link, as it stands when their message is taken up. */
export const Arrival = createParamDecorator((_, context): Link => ({ ...visitorOf(context).link }));
