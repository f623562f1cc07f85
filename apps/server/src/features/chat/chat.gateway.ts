import {
  ConnectedSocket,
  MessageBody,
  SubscribeMessage,
  type OnGatewayInit,
} from '@nestjs/websockets';
import { Channel, limits, playersAt, tooMany, type Answer } from '@turnstone/contracts';
import { FeatureGateway, MaybePlayerId, playerRoom, type SiteSocket } from '../../accounts';
import { parsed } from '../../platform/errors';
import { ReadQueue } from '../../platform/limits';
import { anyoneIn, type SiteServer } from '../../platform/sockets';
import { TableHooks } from '../../tables';
import { ChatService } from './chat.service';

const roomOf = ({ tableId = '' }: Channel) => `chat:${tableId}`;

@FeatureGateway()
export class ChatGateway implements OnGatewayInit {
  constructor(
    private readonly chat: ChatService,
    private readonly tables: TableHooks,
    private readonly reads: ReadQueue,
  ) {}

  afterInit(server: SiteServer): void {
    this.chat.said.subscribe(({ message, keptFrom }) =>
      server.to(roomOf(message)).except(keptFrom.map(playerRoom)).emit('chat:message', message),
    );
    this.chat.changed.subscribe((channel) =>
      server.to(roomOf(channel)).emit('chat:changed', channel),
    );
    this.tables.steps.subscribe(({ table }) => {
      // The players may now read what the spectators said.
      if (table.position.result)
        anyoneIn(server, playersAt(table).map(playerRoom))?.emit('chat:changed', {
          tableId: table.id,
        });
    });
  }

  @SubscribeMessage('chat:watch')
  async watch(
    @ConnectedSocket() socket: SiteSocket,
    @MaybePlayerId() readerId: string | undefined,
    @MessageBody(parsed(Channel)) channel: Channel,
  ): Answer<'chat:watch'> {
    const others = [...socket.rooms].filter(
      (room) => room.startsWith('chat:') && room !== roomOf(channel),
    );
    if (others.length >= limits.tablesPerSocket) {
      throw tooMany(
        'too-many-tables',
        `a connection can follow at most ${others.length} chats`,
        10,
      );
    }
    await socket.join(roomOf(channel));
    const lane = `${socket.data.lane} chat`;
    return { ok: await this.reads.inTurn(lane, () => this.chat.read(channel, readerId)) };
  }

  @SubscribeMessage('chat:unwatch')
  async unwatch(
    @ConnectedSocket() socket: SiteSocket,
    @MessageBody(parsed(Channel)) channel: Channel,
  ): Answer<'chat:unwatch'> {
    await socket.leave(roomOf(channel));
    return { ok: null };
  }
}
