import { limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { siteForTests } from '../../../test/site';
import { tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { BOT_TABLES_SWEEP_MS } from './bot-tables';

// The bots never get to move, so no game ends by itself.
const site = siteForTests({ games: [tally], settings: { BOT_PAUSE_MS: '60000' } });
const { host: mostOwn, site: mostInAll } = limits.botTables;
let ann;
beforeEach(async () => (ann = await site.guest('Ann')));
afterEach(() => site.database.prisma.table.deleteMany());

const botsOf = (host) => host.create({ game: 'tally', seats: ['bot:hard', 'bot:hard'] });
const sweep = () => site.clock.advance(BOT_TABLES_SWEEP_MS);
const resultsAt = (ids) =>
  Promise.all(ids.map(async (id) => (await site.visitor.look(id)).result?.kind));

async function resigned(host) {
  await site.clock.advance(1);
  const id = await host.create({ game: 'tally', seats: ['me', 'bot:hard', 'bot:hard'] });
  await host.command(id, 'resign');
  return id;
}

async function fillSite() {
  const hosts = await site.guests(...range(mostInAll / mostOwn).map(String));
  return Promise.all(hosts.flatMap((host) => range(mostOwn).map(() => botsOf(host))));
}

describe('tables of bots alone', () => {
  it('are limited for a host, however they ask, and games of their own are not', async () => {
    const verdicts = await Promise.all(range(mostOwn + 2).map(() => verdictOn(botsOf(ann))));
    const id = await ann.create({ game: 'tally', seats: ['bot:easy', 'open'] });

    expect(verdicts.filter((verdict) => verdict === 'ok')).toHaveLength(mostOwn);
    expect(await verdictOn(ann.at(id, 'POST /api/tables/:id/bots'))).toBe(
      '429 too-many-bot-tables',
    );
    expect(await verdictOn(ann.join(id))).toBe('ok');
  });

  it('are limited for the site, until some have ended', async () => {
    await fillSite();
    expect(await verdictOn(botsOf(ann))).toBe('429 too-many-bot-tables');

    await site.database.prisma.session.deleteMany({ where: { userId: { not: ann.id } } });
    await sweep();

    expect(await verdictOn(botsOf(ann))).toBe('ok');
  });

  it('that come of resigning are played out up to the limit, and abandoned past it', async () => {
    const ids = [];
    while (ids.length <= mostOwn) ids.push(await resigned(ann));

    await sweep();

    expect(await resultsAt(ids)).toEqual([...range(mostOwn).fill(undefined), 'abandoned']);
  });

  it('give way, on a full site, to the first of someone else’s', async () => {
    const [others, own] = [await fillSite(), await resigned(ann)];

    await sweep();

    expect(await resultsAt([own])).toEqual([undefined]);
    expect((await resultsAt(others)).filter(Boolean)).toEqual(['abandoned']);
  });

  it.each([
    ['deletes their account', () => ann.call('DELETE /api/me')],
    ['is a guest who signs out', () => ann.call('DELETE /api/sessions')],
    [
      'is banned',
      () =>
        site.database.prisma.player.update({
          where: { id: ann.id },
          data: { bannedAt: new Date() },
        }),
    ],
  ])('end when their host %s, unless another of their players remains', async (_, leave) => {
    const bob = await site.guest('Bob');
    const shared = await site.table('tally', [ann, bob, 'bot', 'bot']);
    for (const person of [ann, bob]) await person.command(shared, 'resign');
    const ids = [await botsOf(ann), await resigned(ann), shared];

    await leave();
    await sweep();

    expect(await resultsAt(ids)).toEqual(['abandoned', 'abandoned', undefined]);
  });
});
