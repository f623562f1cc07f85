import express, { type Request, type RequestHandler, type Router } from 'express';
import serveGzipped from 'express-static-gzip';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RendererProcess } from './renderer-process';
import { RendererProxy } from './renderer-proxy';

/** The web app, which is served on every path outside the API. */
export interface Pages {
  /** Answers what needs no rendering, before the server looks anything up for a page. */
  shortcuts?: RequestHandler;
  render: RequestHandler;
  /** Resolves once pages can be rendered. */
  ready?: Promise<unknown>;
}

/** Seen from the server's bundle. */
const WEB_APP = fileURLToPath(new URL('../../apps/web', import.meta.url));

/** The production build, rendered in a process of its own so that no move waits for a page. */
export function builtPages(): Pages {
  const build = readFileSync(join(WEB_APP, '.next/BUILD_ID'), 'utf8');
  const renderer = new RendererProcess(WEB_APP);
  const proxy = new RendererProxy(renderer);
  // Their names change with their contents.
  const serveStatic = { immutable: true, maxAge: '365d' };
  const files = serveGzipped(join(WEB_APP, '.next/static'), { index: false, serveStatic });
  return {
    shortcuts: shortcutsOf(build).use('/_next/static', files).use(outsideApi(proxy.admit)),
    render: outsideApi(proxy.forward),
    ready: renderer.started,
  };
}

/** For `npm run dev`: Next runs in this process, and reloads open pages when their source changes. */
export async function reloadingPages(): Promise<Pages> {
  const { default: next } = await import('next');
  const app = next({ dir: WEB_APP, dev: true });
  await app.prepare();
  const render = app.getRequestHandler();
  return {
    shortcuts: shortcutsOf('development'),
    render: outsideApi((request, response) => render(request, response)),
  };
}

function shortcutsOf(build: string): Router {
  return express.Router().use((request, response, pass) => {
    // The web app believes this header, so only the server may write it.
    delete request.headers['x-page-facts'];
    // A page learns its build as it is rendered, and asks later whether that is still the site's.
    request.headers['x-build'] = build;
    if (request.path === '/build') response.set('Cache-Control', 'no-store').json({ build });
    else pass();
  });
}

const isApi = ({ path }: Request) => /^\/api(\/|$)/.test(path);

function outsideApi(handler: RequestHandler): RequestHandler {
  return (request, response, pass) => (isApi(request) ? pass() : handler(request, response, pass));
}
