import { catalog } from '@turnstone/catalog';
import { CommandType, Problem, routes } from '@turnstone/contracts';
import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { bareSocket, bearer, endOf, http } from '../../../test/by-hand';
import type { Person } from '../../../test/person';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';

const site = siteForTests();
let [ann, bob]: Person[] = [];
let id: string;
let pending: string;
beforeAll(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('up-and-down', [ann, bob]);
  pending = (await ann.look(id)).decisionId ?? (await bob.look(id)).decisionId;
});
afterEach(() => expect(site.logs).toEqual([]));

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom<unknown>(
    ...['', '\0', '\uD800', '__proto__', 'constructor', 'length', "'; --", 'x'.repeat(1000)],
    ...[null, -1, 0.5, 99, 2 ** 31, 2 ** 53, 1e308, [], [[]], {}, { toString: 1, valueOf: 1 }],
    JSON.parse('{"__proto__":{"type":"pass"}}'),
    JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`),
  ),
);

/** Mostly `sound`, so that it gets past the first check, with junk in some of its fields. */
function spoiled(sound: unknown): fc.Arbitrary<unknown> {
  if (typeof sound !== 'object' || sound === null) return mostly(fc.constant(sound));
  if (Array.isArray(sound)) return mostly(fc.tuple(...sound.map(spoiled)));
  const fields = Object.entries(sound).map(([name, value]) => [name, spoiled(value)]);
  return mostly(fc.record(Object.fromEntries(fields), { noNullPrototype: true }));
}

function mostly(sound: fc.Arbitrary<unknown>) {
  return fc.oneof({ arbitrary: sound, weight: 4 }, { arbitrary: junk, weight: 1 });
}

const sample = <Value>(values: fc.Arbitrary<Value>, numRuns: number, seed: number) =>
  fc.sample(values, { numRuns, seed });

const inAddress = (value: unknown) =>
  encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());

/** Every field that any request has. */
function soundFields() {
  return {
    ...{ name: 'Fuzz', password: 'correct horse', level: 'easy', seat: 0, type: 'resign' },
    ...{ game: 'underlings', seats: ['me', 'open', { local: 'Kid' }], visibility: 'public' },
    clock: { kind: 'live', bankSeconds: 60, incrementSeconds: 1 },
    ...{ tableId: id, commandId: 'fuzz', decisionId: pending, action: { type: 'draw' } },
  };
}

/** What of `fields` a route reads, so that junk in the rest doesn't drown it. */
function bodyFor(route: string, fields: object) {
  const known = Object.keys(routes[route].body?.shape ?? {});
  return Object.fromEntries(Object.entries(fields).filter(([name]) => known.includes(name)));
}

it.each(Object.keys(routes))(
  'no junk for %s is a fault of ours, or changes a game',
  async (route) => {
    const [before, { token }] = [await ann.look(id), await site.guest()];
    const requests = fc.record({
      headers: fc.constantFrom(bearer(token), bearer(token), {}),
      body: spoiled(bodyFor(route, soundFields())),
      parts: fc.tuple(...[id, '0', '5', 'open.1.a'].map(spoiled)),
    });

    for (const { headers, body, parts } of sample(
      requests,
      20,
      Object.keys(routes).indexOf(route),
    )) {
      const [table, seat, earlier, after] = parts.map(inAddress);
      const path = route.replace(':id', table).replace(':seat', seat);
      const line = `${path}?seat=${seat}&before=${earlier}&after=${after}`;

      const reply = await http(site, line, { headers, body });

      const sound =
        reply.status < 300 || (reply.status < 500 && Problem.safeParse(reply.body).success);
      expect({ line, body, status: reply.status, sound }).toMatchObject({ sound: true });
    }
    expect(await ann.look(id)).toEqual(before);
  },
);

it('no socket message from an outsider goes unanswered, or changes a game', async () => {
  const before = await ann.look(id);
  const { tableId, seat, commandId, decisionId, action } = soundFields();
  const messages = fc.tuple(
    fc.constantFrom('watch', 'unwatch', 'seq', 'move', 'command').map((name) => `table:${name}`),
    fc
      .constantFrom(...CommandType.options)
      .chain((type) => spoiled({ tableId, seat, commandId, decisionId, action, type })),
  );
  const forLobby = fc.tuple(fc.constantFrom('lobby:watch', 'lobby:unwatch'), junk);

  for (const [seed, { token }] of [site.visitor, await site.guest()].entries()) {
    const socket = await bareSocket(site, { auth: { token } });
    for (const [name, message] of [...sample(messages, 200, seed), ...sample(forLobby, 20, seed)]) {
      socket.emit(name, message, 'and no callback');
      const reply = await socket.emitWithAck(name, message);

      expect(reply.problem?.code).not.toBe('internal-error');
    }
  }
  expect(await ann.look(id)).toEqual(before);
});

it.each(catalog)('no junk from the player to act in $id is played, or pauses it', async (game) => {
  const { id, people } = await site.shortGame(game);
  const tabs = await Promise.all(people.map((person) => person.connect()));

  for (const stage of [1, 3, 6, 9, 12, 15, 20]) {
    const [seat] = (await playOn(id, people, { until: ({ seq }) => seq >= stage })).toAct;
    if (seat === undefined) break;
    const before = await people[seat].look(id);
    const { id: decisionId, actions } = before.decision;
    const illegal = fc
      .constantFrom(...actions)
      .chain((action) => spoiled({ ...action, extra: 0 }))
      .chain((action) => fc.constantFrom(action, { ...Object(action), extra: undefined }))
      .filter(
        (action) => !actions.some((legal) => isDeepStrictEqual(asSent(legal), asSent(action))),
      );

    for (const action of sample(illegal, 25, stage)) {
      const move = { tableId: id, commandId: 'fuzz', decisionId, action };
      const { problem } = await tabs[seat].ask('table:move', move).catch((refusal) => refusal);

      expect(problem.kind ?? problem.code).toMatch(/^illegal-|^invalid-request$/);
    }
    expect(await people[seat].look(id)).toEqual(before);
  }
});

const asSent = (value: unknown) => JSON.parse(JSON.stringify(value));

it.each<[string, string, Parameters<typeof http>[2], number]>([
  ['a body that is not JSON', 'POST /api/guests', { body: '{"name":' }, 400],
  ['a body nested deep', 'POST /api/guests', { body: '['.repeat(8000) + ']'.repeat(8000) }, 400],
  [
    'false compression',
    'POST /api/guests',
    { body: {}, headers: { 'content-encoding': 'gzip' } },
    400,
  ],
  [
    'an unknown character set',
    'POST /api/guests',
    { body: {}, headers: { 'content-type': 'application/json; charset=klingon' } },
    400,
  ],
  ['a broken escape', 'GET /api/tables/%E0%A4%A', {}, 400],
  ['a repeated parameter', 'GET /api/tables?after=a&after=b', {}, 400],
  ['the last page there could be', 'GET /api/tables?after=open.99999999999999.a', {}, 200],
  ['an unknown route', 'PUT /api/tables', {}, 404],
])('answers %s', async (_, line, sent, status) => {
  expect((await http(site, line, sent)).status).toBe(status);
});

it.each(['2{', '2[]', '2["disconnect"]', '59999999999-["x"]', '0', 'nonsense'])(
  'ends only the socket that sends the frame %s',
  async (frame) => {
    const [sender, bystander] = [await bareSocket(site), await bareSocket(site)];

    sender.io.engine.write(frame);

    await endOf(sender);
    expect(await bystander.emitWithAck('table:seq', { tableId: id })).toMatchObject({
      ok: { seq: 1 },
    });
  },
);
