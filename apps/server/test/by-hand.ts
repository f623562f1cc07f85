import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { io, type Socket } from 'socket.io-client';
import type { Venue } from './person';

// Requests and sockets with what the typed client would never send, or leaves to the browser.

export interface Sent {
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is a string. */
  body?: unknown;
}

/** `line` is a method and a path, as in "GET /api/me". */
export async function http({ url }: Venue, line: string, { headers, body }: Sent = {}) {
  const [method, path] = line.split(' ');
  const payload = typeof body === 'string' ? body : (JSON.stringify(body) ?? '');
  const length = { 'content-length': Buffer.byteLength(payload) };
  const sent = request(url, { method, path, headers: { ...length, ...headers }, agent: false });
  const [response] = (await once(sent.end(payload), 'response')) as [IncomingMessage];
  const reply = await text(response);
  const isJson = response.headers['content-type']?.includes('json');
  return {
    status: response.statusCode,
    headers: response.headers,
    body: isJson ? JSON.parse(reply) : reply,
    /** What a browser would send back. */
    cookie: response.headers['set-cookie']?.map((set) => set.split(';')[0]).join('; ') ?? '',
  };
}

export const bearer = (token = '') => ({ authorization: `Bearer ${token}` });

/** A socket that never reconnects. Rejects if it is turned away. */
export function bareSocket(venue: Venue, options: Parameters<typeof io>[1] = {}): Promise<Socket> {
  const socket = io(venue.url, {
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    ...options,
  });
  venue.leftOpen.add(socket);
  return new Promise((resolve, reject) => {
    socket.on('connect', () => resolve(socket)).on('connect_error', reject);
  });
}

/** Resolves with the reason, once the socket has ended. */
export function endOf(socket: Socket): Promise<string> {
  return new Promise((resolve) => socket.on('disconnect', resolve));
}
