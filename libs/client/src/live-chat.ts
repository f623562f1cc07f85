import type { Channel, ChatMessage, ChatPage } from '@turnstone/contracts';
import type { Connection } from './connection';
import { Store } from './store';

const RETRY_MS = 2000;
/** Of messages that arrive in a page that is left open. */
const MOST_KEPT = 500;

/** The messages of the lobby or of one table, newest first, kept up to date. */
export class LiveChat extends Store<ChatPage & { loaded: boolean }> {
  /** Messages that arrive while the page is on its way. */
  private held?: ChatMessage[];
  private readonly stops: (() => void)[];
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connection: Connection,
    private readonly channel: Channel,
  ) {
    super({ messages: [], next: null, loaded: false });
    this.stops = [
      connection.on('connect', () => void this.sync()),
      connection.on('chat:changed', ({ tableId }) => {
        if (tableId === channel.tableId) void this.sync();
      }),
      connection.on('chat:message', (message) => {
        if (message.tableId === channel.tableId) this.hear(message);
      }),
    ];
    if (connection.get().status === 'online') void this.sync();
  }

  hear(message: ChatMessage): void {
    this.held?.push(message);
    const { messages } = this.get();
    if (messages.some(({ id }) => id === message.id)) return;
    this.update({ messages: [message, ...messages] });
    if (messages.length === MOST_KEPT) void this.sync();
  }

  /** Adds earlier messages, fetched over HTTP. */
  append({ messages, next }: ChatPage): void {
    this.update({ messages: [...this.get().messages, ...messages], next });
  }

  /** Starts again from the latest page, as after muting someone. */
  async sync(): Promise<void> {
    clearTimeout(this.retry);
    const held: ChatMessage[] = (this.held = []);
    const page = await this.connection.ask('chat:watch', this.channel).catch(() => undefined);
    if (this.held !== held) return;
    this.held = undefined;
    if (!page) {
      this.retry = setTimeout(() => void this.sync(), RETRY_MS);
      return;
    }
    this.update({ ...page, loaded: true });
    for (const message of held) this.hear(message);
  }

  close(): void {
    this.held = undefined;
    clearTimeout(this.retry);
    for (const stop of this.stops) stop();
    if (this.connection.get().status !== 'online') return;
    this.connection.ask('chat:unwatch', this.channel).catch(() => undefined);
  }
}
