import { EventEmitter } from 'node:events';
import WebSocket from 'ws';

// https://socket.io/docs/v4/socket-io-protocol/
const [OPEN, PING, PONG] = ['0', '2', '3'];
const [CONNECT, EVENT, ACK, CONNECT_ERROR] = ['40', '42', '43', '44'];

/**
 * Sends the bytes that socket.io-client would, for less CPU than a server spends on answering them.
 * With the full client, the load generator is the slower side. Events come out as its own events.
 */
class BareSocket extends EventEmitter {
  #acks = new Map();
  #nextAck = 0;

  constructor(url, { namespace, auth }) {
    super();
    this.prefix = namespace ? `${namespace},` : '';
    this.auth = auth ? JSON.stringify(auth) : '';
    this.ws = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
    this.ws.on('message', (data) => this.#receive(data.toString()));
    this.ws.on('error', (error) => this.emit('error', error));
    this.ws.on('close', () => this.emit('error', new Error(`${url} ended a socket`)));
  }

  send(...event) {
    this.ws.send(EVENT + this.prefix + JSON.stringify(event));
  }

  ask(...event) {
    const id = this.#nextAck++;
    this.ws.send(EVENT + this.prefix + id + JSON.stringify(event));
    return new Promise((resolve) => this.#acks.set(id, resolve));
  }

  close() {
    this.ws.removeAllListeners('message').removeAllListeners('close').close();
  }

  #receive(packet) {
    if (packet === PING) return this.ws.send(PONG);
    if (packet[0] === OPEN) return this.ws.send(CONNECT + this.prefix + this.auth);
    const body = packet.slice(2 + this.prefix.length);
    switch (packet.slice(0, 2)) {
      case EVENT:
        return this.emit(...JSON.parse(body));
      case ACK: {
        const id = parseInt(body);
        this.#acks.get(id)(...JSON.parse(body.slice(body.indexOf('['))));
        return this.#acks.delete(id);
      }
      case CONNECT:
        return this.emit('connect');
      case CONNECT_ERROR:
        return this.emit('error', new Error(`A socket was refused: ${body}`));
      default:
        return this.emit('error', new Error(`Unexpected packet: ${packet.slice(0, 100)}`));
    }
  }
}

/** A socket that fails later on ends the run, whose figures would be wrong. */
export async function connect(url, options = {}) {
  const socket = new BareSocket(url, options);
  await EventEmitter.once(socket, 'connect');
  return socket;
}
