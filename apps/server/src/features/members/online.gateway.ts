import { WebSocketGateway, type OnGatewayConnection } from '@nestjs/websockets';
import type { SiteSocket } from '../../accounts';
import { OnlineService } from './online.service';

/** Counts each player's sockets. Nothing is pushed: pages ask who is online. */
@WebSocketGateway()
export class OnlineGateway implements OnGatewayConnection {
  constructor(private readonly online: OnlineService) {}

  handleConnection(socket: SiteSocket): void {
    const playerId = socket.data.caller?.user.id;
    if (!playerId || !socket.connected) return;
    this.online.arrive(playerId);
    socket.once('disconnect', (reason) =>
      // The server itself disconnects only a session that is over, which need not linger.
      this.online.leave(playerId, { mayReturn: reason !== 'server namespace disconnect' }),
    );
  }
}
