import { ConsoleLogger, type LogLevel } from '@nestjs/common';
import type { RequestHandler } from 'express';
import { format } from 'node:util';
import type { Settings } from '../settings';

/** These list every module and route at each start. */
const CHATTY = /^(Nest\w+|InstanceLoader|Routes?r?\w+|WebSocketsController)$/;

/** Text for people, or one JSON object a line for a log collector. */
export class SiteLogger extends ConsoleLogger {
  constructor({ LOG_FORMAT, LOG_LEVEL }: Settings) {
    const logLevels: LogLevel[] =
      LOG_LEVEL === 'info' ? ['log', 'warn', 'error', 'fatal'] : ['warn', 'error', 'fatal'];
    super({ logLevels, json: LOG_FORMAT === 'json' });
  }

  override log(message: unknown, ...rest: unknown[]): void {
    const context = rest.at(-1);
    if (typeof context !== 'string' || !CHATTY.test(context)) super.log(message, ...rest);
  }
}

/** Turns what Next and other libraries print to the console into JSON too. */
export function takeConsoleOver(): void {
  const logger = new ConsoleLogger({ json: true });
  for (const level of ['log', 'warn', 'error'] as const) {
    console[level] = (...parts: unknown[]) => logger[level](format(...parts));
  }
}

export interface Answered {
  method: string;
  /** The route's pattern, and never the path, which could hold a private table's id. */
  route: string;
  status: number;
  ms: number;
}

export function whenAnswered(note: (answered: Answered) => void): RequestHandler {
  return (request, response, next) => {
    const started = performance.now();
    response.on('finish', () => {
      const route = (request.route as { path: string } | undefined)?.path ?? 'other';
      const ms = Math.round((performance.now() - started) * 10) / 10;
      note({ method: request.method, route, status: response.statusCode, ms });
    });
    next();
  };
}
