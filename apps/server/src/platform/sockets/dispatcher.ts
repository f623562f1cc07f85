import type { MessageMappingProperties } from '@nestjs/websockets';
import { limits } from '@turnstone/contracts';
import type { Socket } from 'socket.io';
import { logFailure } from '../errors';

type Acknowledge = (reply: unknown) => void;

interface Handler {
  callback: MessageMappingProperties['callback'];
  /** Shared by all the handlers of one gateway. */
  gateway: { underWay: number };
}

/** Hands one socket's messages to the gateways, with a single listener for all kinds. */
export class Dispatcher {
  private readonly handlers = new Map<unknown, Handler>();

  constructor(private readonly socket: Socket) {
    socket.onAny((message: unknown, ...sent: unknown[]) => this.dispatch(message, sent));
  }

  addGateway(handlers: MessageMappingProperties[]): void {
    const gateway = { underWay: 0 };
    for (const { message, callback } of handlers) this.handlers.set(message, { callback, gateway });
  }

  private dispatch(message: unknown, sent: unknown[]): void {
    const handler = this.handlers.get(message);
    if (!handler) return;
    const { callback, gateway } = handler;
    const acknowledge = typeof sent.at(-1) === 'function' ? (sent.pop() as Acknowledge) : undefined;
    if (gateway.underWay >= limits.messagesUnderWay) this.socket.disconnect(true);
    if (!this.socket.connected) return;
    gateway.underWay++;
    // A refusal has been sent by the time that this resolves, with nothing.
    void Promise.resolve(callback(sent[0], acknowledge))
      .then((reply: unknown) => reply && acknowledge?.(reply))
      .catch(logFailure)
      .then(() => gateway.underWay--);
  }
}
