import { Inject } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayConnection, type OnGatewayInit } from '@nestjs/websockets';
import { limits, tooMany, type Link } from '@turnstone/contracts';
import { explain } from '../platform/errors';
import { addressOf } from '../platform/http';
import { ReadQueue } from '../platform/limits';
import { REDIS, type Redis } from '../platform/redis';
import { SETTINGS, type Settings } from '../platform/settings';
import { SiteTime } from '../platform/site-time';
import { dropIfNotReading, measureLink, type SiteServer } from '../platform/sockets';
import { AccountEvents } from './account-events';
import { mustBeSignedIn, playerRoom, type SiteSocket } from './caller';
import { Callers } from './callers';
import { credentialsIn } from './credentials';

const sessionRoom = (sessionId: string) => `session:${sessionId}`;

/** Authenticates each socket as it connects, and closes it when its session ends. */
@WebSocketGateway()
export class SocketAuthGateway implements OnGatewayInit, OnGatewayConnection {
  private readonly links = new WeakMap<SiteSocket['conn'], Link>();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly callers: Callers,
    @Inject(REDIS) private readonly redis: Redis | null,
    private readonly events: AccountEvents,
    private readonly reads: ReadQueue,
    private readonly time: SiteTime,
  ) {}

  afterInit(server: SiteServer): void {
    server.engine.on('connection', (connection: SiteSocket['conn']) => this.linkOf(connection));
    server.use((socket: SiteSocket, next) => {
      this.admit(socket).then(
        () => next(),
        (error: unknown) => {
          const { problem } = explain(error);
          next(Object.assign(new Error(problem.message), { data: problem }));
        },
      );
    });
    this.events.sessionEnded.subscribe(({ id, reason }) => {
      const sockets = server.in(sessionRoom(id));
      sockets.emit('session:ended', { reason });
      sockets.disconnectSockets(true);
    });
    this.events.deleted.subscribe((playerId) => server.emit('player:gone', { playerId }));
    // Any broadcast may have been missed, a ban included, so every page must reconnect and resync.
    this.redis?.recovered.subscribe(() =>
      server.sockets.sockets.forEach(({ conn }) => conn.close()),
    );
  }

  handleConnection(socket: SiteSocket): void {
    dropIfNotReading(socket);
  }

  private linkOf(connection: SiteSocket['conn']): Link {
    const link = this.links.get(connection) ?? measureLink(connection, this.time);
    this.links.set(connection, link);
    return link;
  }

  private async admit(socket: SiteSocket): Promise<void> {
    const { headers, auth } = socket.handshake;
    const token: unknown = auth.token;
    const address = addressOf(socket.request, this.settings);
    const caller = await this.callers.admit(
      typeof token === 'string' ? { token: token.trim() } : credentialsIn(headers),
      address,
    );
    const lane = this.reads.laneFor(caller?.user.id, address);
    socket.data = { caller, address, lane, link: this.linkOf(socket.conn) };
    if (this.settings.INVITE_ONLY) mustBeSignedIn(socket.data);

    const room = caller ? playerRoom(caller.user.id) : `address:${address}`;
    const most = caller
      ? limits.sockets
      : limits.visitorSockets * this.settings.ADDRESS_LIMIT_SCALE;
    if ((socket.nsp.adapter.rooms.get(room)?.size ?? 0) >= most) {
      throw tooMany('too-many-sockets', `at most ${most} connections can be open at once`, 10);
    }
    await socket.join(caller ? [room, sessionRoom(caller.sessionId)] : room);
  }
}
