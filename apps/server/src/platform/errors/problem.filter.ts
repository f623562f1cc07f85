import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Reply } from '@turnstone/contracts';
import type { Response } from 'express';
import { explain } from './explain';

/** Answers every failed request and socket message with a `Problem`. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const { status, problem } = explain(error);

    if (host.getType() === 'ws') {
      const acknowledge = host.getArgByIndex<((reply: Reply<never>) => void) | undefined>(2);
      acknowledge?.({ problem });
      return;
    }

    const response = host.switchToHttp().getResponse<Response>();
    if (response.headersSent) {
      response.destroy();
      return;
    }
    const retryAfter = problem.params?.retryAfter;
    if (retryAfter) response.setHeader('Retry-After', retryAfter);
    response.status(status).json(problem);
  }
}
