import 'reflect-metadata';
import { Logger, type LoggerService, type NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { limits } from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { config as rxjs } from 'rxjs';
import { PasswordHasher } from './accounts';
import { AppModule } from './app.module';
import { Dumper } from './features/backup';
import { Pairer } from './features/events';
import { Metrics } from './features/monitoring';
import { isUnsubscribing } from './features/notifications';
import { PageFactsMiddleware } from './features/page-facts';
import type { Pages } from './features/pages';
import { missingRow } from './missing-row';
import { Clock } from './platform/clock';
import { Database, type NewBackend } from './platform/database';
import { BackendThread } from './platform/database/embedded';
import { logFailure } from './platform/errors';
import { apiBrowser, isUpload, securityHeaders, watchForStragglers } from './platform/http';
import { SiteLogger } from './platform/logs';
import { Redis } from './platform/redis';
import { hashOf } from './platform/secrets';
import { CannotStart, type Settings } from './platform/settings';
import { SocketAdapter } from './platform/sockets';
import { Games, Workers } from './tables';

/** Connections that may wait to be accepted. A busy node takes one at a time, and 511 is soon reached. */
const BACKLOG = 4096;

export interface ServerOptions {
  settings: Settings;
  games: readonly Game[];
  /** Serves whatever is not the API. */
  pages?: Pages;
  developing?: boolean;
  clock?: Clock;
  /** Where bots think: in threads that know the catalog's games, unless given. */
  workers?: Workers;
  pairer?: Pairer;
  hasher?: PasswordHasher;
  /** Where the embedded database runs: in a thread of its own, unless given. */
  newBackend?: NewBackend;
  /** Where backups are taken: in a child process, unless given. */
  dumper?: Dumper;
  logger?: LoggerService;
}

export interface RunningServer {
  app: NestExpressApplication;
  port: number;
  /** Finishes the moves that are under way, and then closes sockets and database. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    settings,
    pages,
    developing = false,
    clock = new Clock(),
    pairer = new Pairer(),
    hasher = new PasswordHasher(),
    newBackend = () => new BackendThread(),
    dumper = new Dumper(settings),
  } = options;
  const { workers = new Workers(settings.BOT_THREADS), logger = new SiteLogger(settings) } =
    options;
  // As text, the database's first steps are shown whatever the level: they can take a while.
  if (settings.LOG_FORMAT === 'json') Logger.overrideLogger(logger);
  // Otherwise a listener that throws would end the process.
  rxjs.onUnhandledError = logFailure;
  const database = await Database.open(settings, clock, missingRow, newBackend);
  const redis = await connectToRedis(settings, database);
  const nest: Readonly<NestApplicationOptions> = {
    logger,
    bodyParser: false,
    abortOnError: false,
  };
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.on({
      settings,
      database,
      clock,
      workers,
      pairer,
      hasher,
      dumper,
      redis,
      games: new Games(options.games),
    }),
    nest,
  );
  const withoutStragglers = watchForStragglers(app.getHttpServer());
  const stop = async () => {
    await withoutStragglers(() => app.close());
    redis?.close();
    await Promise.all([workers.close(), pairer.close(), hasher.close()]);
    await database.close();
  };

  app.use(await app.get(Metrics).router());
  app.use(securityHeaders(settings, developing));
  const pageFacts = app.get(PageFactsMiddleware);
  if (pages?.shortcuts) app.use(pages.shortcuts);
  if (pages) app.use(pageFacts.use.bind(pageFacts), pages.render);
  app.use('/api/docs', apiBrowser());
  // Scripts often forget the content type. Other sites are kept out by their origin, not by it.
  // Only a mail program that unsubscribes sends a form, and it needs no reading.
  const isJson = (request: IncomingMessage) => !isUnsubscribing(request) && !isUpload(request);
  app.useBodyParser('json', { limit: limits.messageBytes, type: isJson });
  app.useWebSocketAdapter(new SocketAdapter(app, settings, redis));

  try {
    await app.init();
    const address = { port: settings.PORT, host: settings.HOST, backlog: BACKLOG };
    await once(app.getHttpServer().listen(address), 'listening');
    await pages?.ready;
  } catch (error) {
    await stop();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new CannotStart(`Port ${settings.PORT} is in use. Choose another with PORT.`);
  }
  return { app, stop, port: (app.getHttpServer().address() as AddressInfo).port };
}

async function connectToRedis({ REDIS_URL }: Settings, database: Database): Promise<Redis | null> {
  if (!REDIS_URL) return null;
  try {
    return await Redis.connect(
      REDIS_URL,
      `turnstone-${hashOf(await database.secret('site')).slice(0, 8)}`,
    );
  } catch (error) {
    await database.close();
    throw error;
  }
}
