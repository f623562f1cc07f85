import express, { type RequestHandler } from 'express';
import serveGzipped from 'express-static-gzip';
import next from 'next';
import { readFile } from 'node:fs/promises';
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
  const build = developing ? 'development' : await readFile('apps/web/.next/BUILD_ID', 'utf8');
  const render = app.getRequestHandler();
  const pages = express.Router();
  if (!developing) {
    // Their names change with their contents.
    const serveStatic = { immutable: true, maxAge: '365d' };
    pages.use(
      '/_next/static',
      serveGzipped('apps/web/.next/static', { index: false, serveStatic }),
    );
  }
  return pages.use((request, response, pass) => {
    // A page learns its build as it is rendered, and asks later whether that is still the site's.
    request.headers['x-build'] = build;
    if (request.path === '/build') response.set('Cache-Control', 'no-store').json({ build });
    else if (/^\/api(\/|$)/.test(request.path)) pass();
    else render(request, response).catch(pass);
  });
}
