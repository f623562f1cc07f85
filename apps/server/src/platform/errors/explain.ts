import { HttpException, Logger } from '@nestjs/common';
import { invalid, limits, notFound, Refused, tooLarge } from '@turnstone/contracts';

const logger = new Logger('Problems');

/** What to tell a sender about an error. A fault of ours is logged, and its details stay here. */
export function explain(error: unknown): Refused {
  if (error instanceof Refused) return error;

  const status = statusOf(error);
  if (status === 404) return notFound('not-found', 'there is no such route');
  if (status === 413) {
    return tooLarge('too-large', `a request has at most ${limits.messageBytes} bytes`);
  }
  if (status < 500 && error instanceof Error) return invalid('invalid-request', error.message);

  logger.error(error);
  return new Refused(500, { code: 'internal-error', message: 'the server made a mistake' });
}

/** Reports the failure of work that nobody waits for. The database reports its own. */
export function logFailure(error: unknown): void {
  explain(error);
}

/** Nest and Express mark the errors that are the sender's with a status. */
function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  const marked = error instanceof Error && 'status' in error && typeof error.status === 'number';
  return marked ? Number(error.status) : 500;
}
