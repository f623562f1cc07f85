import { DAY_MS, delayLeft, HOUR_MS, timeLeft } from '@turnstone/contracts';
import { randomUUID } from 'node:crypto';
import { bareSocket } from '../../../test/by-hand';
import { hold } from '../../../test/hold';
import { caughtUp } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { count, pass, tally, tallyTogether } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { PULSE_MS } from '../../platform/site-time/stalls';
import { StepWriter } from '../storage/step-writer';

const tallyInTurns = {
  ...tally,
  id: 'tally-in-turns',
  continuesTurn: ({ type }) => type === 'count',
};
// Here a pass is like an offer, after whose answer the turn goes on.
const tallyOfOffers = { ...tally, id: 'tally-of-offers', continuesTurn: () => true };
const site = siteForTests({ games: [tally, tallyTogether, tallyInTurns, tallyOfOffers] });
const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 };
let [ann, bob, id] = [];
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob], { clock });
});

async function spent() {
  const table = await site.visitor.look(id);
  return table.seats.map((_, seat) => 60_000 - timeLeft(table, seat, table.now));
}

/** A socket whose answer to the server's greeting takes `roundTrip`. */
async function socketOf(person, roundTrip = 0) {
  const auth = (send) => site.clock.advance(roundTrip).then(() => send({ token: person.token }));
  const socket = await bareSocket(site, { auth });
  const ask = (name, message) => socket.emitWithAck(name, { tableId: id, ...message });
  return {
    move: async (action, more?) =>
      ask('table:move', { ...(await person.nextMove(id, action)), ...more }),
    ask,
    /** Resolves once the server has taken up all that was sent before. */
    heard: () => socket.emitWithAck('table:unwatch', { tableId: 'none' }),
  };
}

describe('a player far away', () => {
  async function seated(roundTrip, game = 'tally', rival = bob) {
    const socket = await socketOf(ann, roundTrip);
    id = await site.table(game, [ann, rival], { clock });
    return socket;
  }

  it.each([
    [0, 2000, 2000],
    [500, 530, 30],
    [500, 2000, 1500],
    [500, 200, 0],
    [2500, 4000, 3000],
  ])(
    'with a round trip of %i ms, whose move takes %i, is charged %i',
    async (roundTrip, took, charged) => {
      const socket = await seated(roundTrip);

      await site.clock.advance(took);
      await socket.move(pass);

      expect(await spent()).toEqual([charged, 0]);
    },
  );

  it('can’t name a round trip of their own', async () => {
    const socket = await seated(0);

    await site.clock.advance(2000);
    await socket.move(pass, { roundTrip: 900, heardAt: 0 });

    expect(await spent()).toEqual([2000, 0]);
  });

  it('is credited in full though someone else moves meanwhile, and for each decision apart', async () => {
    const socket = await seated(500, 'tally-together');

    await site.clock.advance(500);
    await bob.move(id, pass);
    await site.clock.advance(30);
    await socket.move(count);
    expect(await spent()).toEqual([30, 500]);
    await socket.move(count);
    expect(await spent()).toEqual([30, 500]);
  });

  it('gains no time by moving and undoing', async () => {
    const socket = await seated(1000);

    for (let round = 0; round < 3; round++) {
      await site.clock.advance(400);
      await socket.move(pass);
      await site.clock.advance(400);
      await socket.ask('table:command', { type: 'undo' });
    }

    expect(await spent()).toEqual([2400, 0]);
  });

  it('is out of time only once a move could no longer be on its way', async () => {
    await (await seated(500)).move(count);

    await site.clock.advance(60_499);
    expect(await verdictOn(bob.command(id, 'claim-win'))).toBe('409 nobody-overdue');
    await site.clock.advance(1);
    expect(await verdictOn(bob.command(id, 'claim-win'))).toBe('ok');
  });

  it('is given that long by a bot too', async () => {
    await (await seated(500, 'tally', 'bot')).move(count);

    await site.clock.advance(60_499);
    expect((await ann.look(id)).status).toBe('playing');
    await site.clock.advance(2000);
    expect((await ann.look(id)).result).toMatchObject({ by: 'time' });
  });
});

it('restarts a correspondence clock for a further decision, but not for an offer', async () => {
  const daily = { kind: 'correspondence', days: 1 };
  id = await site.table('tally-of-offers', [ann, bob], { clock: daily });

  await site.clock.advance(HOUR_MS);
  await ann.move(id, count);
  await site.clock.advance(HOUR_MS);
  await ann.move(id, pass);
  await bob.move(id, pass);

  const table = await site.visitor.look(id);
  expect(timeLeft(table, 0, table.now)).toBe(DAY_MS - HOUR_MS);
});

