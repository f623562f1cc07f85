import 'reflect-metadata';
import { ConsoleLogger, type LoggerService, type NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { limits } from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';
import type { RequestHandler } from 'express';
import type { AddressInfo } from 'node:net';
import { AppModule } from './app.module';
import { Database } from './database/database';
import { securityHeaders } from './edge/security-headers';
import { SocketAdapter } from './edge/socket-adapter';
import { watchForStragglers } from './edge/stragglers';
import { CannotStart, type Settings } from './settings';
import { Games } from './site/games';
import { Clock } from './time/clock';

export interface ServerOptions {
  settings: Settings;
  games: readonly Game[];
  /** Serves whatever is not the API. */
  pages?: RequestHandler;
  developing?: boolean;
  clock?: Clock;
  logger?: LoggerService;
}

export interface RunningServer {
  app: NestExpressApplication;
  port: number;
  /** Finishes the moves that are under way, and then closes sockets and database. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, pages, developing = false, clock = new Clock() } = options;
  const database = await Database.open(settings, clock);
  const nest: Readonly<NestApplicationOptions> = {
    logger: options.logger ?? new ConsoleLogger({ logLevels: ['warn', 'error', 'fatal'] }),
    bodyParser: false,
    abortOnError: false,
  };
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.on({ settings, database, clock, games: new Games(options.games) }),
    nest,
  );
  const withoutStragglers = watchForStragglers(app.getHttpServer());
  const stop = async () => {
    await withoutStragglers(() => app.close());
    await database.close();
  };

  app.use(securityHeaders(settings, developing));
  if (pages) app.use(pages);
  // Scripts often forget the content type. Other sites are kept out by their origin, not by it.
  app.useBodyParser('json', { limit: limits.messageBytes, type: () => true });
  app.useWebSocketAdapter(new SocketAdapter(app, settings));

  try {
    await app.listen(settings.PORT, settings.HOST);
  } catch (error) {
    await stop();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new CannotStart(`Port ${settings.PORT} is in use. Choose another with PORT.`);
  }
  return { app, stop, port: (app.getHttpServer().address() as AddressInfo).port };
}
