import { Inject } from '@nestjs/common';
import { WebSocketGateway, type OnGatewayConnection, type OnGatewayInit } from '@nestjs/websockets';
import { limits } from '@turnstone/contracts';
import { AccountNews } from '../accounts/account-news';
import { mustBeSignedIn } from '../accounts/caller';
import { Callers } from '../accounts/callers';
import { REDIS, type Redis } from '../nodes/redis';
import { explain } from '../problems/explain';
import { tooMany } from '../problems/refused';
import { SETTINGS, type Settings } from '../settings';
import { SiteTime } from '../time/site-time';
import { measureLink, type Link } from './link';
import { addressOf } from './origin';
import { broadcastDirectly, dropIfNotReading } from './outflow';
import { ReadQueue } from './read-queue';
import { playerRoom, type SiteServer, type SiteSocket } from './sockets';

const sessionRoom = (sessionId: string) => `session:${sessionId}`;

/** Lets sockets in, and shows them out. */
@WebSocketGateway()
export class DoorGateway implements OnGatewayInit, OnGatewayConnection {
  private readonly links = new WeakMap<SiteSocket['conn'], Link>();

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly callers: Callers,
    @Inject(REDIS) private readonly redis: Redis | null,
    private readonly news: AccountNews,
    private readonly reads: ReadQueue,
    private readonly time: SiteTime,
  ) {}

  afterInit(server: SiteServer): void {
    server.engine.on('connection', (connection: SiteSocket['conn']) => this.linkOf(connection));
    server.use((socket, next) => {
      this.admit(socket).then(
        () => next(),
        (error: unknown) => {
          const { problem } = explain(error);
          next(Object.assign(new Error(problem.message), { data: problem }));
        },
      );
    });
    this.news.sessionEnded.subscribe(({ id, reason }) => {
      const sockets = server.in(sessionRoom(id));
      sockets.emit('session:ended', { reason });
      // Even to this node, the other would go by way of Redis, which may be away.
      sockets.local.disconnectSockets(true);
      if (this.redis) sockets.disconnectSockets(true);
    });
    this.news.deleted.subscribe((playerId) => server.emit('player:gone', { playerId }));
    // Whatever was missed, a ban included: each page comes in afresh, and asks for all that it shows.
    this.redis?.recovered.subscribe(() =>
      server.sockets.sockets.forEach(({ conn }) => conn.close()),
    );
  }

  handleConnection(socket: SiteSocket): void {
    broadcastDirectly(socket);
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
      typeof token === 'string' ? { authorization: `Bearer ${token}` } : headers,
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
