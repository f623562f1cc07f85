import { Inject } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { throttleTime } from 'rxjs';
import type { Server } from 'socket.io';
import { REDIS, type Redis } from '../redis';
import { SiteTime } from './site-time';
import { PULSE_MS } from './stalls';

/** Tells the other nodes of a stall at once: they time the answers to this node's steps. */
@WebSocketGateway()
export class DowntimeGateway implements OnGatewayInit {
  constructor(
    private readonly time: SiteTime,
    @Inject(REDIS) private readonly redis: Redis | null,
  ) {}

  afterInit(server: Server): void {
    if (!this.redis) return;
    server.on('downtime', (downtime: number) => this.time.follow(downtime));
    this.time.stalled
      .pipe(throttleTime(PULSE_MS, undefined, { trailing: true }))
      .subscribe((downtime) => server.serverSideEmit('downtime', downtime));
  }
}
