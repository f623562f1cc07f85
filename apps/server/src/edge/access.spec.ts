import { MESSAGE_METADATA } from '@nestjs/websockets/constants';
import { ModulesContainer } from '@nestjs/core';
import { CommandType, routes, type Requests, type RouteName } from '@turnstone/contracts';
import { bareSocket, bearer, http } from '../../test/by-hand';
import type { Person } from '../../test/person';
import { siteForTests } from '../../test/site';
import { count, tally } from '../../test/tally';

// Everyone here asks for what is Ann's: she hosts, sits in seat 0, and is to act.

/** For a stranger, a spectator who is signed in, and the player in another seat. */
type Verdicts = [string, string, string];

const anyone: Verdicts = ['ok', 'ok', 'ok'];
const signedIn: Verdicts = ['401 not-signed-in', 'ok', 'ok'];
const host: Verdicts = ['401 not-signed-in', '403 not-the-host', '403 not-the-host'];
const player: Verdicts = ['401 not-signed-in', '403 not-seated', '403 not-your-seat'];
const viewer: Verdicts = ['403 not-your-seat', '403 not-your-seat', '403 not-your-seat'];
const same = (verdict: string): Verdicts => [verdict, verdict, verdict];

const byRoute: Record<RouteName, Verdicts> = {
  'GET /api/health': anyone,
  'GET /api/openapi.json': anyone,
  'GET /api/games': anyone,
  'GET /api/address': anyone,
  'GET /api/backup': same('404 not-found'),
  'POST /api/guests': anyone,
  'POST /api/accounts': same('409 name-taken'),
  'POST /api/sessions': same('401 wrong-credentials'),
  'DELETE /api/sessions': signedIn,
  'GET /api/me': anyone,
  'GET /api/me/tables': signedIn,
  'GET /api/tables': anyone,
  'POST /api/tables': signedIn,
  'GET /api/tables/:id': viewer,
  'GET /api/tables/:id/log': viewer,
  'DELETE /api/tables/:id': host,
  'POST /api/tables/:id/bots': host,
  'DELETE /api/tables/:id/seats/:seat': host,
  'POST /api/tables/:id/start': host,
  'POST /api/tables/:id/join': ['401 not-signed-in', '409 table-full', 'ok'],
  'POST /api/tables/:id/leave': ['401 not-signed-in', '403 not-seated', '409 table-started'],
  'POST /api/tables/:id/again': ['401 not-signed-in', '403 not-seated', '409 table-not-finished'],
  'POST /api/tables/:id/moves': player,
  ...Object.fromEntries(
    CommandType.options.map((type) => [`POST /api/tables/:id/${type}`, player]),
  ),
};

const byMessage: Record<keyof Requests, Verdicts> = {
  'table:watch': viewer,
  'table:unwatch': anyone,
  'table:seq': anyone,
  'table:move': player,
  'table:command': player,
  'lobby:watch': anyone,
  'lobby:unwatch': anyone,
};

const site = siteForTests({ games: [tally] });
let ann: Person;
beforeAll(async () => {
  ann = await site.guest();
  await ann.call('POST /api/accounts', { body: { name: 'Ann', password: 'correct horse' } });
});

/** Tries a request as each of the three, at a table that none of them may change. */
async function tryAsEach(
  status: 'open' | 'playing',
  attempt: (person: Person, id: string, fields: object) => Promise<string>,
) {
  const [bob, spectator] = await site.guests('Bob', 'Spectator');
  const seats = status === 'open' ? (['me', 'open', 'open'] as const) : (['me', 'open'] as const);
  const id = await ann.create({ game: 'tally', seats: [...seats] });
  await bob.join(id);
  const before = await ann.look(id);
  const fields = {
    ...{ game: 'tally', seats, password: 'a wrong guess' },
    ...{ seat: 0, commandId: 'try', decisionId: before.decisionId, action: count },
  };

  const verdicts = [];
  for (const person of [site.visitor, spectator, bob])
    verdicts.push(await attempt(person, id, fields));

  expect(await ann.look(id)).toEqual(before);
  return verdicts;
}

it.each(Object.keys(routes) as RouteName[])('guards %s', async (route) => {
  const status = byRoute[route] === host ? 'open' : 'playing';

  const verdicts = await tryAsEach(status, async ({ token }, id, fields) => {
    const line = `${route.replace(':id', id).replace(':seat', '0')}?seat=0`;
    const name = route === 'POST /api/guests' ? 'Gus' : 'Ann';
    const headers = token ? bearer(token) : {};
    const { status, body } = await http(site, line, { headers, body: { ...fields, name } });
    return status < 300 ? 'ok' : `${status} ${body.code}`;
  });

  expect(verdicts).toEqual(byRoute[route]);
  expect(verdicts[0] === '401 not-signed-in').toBe('signedIn' in routes[route]);
});

it.each(Object.entries(byMessage))('guards %s', async (name, expected) => {
  const verdicts = await tryAsEach('playing', async ({ token }, tableId, fields) => {
    const socket = await bareSocket(site, { auth: { token } });
    const { problem } = await socket.emitWithAck(name, { ...fields, tableId, type: 'resign' });
    return problem?.code ?? 'ok';
  });

  expect(verdicts).toEqual(expected.map((verdict) => verdict.replace(/^\d+ /, '')));
});

it('answers no socket message but those above', () => {
  const answered = [...site.app.get(ModulesContainer).values()]
    .flatMap(({ providers }) => [...providers.values()])
    .flatMap(({ metatype }) =>
      Object.values(Object.getOwnPropertyDescriptors(metatype?.prototype ?? {})),
    )
    .flatMap(({ value }) => (value && Reflect.getMetadata(MESSAGE_METADATA, Object(value))) ?? []);

  expect(answered.sort()).toEqual(Object.keys(byMessage).sort());
});
