import type { RequestHandler, Response } from 'express';
import { createProxyServer } from 'httpxy';
import { Agent } from 'node:http';
import { KEY_HEADER } from './renderer-address';
import type { RendererProcess } from './renderer-process';

/** A few seconds of rendering, and room for a full hall to open one link together. */
export const MOST_WAITING = 256;
const TIMEOUT_MS = 30_000;
const RETRY_SECONDS = 3;

const UNAVAILABLE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="${RETRY_SECONDS}">
<title>One moment</title>
<p>The site can’t show this page just now. Games go on, and this page will try again by itself.
<p lang="fr">Le site ne peut pas afficher cette page pour l’instant. Les parties continuent, et la page réessaiera d’elle-même.
<p lang="de">Die Seite kann gerade nicht angezeigt werden. Die Partien laufen weiter, und die Seite versucht es von selbst erneut.`;

/** Passes requests on to the renderer, and refuses them at once while it is away or far behind. */
export class RendererProxy {
  /** The requests that the renderer has yet to answer. A slow reader holds no place. */
  private readonly waiting = new Set<unknown>();
  private readonly proxy = createProxyServer({
    agent: new Agent({ keepAlive: true, maxFreeSockets: 16 }),
    proxyTimeout: TIMEOUT_MS,
  });

  constructor(private readonly renderer: Pick<RendererProcess, 'address' | 'started'>) {
    this.proxy.on('econnreset', (_error, request) => this.waiting.delete(request));
    this.proxy.on('proxyRes', ({ headers }, request) => {
      this.waiting.delete(request);
      // These are about our connection to the renderer, and not the visitor's to us.
      delete headers.connection;
      delete headers['keep-alive'];
    });
  }

  readonly admit: RequestHandler = ({ method, headers }, response, pass) => {
    // A sender could keep the renderer waiting for a body, and no page takes one.
    const hasBody = Number(headers['content-length']) > 0 || 'transfer-encoding' in headers;
    if (method !== 'GET' && method !== 'HEAD') response.set('Allow', 'GET, HEAD').sendStatus(405);
    else if (hasBody) response.sendStatus(400);
    else if (this.isFull) refuse(response);
    else pass();
  };

  readonly forward: RequestHandler = async (request, response) => {
    await this.renderer.started;
    if (request.socket.destroyed) return;
    const { address } = this.renderer;
    if (!address || this.isFull) {
      refuse(response);
      return;
    }

    this.waiting.add(request);
    try {
      await this.proxy.web(request, response, {
        target: { host: '127.0.0.1', port: address.port },
        headers: { [KEY_HEADER]: address.key, connection: 'keep-alive' },
      });
    } catch {
      if (response.headersSent) response.destroy();
      else refuse(response);
    } finally {
      this.waiting.delete(request);
    }
  };

  private get isFull(): boolean {
    return this.waiting.size >= MOST_WAITING;
  }
}

function refuse(response: Response): void {
  response.set({ 'Retry-After': String(RETRY_SECONDS), 'Cache-Control': 'no-store' });
  response.status(503).type('html').send(UNAVAILABLE);
}
