import { ModulesContainer } from '@nestjs/core';
import { MESSAGE_METADATA } from '@nestjs/websockets/constants';
import {
  CommandType,
  routeGroups,
  routes,
  type Requests,
  type RouteName,
} from '@turnstone/contracts';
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
const registered: Verdicts = ['401 not-signed-in', '403 account-needed', '403 account-needed'];
const admin: Verdicts = ['401 not-signed-in', '403 admins-only', '403 admins-only'];
const guests = (verdict: string): Verdicts => ['401 not-signed-in', verdict, verdict];
const same = (verdict: string): Verdicts => [verdict, verdict, verdict];

const byRoute: Record<RouteName, Verdicts> = {
  'GET /api/health': anyone,
  'GET /api/ready': anyone,
  'GET /api/openapi.json': anyone,
  'GET /api/games': anyone,
  'GET /api/address': anyone,
  'GET /api/club': anyone,
  'GET /api/club/logo': same('404 no-such-thing'),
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
  'POST /api/tables/:id/swap': host,
  'POST /api/tables/:id/shuffle': host,
  'POST /api/tables/:id/start': host,
  'POST /api/tables/:id/join': ['401 not-signed-in', '409 table-full', 'ok'],
  'POST /api/tables/:id/leave': ['401 not-signed-in', '403 not-seated', '409 table-started'],
  'GET /api/tables/:id/again': ['401 not-signed-in', '403 not-seated', '409 table-not-finished'],
  'POST /api/tables/:id/again': ['401 not-signed-in', '403 not-seated', '409 table-not-finished'],
  'POST /api/tables/:id/moves': player,
  'POST /api/tables/:id/orders': player,
  'PUT /api/tables/:id/pace': ['401 not-signed-in', '403 not-seated', '409 not-alone-with-bots'],
  'GET /api/tables/:id/note': ['401 not-signed-in', '403 not-seated', 'ok'],
  'PUT /api/tables/:id/note': ['401 not-signed-in', '403 not-seated', 'ok'],
  'GET /api/me/away': signedIn,
  'PUT /api/me/away': signedIn,
  'DELETE /api/me/away': signedIn,
  'POST /api/operator': same('404 not-found'),
  'POST /api/recoveries': same('401 wrong-code'),
  'PUT /api/me/name': guests('409 name-taken'),
  'PUT /api/me/password': registered,
  'GET /api/me/security': registered,
  'POST /api/me/recovery-codes': registered,
  'DELETE /api/me/other-sessions': signedIn,
  'GET /api/me/data': signedIn,
  'DELETE /api/me': signedIn,
  'POST /api/me/commitment': signedIn,
  'PUT /api/me/seek': signedIn,
  'DELETE /api/me/seek': signedIn,
  'POST /api/tables/:id/hint': player,
  'GET /api/tables/:id/review': same('409 table-not-finished'),
  'POST /api/tables/:id/review': guests('409 table-not-finished'),
  'GET /api/me/bots': registered,
  'POST /api/me/bots': registered,
  'DELETE /api/me/bots/:player': registered,
  'POST /api/me/bots/:player/tokens': registered,
  'DELETE /api/me/tokens/:token': registered,
  'GET /api/tables/:id/moments/:seq': viewer,
  'GET /api/tables/:id/export': same('409 table-not-finished'),
  'POST /api/tables/:id/branches': guests('409 table-not-finished'),
  'GET /api/players/:player': anyone,
  'GET /api/players/:player/games': anyone,
  'GET /api/leaderboards/:game': anyone,
  'GET /api/tables/:id/ratings': anyone,
  ...Object.fromEntries(Object.keys(routeGroups.Events).map((route) => [route, registered])),
  'GET /api/events': anyone,
  'GET /api/events/:event': same('404 no-such-event'),
  'GET /api/events/:event/standings.csv': same('404 no-such-event'),
  'GET /api/events/:event/calendar.ics': same('404 no-such-event'),
  'POST /api/events/:event/join': guests('404 no-such-event'),
  'POST /api/events/:event/leave': guests('404 no-such-event'),
  'POST /api/events/:event/rounds': guests('404 no-such-event'),
  'GET /api/me/events': signedIn,
  'GET /api/players/:player/events': anyone,
  'GET /api/players': anyone,
  'GET /api/online': anyone,
  'GET /api/me/following': signedIn,
  'PUT /api/me/following/:player': signedIn,
  'DELETE /api/me/following/:player': signedIn,
  'GET /api/me/presence': signedIn,
  'PUT /api/me/presence': guests('400 invalid-request'),
  'GET /api/chat': anyone,
  'POST /api/chat': signedIn,
  'GET /api/me/shunned': signedIn,
  'PUT /api/me/shunned/:player': signedIn,
  'DELETE /api/me/shunned/:player': signedIn,
  'POST /api/reports': signedIn,
  'GET /api/me/inbox': signedIn,
  'POST /api/me/inbox/read': signedIn,
  'GET /api/me/outlets': signedIn,
  'PUT /api/me/language': guests('400 invalid-request'),
  'POST /api/me/push/test': guests('404 no-such-thing'),
  'POST /api/me/webhook/test': guests('404 no-such-thing'),
  'PUT /api/me/push': guests('400 invalid-request'),
  'DELETE /api/me/push': signedIn,
  'PUT /api/me/webhook': guests('400 invalid-request'),
  'DELETE /api/me/webhook': signedIn,
  'GET /api/me/email': registered,
  'PUT /api/me/email': registered,
  'DELETE /api/me/email': registered,
  'PUT /api/me/email/notices': registered,
  'DELETE /api/me/email/notices': registered,
  'POST /api/email/confirm': same('404 email-off'),
  'GET /api/email/unsubscribe': same('404 email-off'),
  'POST /api/email/unsubscribe': same('404 email-off'),
  'POST /api/email/forgot': same('404 email-off'),
  'POST /api/email/reset': same('404 email-off'),
  ...Object.fromEntries(Object.keys(routeGroups.Admin).map((route) => [route, admin])),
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
  'table:orders': player,
  'lobby:watch': anyone,
  'lobby:unwatch': anyone,
  'event:watch': same('404 no-such-event'),
  'event:unwatch': anyone,
  'chat:watch': anyone,
  'chat:unwatch': anyone,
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
  mayChange = false,
) {
  const [bob, spectator] = await site.guests('Bob', 'Spectator');
  const seats = status === 'open' ? (['me', 'open', 'open'] as const) : (['me', 'open'] as const);
  const id = await ann.create({ game: 'tally', seats: [...seats] });
  await bob.join(id);
  const before = await ann.look(id);
  const fields = {
    ...{ game: 'tally', seats, password: 'a wrong guess' },
    ...{ seat: 0, commandId: 'try', decisionId: before.decisionId, action: count },
    ...{ pace: 'fast', days: 1, eventId: 'other' },
    ...{ code: 'a guess', players: 4, seq: 1, text: 'Hello', how: 'mute', playerId: ann.id },
  };

  const verdicts = [];
  for (const person of [site.visitor, spectator, bob])
    verdicts.push(await attempt(person, id, fields));

  if (!mayChange) expect(await ann.look(id)).toEqual(before);
  return verdicts;
}

