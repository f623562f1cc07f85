import { WebSocketGateway, type OnGatewayConnection } from '@nestjs/websockets';
import type { SiteSocket } from '../../accounts';
import { OnlineService } from './online.service';

/** Counts each player's sockets. Nobody is told of one: pages ask who is online. */
@WebSocketGateway()
export class OnlineGateway implements OnGatewayConnection {
  constructor(private readonly online: OnlineService) {}

  handleConnection(socket: SiteSocket): void {
    const playerId = socket.data.caller?.user.id;
    if (!playerId || !socket.connected) return;
    this.online.arrive(playerId);
    socket.once('disconnect', (reason) =>
      // That is how the server ends the sockets of a session that is over.
      this.online.leave(playerId, { mayReturn: reason !== 'server namespace disconnect' }),
    );
  }
}
