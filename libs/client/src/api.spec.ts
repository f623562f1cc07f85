import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { call, ProblemError } from './api';

/** Answers with what it was sent, unless a test has set another answer. */
let answer: [status: number, body: string] | undefined;
const server = createServer(async (request, response) => {
  const { method, url, headers } = request;
  const sent = { method, url, authorization: headers.authorization, body: await text(request) };
  const [status, body] = answer ?? [200, JSON.stringify(sent)];
  response.writeHead(status, { connection: 'close' }).end(body);
});
const site = { url: '' };

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterEach(() => (answer = undefined));
afterAll(() => void server.close());

it('puts parameters into the path, and the rest into the query', async () => {
  const params = { id: 'a/b', before: 7 };

  expect(await call(site, 'GET /api/tables/:id/log', { params })).toEqual({
    method: 'GET',
    url: '/api/tables/a%2Fb/log?before=7',
    body: '',
  });
});

it('sends the token and the body', async () => {
  const body = { name: 'Ann' };

  expect(await call({ ...site, token: 'key' }, 'POST /api/guests', { body })).toMatchObject({
    authorization: 'Bearer key',
    body: '{"name":"Ann"}',
  });
});

it('takes an empty reply', async () => {
  answer = [204, ''];

  expect(await call(site, 'DELETE /api/sessions')).toBeUndefined();
});

it('throws a refusal with its status', async () => {
  const problem = { code: 'not-signed-in', message: 'sign in first' };
  answer = [401, JSON.stringify(problem)];

  await expect(call(site, 'GET /api/me/tables')).rejects.toMatchObject({ status: 401, problem });
});

it.each(['<h1>Bad Gateway</h1>', '{"error":"no upstream"}'])(
  'does not take a proxy’s %s for a refusal',
  async (page) => {
    answer = [502, page];

    await expect(call(site, 'GET /api/me')).rejects.not.toBeInstanceOf(ProblemError);
  },
);