/** Where a route means something else by a field than the others do. */
const ownFields = {
  'POST /api/tables/:id/join': { seat: 1 },
  'POST /api/tables/:id/swap': { seats: [0, 1] },
};

it.each(Object.keys(routes) as RouteName[])('guards %s', async (route) => {
  const status = byRoute[route] === host ? 'open' : 'playing';

  // Bob's own name is at the table too.
  const mayChange = route === 'DELETE /api/me';

  const verdicts = await tryAsEach(
    status,
    async ({ token }, id, fields) => {
      const params = { id, seat: 0, seq: 1, player: ann.id, game: 'tally' };
      const line = `${route.replace(/:(\w+)/g, (_, name) => params[name] ?? 'other')}?seat=0`;
      const name = route === 'POST /api/guests' ? 'Gus' : 'Ann';
      const headers = token ? bearer(token) : {};
      const sent = { ...fields, name, ...ownFields[route] };
      const { status, body } = await http(site, line, { headers, body: sent });
      return status < 300 ? 'ok' : `${status} ${body.code}`;
    },
    mayChange,
  );

  expect(verdicts).toEqual(byRoute[route]);
  expect(verdicts[0] === '401 not-signed-in').toBe(
    !['anyone', 'visitor'].includes(routes[route].access),
  );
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
