import type { Problem, ProblemCode } from './problem';

/** Ends a request with a reason for its sender. Nothing has changed. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(problem.message, options);
  }
}

const withStatus =
  (status: number) => (code: ProblemCode, message: string, params?: Problem['params']) =>
    new Refused(status, { code, message, ...(params && { params }) });

export const invalid = withStatus(400);
export const unauthorized = withStatus(401);
export const forbidden = withStatus(403);
export const notFound = withStatus(404);
export const conflict = withStatus(409);
export const tooLarge = withStatus(413);

export const notSignedIn = () =>
  unauthorized('not-signed-in', 'sign in, or play as a guest, first');
export const notSeated = () => forbidden('not-seated', 'you have no seat at this table');

export const noSuchTable = () =>
  notFound('no-such-table', 'there is no such table, or it was closed');
export const noSuchPlayer = () => notFound('no-such-player', 'there is no such player');
export const noSuchThing = (what: string) => notFound('no-such-thing', `there is no such ${what}`);
export const notFinished = () => conflict('table-not-finished', 'the game is not over');

export function limitReached(what: string, most: number): Refused {
  return conflict('limit-reached', `you can have at most ${most} ${what}`, { most });
}

export function tooMany(code: ProblemCode, message: string, retryAfter: number): Refused {
  return withStatus(429)(code, message, { retryAfter });
}

export function unavailable(why: string, cause?: unknown): Refused {
  return new Refused(503, { code: 'unavailable', message: `${why}: try again soon` }, { cause });
}
