import type { RequestHandler } from 'express';
import next from 'next';
import { createServer } from 'node:http';

/** Serves the web app on every path outside the API. */
export async function openPages(developing: boolean): Promise<RequestHandler> {
  const app = next({
    dir: 'apps/web',
    dev: developing,
    // Next would listen for WebSockets on our server, but needs them only to reload on change.
    ...(!developing && { httpServer: createServer() }),
  });
  await app.prepare();
  const render = app.getRequestHandler();
  return (request, response, pass) => {
    if (/^\/api(\/|$)/.test(request.path)) pass();
    else render(request, response).catch(pass);
  };
}
