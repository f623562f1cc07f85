import { Inject } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayConnection, type OnGatewayInit } from '@nestjs/websockets';
import type { Pushes } from '@turnstone/contracts';
import type { DefaultEventsMap, Server } from 'socket.io';
import type { SiteSocket } from '../../accounts';
import { logFailure } from '../../platform/errors';
import { REDIS, type Redis } from '../../platform/redis';
import { ClubService } from './club.service';

interface BetweenNodes {
  club: () => void;
}

/** Keeps the other nodes and open pages up to date. A site by invitation has no visitors' sockets. */
@WebSocketGateway()
export class ClubGateway implements OnGatewayInit, OnGatewayConnection {
  constructor(
    private readonly club: ClubService,
    @Inject(REDIS) private readonly redis: Redis | null,
  ) {}

  afterInit(server: Server<DefaultEventsMap, Pushes, BetweenNodes>): void {
    // Each node tells its own sockets, so that they follow while Redis is away too.
    this.club.changed.subscribe((club) => server.local.emit('club:changed', club));
    if (!this.redis) return;
    this.club.stored.subscribe(() => server.serverSideEmit('club'));
    server.on('club', () => void this.club.catchUp().catch(logFailure));
  }

  /** A page may have missed a change while offline, or have seen only what visitors may see. */
  handleConnection(socket: SiteSocket): void {
    if (this.club.wasEverChanged) socket.emit('club:changed', this.club.seenBy('player'));
  }
}
