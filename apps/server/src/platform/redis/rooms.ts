import { createShardedAdapter } from '@socket.io/redis-adapter';
import { unavailable } from '@turnstone/contracts';
import type { Namespace } from 'socket.io';
import type { Commands, Subscriber } from './clients';

/** What the adapter of a site of several nodes can do besides. */
export interface SharedRooms {
  /** Those of `rooms` that have a socket on any node. It fails while Redis is away. */
  occupiedAmong(rooms: string[]): Promise<string[]>;
}

/** socket.io's sharded adapter: each room has a channel, which a node reads while it has a socket there. */
export function shardedAdapter(commands: Commands, subscriber: Subscriber, channelPrefix: string) {
  const create = createShardedAdapter(commands, subscriber, { channelPrefix });

  // socket.io calls this with `new`.
  return function (namespace: Namespace) {
    const adapter = create(namespace);
    const addAll = adapter.addAll.bind(adapter);
    const channelOf = (room: string) => `${channelPrefix}#${namespace.name}#${room}#`;

    return Object.assign(adapter, {
      /** `socket.join` returns this, so whatever is published after it has resolved is heard. */
      async addAll(socketId: string, rooms: Set<string>): Promise<void> {
        await addAll(socketId, rooms);
        await subscriber.subscribed;
      },

      /** Redis counts each channel's readers, whereas `fetchSockets` would ask every node. */
      async occupiedAmong(rooms: string[]): Promise<string[]> {
        const channelsAndCounts = await commands
          .call('PUBSUB', ['SHARDNUMSUB', ...rooms.map(channelOf)])
          .catch((error: unknown) => {
            throw unavailable('Redis is away', error);
          });
        return rooms.filter((_, index) => (channelsAndCounts as unknown[])[2 * index + 1] !== 0);
      },
    });
  };
}
