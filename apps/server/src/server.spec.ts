import { ABSENCE_MS, routes, type Route, type RouteName } from '@turnstone/contracts';
import { bearer, http } from '../test/by-hand';
import { Site, siteForTests } from '../test/site';
import { count, pass, tally } from '../test/tally';
import { verdictOn } from '../test/verdict';
import { CannotStart } from './settings';

const game = { ...tally, clocks: [{ bankSeconds: 60, incrementSeconds: 1 }] };
const site = siteForTests({ games: [game] });
const declared = Object.keys(routes).sort();

describe('the declared routes', () => {
  it('are those that are served', () => {
    const served = site.app
      .getHttpAdapter()
      .getInstance()
      .router.stack.flatMap(({ route }) => route ?? [])
      .map(({ path, stack }) => `${stack[0].method.toUpperCase()} ${path}`);

    expect(served.sort()).toEqual(declared);
  });

  it('are those in the OpenAPI document', async () => {
    const { paths } = await site.visitor.call('GET /api/openapi.json');

    const documented = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map(
        (method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
      ),
    );
    expect(documented.sort()).toEqual(declared);
  });

  it('each answer with the status and the fields that they declare, and no more', async () => {
    // A backup is a file for the operator, and has tests of its own.
    const tried = new Set<string>(['GET /api/backup']);
    let id = '';
    const caller = (token?: string) => async (name: RouteName, body?: object) => {
      const { status = 200, reply }: Route = routes[name];
      const line = name.replace(':id', id).replace(':seat', '1');
      const answer = await http(site, line, { body, headers: token ? bearer(token) : {} });
      expect([name, answer.status]).toEqual([name, status]);
      expect(answer.body).toEqual(reply ? reply.parse(answer.body) : '');
      tried.add(name);
      return answer.body;
    };
    const visitor = caller();
    const credentials = { name: 'Ann', password: 'correct horse' };
    await visitor('POST /api/accounts', credentials);
    const ann = caller((await visitor('POST /api/sessions', credentials)).token);
    const bob = caller((await visitor('POST /api/guests', { name: 'Bob' })).token);
    const open = async (...seats: string[]) => {
      ({ id } = await ann('POST /api/tables', { game: 'tally', seats: ['me', 'open', ...seats] }));
      await bob('POST /api/tables/:id/join');
    };
    const nextMove = async (action: object) => {
      const { decision } = await ann('GET /api/tables/:id');
      return { commandId: decision.id, decisionId: decision.id, action };
    };

    await open('open');
    await bob('POST /api/tables/:id/leave');
    await ann('POST /api/tables/:id/bots', { seat: 1 });
    await ann('DELETE /api/tables/:id/seats/:seat');
    await ann('DELETE /api/tables/:id');

    await open('open');
    await ann('POST /api/tables/:id/start');
    await ann('POST /api/tables/:id/moves', await nextMove(count));
    await ann('POST /api/tables/:id/undo');
    await ann('POST /api/tables/:id/offer-end');
    await bob('POST /api/tables/:id/decline-end');
    await site.clock.advance(ABSENCE_MS);
    await bob('POST /api/tables/:id/stand-in');
    await ann('POST /api/tables/:id/take-back');
    game.apply = undefined;
    await expect(ann('POST /api/tables/:id/moves', await nextMove(pass))).rejects.toThrow();
    game.apply = tally.apply;
    await ann('POST /api/tables/:id/resume');
    await site.clock.advance(ABSENCE_MS);
    await bob('POST /api/tables/:id/claim-win');

    await open();
    await bob('POST /api/tables/:id/abort');
    await bob('POST /api/tables/:id/again');
    await open('bot:easy');
    await bob('POST /api/tables/:id/resign');
    for (const name of declared) if (name.startsWith('GET') && !tried.has(name)) await ann(name);
    await ann('GET /api/tables/:id');
    await ann('DELETE /api/sessions');

    expect([...tried].sort()).toEqual(declared);
  });
});

it('lists its games', async () => {
  expect((await site.visitor.call('GET /api/games')).games).toEqual([
    {
      id: 'tally',
      players: { min: 2, max: 4 },
      clocks: [{ kind: 'live', bankSeconds: 60, incrementSeconds: 1 }],
    },
  ]);
});

describe('its health', () => {
  const health = () => verdictOn(site.visitor.call('GET /api/health'));
  const run = (statement: string) => site.database.connection.transaction((sql) => sql(statement));

  it('fails while the database is away', async () => {
    expect(await site.withoutDatabase(health)).toBe('503 unavailable');
    expect(await health()).toBe('ok');
  });

  it('fails while the database can be read but not written', async () => {
    await run('ALTER TABLE "Uptime" ADD CONSTRAINT no_room CHECK (false) NOT VALID');
    await site.clock.advance(2000);
    expect(await health()).toBe('503 unavailable');

    await run('ALTER TABLE "Uptime" DROP CONSTRAINT no_room');
    expect(await health()).toBe('ok');
  });
});

it('says so if its port is taken', async () => {
  const second = new Site({ settings: { PORT: new URL(site.url).port } });

  const refusal = await second.start().catch((error: unknown) => error);
  await second.close();

  expect(refusal).toBeInstanceOf(CannotStart);
  expect(String(refusal)).toContain('is in use');
});