describe('a delay', () => {
  async function seated(game = 'tally', rival = bob) {
    id = await site.table(game, [ann, rival], { clock: { ...clock, delaySeconds: 10 } });
  }
  async function after(ms, person, action) {
    await site.clock.advance(ms);
    await person.move(id, action);
  }
  async function free() {
    const table = await site.visitor.look(id);
    return table.seats.map((_, seat) => delayLeft(table, seat, table.now));
  }

  it('is not renewed by an offer that is answered, nor is an increment gained', async () => {
    const generous = { ...clock, incrementSeconds: 5, delaySeconds: 10 };
    id = await site.table('tally-of-offers', [ann, bob], { clock: generous });

    await after(9000, ann, pass);
    await after(0, bob, pass);
    await site.clock.advance(3000);

    expect(await spent()).toEqual([2000, 0]);
  });

  it('frees the start of each decision, and is never banked', async () => {
    await seated();

    await after(4000, ann, count);
    expect([await spent(), await free()]).toEqual([
      [0, 0],
      [10_000, 10_000],
    ]);
    await after(13_000, ann, pass);
    await site.clock.advance(2500);
    expect([await spent(), await free()]).toEqual([
      [3000, 0],
      [10_000, 7500],
    ]);
    await site.clock.advance(8500);
    expect([await spent(), await free()]).toEqual([
      [3000, 1000],
      [10_000, 0],
    ]);
  });

  it('is shared by the decisions of one turn, if the game says so', async () => {
    await seated('tally-in-turns');

    await after(7000, ann, count);
    await after(7000, ann, count);
    await after(1000, ann, pass);

    expect([await spent(), await free()]).toEqual([
      [5000, 0],
      [10_000, 10_000],
    ]);
  });

  it('does not start again with an undo, another’s step or a restart', async () => {
    await seated();

    await after(4000, ann, pass);
    await site.clock.advance(2000);
    await ann.command(id, 'undo');
    expect(await free()).toEqual([4000, 10_000]);
    await site.clock.advance(1000);
    await bob.command(id, 'offer-end');
    await site.restart();
    await after(5000, ann, pass);

    expect(await spent()).toEqual([2000, 0]);
  });

  it.each([
    [10_200, 0],
    [12_000, 1500],
  ])('gives lag back only as far as it was charged: %i ms cost %i', async (took, charged) => {
    const socket = await socketOf(ann, 500);
    await seated('tally-together');

    await after(took, bob, pass);
    await socket.move(pass);

    expect(await spent()).toEqual([charged, took - 10_000]);
  });

  it('comes before the flag falls, even with no time left', async () => {
    await seated();
    const claim = () => verdictOn(bob.command(id, 'claim-win'));

    await site.clock.advance(69_999);
    expect(await claim()).toBe('409 nobody-overdue');
    await after(5000, ann, count);
    await site.clock.advance(9999);
    expect(await claim()).toBe('409 nobody-overdue');
    await site.clock.advance(1);
    expect(await claim()).toBe('ok');
  });
});

describe('a step that waits for its turn at the table', () => {
  /** Sends what `send` does behind a step that takes `waitMs` to store. */
  async function behindASlowStep(slow, send, waitMs) {
    const commit = hold(site.app.get(StepWriter), 'commit');
    const first = slow.command(id, 'offer-end');
    await commit.reached;
    const { reply } = await send();
    await site.clock.advance(waitMs);
    commit.release();
    await first;
    return reply;
  }

  it('is timed from its arrival, and the next player from its end', async () => {
    const [socket, move] = [await socketOf(ann), await ann.nextMove(id, pass)];
    await site.clock.advance(1000);

    const send = async () => ({
      reply: socket.ask('table:move', move),
      heard: await socket.heard(),
    });
    await behindASlowStep(bob, send, 3000);

    expect(await spent()).toEqual([1000, 0]);
  });

  it('can’t claim a win for time that ran out meanwhile', async () => {
    const socket = await socketOf(bob);
    await site.clock.advance(59_000);

    const claim = { type: 'claim-win', commandId: randomUUID() };
    const send = async () => ({
      reply: socket.ask('table:command', claim),
      heard: await socket.heard(),
    });

    expect(await behindASlowStep(ann, send, 3000)).toMatchObject({
      problem: { code: 'nobody-overdue' },
    });
  });
});

describe('a server that stalls', () => {
  const usual = site.clock.longestDelayMs;
  beforeEach(() => void (site.clock.longestDelayMs = 100));
  afterEach(() => void (site.clock.longestDelayMs = usual));

  async function runFor(ms) {
    for (let left = ms; left > 0; left -= PULSE_MS) await site.clock.advance(PULSE_MS);
  }

  it('charges nobody while its thread is busy, and remembers that after a restart', async () => {
    await runFor(1000);
    await site.clock.advance(4000);
    await runFor(2000);
    expect(await spent()).toEqual([3100, 0]);

    await site.clock.advance(2000);
    await site.restart();
    expect(await spent()).toEqual([3200, 0]);
  });

  it('charges nobody while a commit is late', async () => {
    const commit = hold(site.app.get(StepWriter), 'commit');
    const moved = ann.move(id, pass);
    await commit.reached;

    await runFor(3000);
    commit.release();
    await moved;

    expect(await spent()).toEqual([0, 100]);
  });

  it('does not leave a page’s clock wrong: each step tells it site time anew', async () => {
    const tab = await bob.watch(id);
    site.clock.longestDelayMs = usual;
    await site.clock.advance(HOUR_MS);

    await ann.move(id, pass);

    await caughtUp(tab, 2);
    const { now } = await bob.look(id);
    expect((Date.now() + tab.get().skew - now) / HOUR_MS).toBeCloseTo(0, 1);
  });
});

describe('an undo', () => {
  it('counts as a sign of life, however old the move', async () => {
    id = await site.table('tally', [ann, bob]);
    await site.clock.advance(20 * DAY_MS);
    await ann.move(id, pass);
    await site.clock.advance(11 * DAY_MS);

    await ann.command(id, 'undo');

    await site.clock.advance(30 * DAY_MS - HOUR_MS);
    expect((await ann.look(id)).status).toBe('playing');
    await site.clock.advance(2 * HOUR_MS);
    expect((await ann.look(id)).result).toEqual({ kind: 'abandoned' });
  });
});
