import { eachForItself } from '@turnstone/engine';
import { routes } from '@turnstone/contracts';
import { Site, siteForTests } from '../test/site';
import { tally } from '../test/tally';
import { verdictOn } from '../test/verdict';
import { CannotStart } from './platform/settings/settings';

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
});

it('lists its games', async () => {
  expect((await site.visitor.call('GET /api/games')).games).toEqual([
    {
      id: 'tally',
      players: { min: 2, max: 4 },
      clocks: [{ kind: 'live', bankSeconds: 60, incrementSeconds: 1 }],
      options: [],
      sides: [2, 3, 4].map(eachForItself),
      otherSides: [],
      offered: true,
      best: 'highest',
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
    await run(`
      CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE TRIGGER no_room BEFORE UPDATE ON "Uptime" EXECUTE FUNCTION no_room()`);
    await site.clock.advance(2000);
    expect(await health()).toBe('503 unavailable');

    await run('DROP FUNCTION no_room CASCADE');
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
