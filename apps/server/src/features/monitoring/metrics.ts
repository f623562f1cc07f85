import { Inject, Injectable, Logger } from '@nestjs/common';
import { WebSocketGateway, WebSocketServer } from '@nestjs/websockets';
import express, { type Router } from 'express';
import { whenAnswered } from '../../platform/logs';
import { REDIS, type Redis } from '../../platform/redis';
import { isSameSecret } from '../../platform/secrets';
import { SETTINGS, type Settings } from '../../platform/settings';
import type { SiteServer } from '../../platform/sockets';
import { BotPool, TableHooks, TableStore } from '../../tables';

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** What an operator can see of one node. It costs nothing unless they ask for it in the settings. */
@Injectable()
@WebSocketGateway()
export class Metrics {
  @WebSocketServer() private readonly server!: SiteServer;

  constructor(
    private readonly tables: TableStore,
    private readonly bots: BotPool,
    private readonly hooks: TableHooks,
    @Inject(REDIS) private readonly redis: Redis | null,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Goes before all other handlers. */
  async router(): Promise<Router> {
    const { METRICS_TOKEN, LOG_LEVEL } = this.settings;
    const router = express.Router();
    const requests = new Logger('Requests');
    if (LOG_LEVEL === 'info') router.use(whenAnswered((answered) => requests.log(answered)));
    if (METRICS_TOKEN) await this.collect(router, METRICS_TOKEN);
    return router;
  }

  private async collect(router: Router, token: string): Promise<void> {
    const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } =
      await import('prom-client');
    const register = new Registry();
    collectDefaultMetrics({ register });

    const gauge = (name: string, help: string, value: () => number) =>
      new Gauge({
        name: `turnstone_${name}`,
        help,
        registers: [register],
        collect() {
          this.set(value());
        },
      });
    gauge('sockets', 'Open sockets', () => this.server.sockets.sockets.size);
    gauge('tables_in_memory', 'Tables in the cache', () => this.tables.inMemory);
    gauge('bot_queue', 'Bots’ moves and hints that are being thought about', () => this.bots.queue);
    const { redis } = this;
    if (redis) {
      gauge('redis_up', '1 while Redis answers', () => Number(redis.isUp));
      new Counter({
        name: 'turnstone_redis_messages_total',
        help: 'Broadcasts read from Redis',
        labelNames: ['to'],
        registers: [register],
        collect() {
          this.reset();
          for (const [to, count] of Object.entries(redis.messagesRead)) this.inc({ to }, count);
        },
      });
    }

    const histogram = (name: string, help: string, labelNames: string[]) =>
      new Histogram({
        name: `turnstone_${name}`,
        help,
        labelNames,
        buckets: SECONDS,
        registers: [register],
      });
    const steps = histogram('step_seconds', 'From a step’s arrival to its commit', [
      'game',
      'type',
    ]);
    this.hooks.steps.subscribe(({ table, change, tookMs }) =>
      steps.observe({ game: table.game.id, type: change.deed.type }, tookMs / 1000),
    );
    const requests = histogram('request_seconds', 'HTTP requests', ['method', 'route', 'status']);
    router.use(whenAnswered(({ ms, ...labels }) => requests.observe(labels, ms / 1000)));

    // Without the token, this is a route that does not exist.
    router.get('/api/metrics', async ({ headers }, response, next) => {
      if (!isSameSecret(headers.authorization ?? '', `Bearer ${token}`)) {
        next();
        return;
      }
      response
        .set('Cache-Control', 'no-store')
        .type(register.contentType)
        .send(await register.metrics());
    });
  }
}
