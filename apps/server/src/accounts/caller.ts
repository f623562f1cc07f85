import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { User } from '@turnstone/contracts';
import type { Response } from 'express';
import type { SiteSocket, Visitor } from '../edge/sockets';
import { unauthorized } from '../problems/refused';

/** Someone who is signed in. */
export interface Caller {
  user: User;
  sessionId: string;
  token: string;
}

function visitorOf(context: ExecutionContext): Visitor {
  return context.getType() === 'ws'
    ? context.switchToWs().getClient<SiteSocket>().data
    : context.switchToHttp().getResponse<Response<unknown, Visitor>>().locals;
}

export function mustBeSignedIn({ caller }: Visitor): Caller {
  if (!caller) throw unauthorized('not-signed-in', 'sign in, or play as a guest, first');
  return caller;
}

/** Whoever sent the request or the message. */
export const Sender = createParamDecorator((_, context) => visitorOf(context));

/** The sender's player id. Anyone who is not signed in is refused. */
export const PlayerId = createParamDecorator(
  (_, context) => mustBeSignedIn(visitorOf(context)).user.id,
);

/** The sender's player id, if they are signed in. */
export const MaybePlayerId = createParamDecorator(
  (_, context) => visitorOf(context).caller?.user.id,
);
