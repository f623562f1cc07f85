import { range } from '@turnstone/engine';
import express from 'express';
import { on, once } from 'node:events';
import { createServer, get } from 'node:http';
import { connect } from 'node:net';
import { KEY_HEADER } from './renderer-address';
import { MOST_WAITING, RendererProxy } from './renderer-proxy';

// The real renderer needs the built pages, so deploy/test tries it. Here the test answers for it.

let [renderer, upstream, site, requests] = [];

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(server, { port: server.address().port });
}

const open = (options) => fetch(`http://127.0.0.1:${site.port}/`, options);

async function received(count) {
  const all = [];
  while (all.length < count) {
    const [request, response] = (await requests.next()).value;
    all.push({ request, response });
  }
  return all;
}

async function statusOfNextPage() {
  const page = open();
  void received(1).then(([{ response }]) => response.end());
  return (await page).status;
}

beforeEach(async () => {
  upstream = await listening(createServer());
  requests = on(upstream, 'request');
  renderer = { started: Promise.resolve(), address: { port: upstream.port, key: 'ours' } };
  const proxy = new RendererProxy(renderer);
  site = await listening(createServer(express().use(proxy.admit, proxy.forward)));
});

afterEach(() => {
  for (const server of [site, upstream]) server.close().closeAllConnections();
});

it('sends its own key, and keeps its connection though the visitor closes theirs', async () => {
  const headers = { [KEY_HEADER]: 'theirs', connection: 'close' };
  const page = once(get({ host: '127.0.0.1', port: site.port, headers }), 'response');
  const [{ request, response }] = await received(1);
  response.end();

  expect(request.headers).toMatchObject({ [KEY_HEADER]: 'ours', connection: 'keep-alive' });
  expect((await page)[0].headers.connection).toBe('close');
});

it('refuses a page past a full queue, and takes one again once there is room', async () => {
  const queued = range(MOST_WAITING).map(() => open());
  const waiting = await received(MOST_WAITING);

  const refused = await open();
  for (const { response } of waiting) response.end();
  await Promise.all(queued);

  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '3']);
  expect(await statusOfNextPage()).toBe(200);
});

it('frees the places of a visitor who asks for many pages on one connection, and leaves', async () => {
  const visitor = connect(site.port, '127.0.0.1');
  visitor.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(MOST_WAITING));
  const waiting = await received(MOST_WAITING);

  visitor.destroy();
  await Promise.all(waiting.map(({ response }) => once(response, 'close')));

  expect(await statusOfNextPage()).toBe(200);
});

it('says that a page will try again, when the renderer dies over it and while it is away', async () => {
  const cutOff = open();
  (await received(1))[0].response.destroy();
  renderer.address = undefined;

  for (const page of [await cutOff, await open()]) {
    expect([page.status, await page.text()]).toEqual([503, expect.stringContaining('try again')]);
  }
});

it('passes on nothing but a request for a page', async () => {
  expect((await open({ method: 'POST', body: 'a form' })).status).toBe(405);
});
