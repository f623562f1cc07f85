import { jest } from '@jest/globals';
import { timeLeft } from '@turnstone/contracts';
import { setTimeout } from 'node:timers/promises';
import type { Person } from '../../../test/person';
import { caughtUp } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { count, pass, tally } from '../../../test/tally';
import { TcpProxy } from '../../../test/tcp-proxy';
import { verdictOn } from '../../../test/verdict';
import { HookRunner } from '../hooks';

const site = siteForTests({ games: [tally] });
let [ann, bob]: Person[] = [];
let network: TcpProxy;
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  network = await TcpProxy.before(site);
});

/** A table on a device whose traffic crosses `network`. */
async function onPhone(person: Person, id: string) {
  const connection = await person.via(network.url).connect();
  return {
    connection,
    tab: await person.watch(id, { connection }),
    offline: () => connection.until(({ status }) => status === 'offline'),
  };
}

/** A number from the server's handshake. */
const announced = (name) => Number(new RegExp(`"${name}":(\\d+)`).exec(network.recording)?.[1]);

it('a phone that slept through the start wakes in its seat', async () => {
  const id = await ann.create({ game: 'tally', seats: ['me', 'open', 'open'] });
  await bob.join(id);
  const phone = await onPhone(bob, id);
  const lobby = await bob.lobby(phone.connection);
  network.cut('refuses-all');
  await phone.offline();

  await ann.at(id, 'POST /api/tables/:id/start');
  await ann.move(id, pass);
  network.fault = 'none';

  expect(await caughtUp(phone.tab, 2)).toMatchObject({ status: 'playing', viewer: 1, toAct: [1] });
  await lobby.until(({ mine }) => mine[0].status === 'playing');
  expect(await verdictOn(phone.tab.move(count))).toBe('ok');
});

it('a page whose traffic is dropped says so, and comes back to the truth', async () => {
  const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 } as const;
  const id = await site.table('tally', [ann, bob], { clock });
  const phone = await onPhone(bob, id);
  const [pingInterval, pingTimeout] = ['pingInterval', 'pingTimeout'].map(announced);

  network.fault = 'drops-everything';
  await site.clock.advance(5000);
  await ann.move(id, pass);
  await site.clock.advance(7000);
  await phone.offline();
  expect(phone.tab.get().table?.seq).toBe(1);
  network.fault = 'none';

  const table = await caughtUp(phone.tab, 2);
  expect([0, 1].map((seat) => timeLeft(table, seat, table.now))).toEqual([55_000, 53_000]);
  // A socket gives up once it has heard nothing for the sum of these.
  expect(pingInterval + pingTimeout).toBeLessThan(10_000);
});

describe('a choice from a menu that is gone is stale, and the page catches up', () => {
  const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 } as const;
  const replacements = {
    'an undo': async (id: string) => {
      await ann.command(id, 'undo');
      await ann.move(id, pass);
    },
    'a timeout': async (id: string) => {
      await site.clock.advance(60_000);
      await ann.command(id, 'stand-in');
      await site.clock.advance();
      await bob.command(id, 'take-back');
      await ann.move(id, pass);
    },
  };

  it.each(Object.entries(replacements))('after %s', async (_, replaceMenu) => {
    const id = await site.table('tally', [ann, bob], { clock });
    await ann.move(id, pass);
    const phone = await onPhone(bob, id);
    network.cut('refuses-all');
    await phone.offline();
    await replaceMenu(id);
    const { seq, decisionId } = await bob.look(id);

    const late = phone.tab.move(count);
    network.fault = 'none';

    expect(await verdictOn(late)).toBe('stale-decision');
    expect(phone.tab.get().table).toMatchObject({ seq, decisionId, toAct: [1] });
    expect((await bob.look(id)).seq).toBe(seq);
  });
});

it('a move whose reply was lost is sent again, and played once', async () => {
  const id = await site.table('tally', [ann, bob]);
  const [phone, rival] = [await onPhone(ann, id), await bob.watch(id)];
  network.fault = 'drops-replies';

  const move = phone.tab.move(count);
  await caughtUp(rival, 2);
  network.cut();

  await move;
  expect(phone.tab.get().log.map(({ seq }) => seq)).toEqual([1, 2]);
  expect(await ann.look(id)).toMatchObject({ seq: 2, view: { scores: [1, 0] } });
});

it('keeps a socket through a stall of four seconds, whenever that comes', async () => {
  const id = await site.table('tally', [ann, bob]);
  const phone = await onPhone(ann, id);
  const [interval, timeout] = ['pingInterval', 'pingTimeout'].map(announced);
  const dropped = jest.fn();
  phone.connection.on('disconnect', dropped);

  // Just before a ping is the worst moment.
  await setTimeout(interval - 500);
  await network.stall(4000);
  await phone.tab.move(pass);

  expect(dropped).not.toHaveBeenCalled();
  expect(timeout).toBeGreaterThan(4000);
});

it.each(['refuses', 'hangs'])(
  'a game is played through a proxy that %s WebSockets',
  async (fault) => {
    network.fault = `${fault}-websockets`;
    const id = await site.table('tally', [ann, bob]);
    const phone = await onPhone(ann, id);

    await phone.tab.move(pass);
    await bob.move(id, count);

    expect((await caughtUp(phone.tab, 3)).view).toMatchObject({ scores: [0, 1] });
  },
);

describe('a page that missed a step', () => {
  async function missStep() {
    const id = await site.table('tally', [ann, bob]);
    const tab = await bob.watch(id);
    const { steps } = site.app.get(HookRunner);
    steps.next = () => Reflect.deleteProperty(steps, 'next');
    await ann.move(id, count);
    return { id, tab };
  }

  it('notices at the next one', async () => {
    const { id, tab } = await missStep();

    await ann.move(id, count);

    expect((await caughtUp(tab, 3)).view).toMatchObject({ scores: [2, 0] });
    expect(tab.get().log).toHaveLength(3);
  });

  it('notices at its heartbeat', async () => {
    const { tab } = await missStep();

    await tab.heartbeat();

    expect(tab.get().table).toMatchObject({ seq: 2, view: { scores: [1, 0] } });
  });
});
