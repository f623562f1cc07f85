import type { Channel, ChatMessage, ChatPage } from '@turnstone/contracts';
import type { Connection } from './connection';
import { LiveList } from './live-list';

/** At this many messages, the list is reset to its first page. */
const MAX_MESSAGES = 500;

/** The messages of the lobby or of one table, newest first, kept up to date. */
export class LiveChat extends LiveList<ChatPage & { loaded: boolean }, ChatMessage> {
  constructor(
    connection: Connection,
    private readonly channel: Channel,
  ) {
    super(connection, { messages: [], next: null, loaded: false });
    this.start(
      connection.on('chat:changed', ({ tableId }) => {
        if (tableId === channel.tableId) void this.sync();
      }),
      connection.on('chat:message', (message) => {
        if (message.tableId === channel.tableId) this.receive(message);
      }),
      connection.on('player:gone', ({ playerId }) => {
        if (this.get().messages.some(({ author }) => author.id === playerId)) void this.sync();
      }),
    );
  }

  /** Adds earlier messages, fetched over HTTP. */
  append({ messages, next }: ChatPage): void {
    this.update({ messages: [...this.get().messages, ...messages], next });
  }

  protected async watch() {
    return { ...(await this.connection.ask('chat:watch', this.channel)), loaded: true };
  }

  protected unwatch() {
    return this.connection.ask('chat:unwatch', this.channel);
  }

  protected apply(message: ChatMessage): void {
    const { messages } = this.get();
    if (messages.some(({ id }) => id === message.id)) return;
    this.update({ messages: [message, ...messages] });
    if (messages.length === MAX_MESSAGES) void this.sync();
  }
}
