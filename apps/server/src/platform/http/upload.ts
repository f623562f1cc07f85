import { routes, tooLarge } from '@turnstone/contracts';
import express, { type RequestHandler, type Response } from 'express';
import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';

const uploads = Object.entries(routes).flatMap(([name, route]) => ('upload' in route ? name : []));

/** Such a body is left unread until its sender has been let through. */
export const isUpload = ({ method = '', url = '' }: IncomingMessage) =>
  uploads.includes(`${method} ${url.replace(/\?.*/, '')}`);

/** The file that is a request's body, whatever type it claims to have. */
export async function readUpload(response: Response, mostBytes: number): Promise<Buffer> {
  const request = response.req;
  const parser: RequestHandler = express.raw({ type: () => true, limit: mostBytes });
  const read = promisify(parser);
  await read(request, response).catch((error: unknown) => {
    if ((error as { status?: number }).status !== 413) throw error;
    throw tooLarge('too-large', `this file has at most ${mostBytes} bytes`);
  });
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}
