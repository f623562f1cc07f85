import { Controller, Inject } from '@nestjs/common';
import type { RouteReply } from '@turnstone/contracts';
import { Route } from '../../platform/http';
import { REDIS, type Redis } from '../../platform/redis';
import { SiteTime } from '../../platform/site-time';
import { Referee } from '../../tables';

@Controller()
export class ProbesController {
  constructor(
    private readonly time: SiteTime,
    private readonly referee: Referee,
    @Inject(REDIS) private readonly redis: Redis | null,
  ) {}

  @Route('GET /api/health')
  async health(): Promise<{ status: 'ok' }> {
    await this.time.mustBeRunning();
    return { status: 'ok' };
  }

  /** Redis is not checked: its outage would fail all nodes at once, though they can take moves. */
  @Route('GET /api/ready')
  async ready(): Promise<RouteReply<'GET /api/ready'>> {
    this.referee.mustNotBeStopping();
    await this.time.mustBeRunning();
    return { status: 'ok', redis: this.redis ? (this.redis.isUp ? 'up' : 'away') : 'unused' };
  }
}
