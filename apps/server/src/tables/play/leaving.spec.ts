import { jest } from '@jest/globals';
import { ABSENCE_MS, limits, timeLeft, type CommandType } from '@turnstone/contracts';
import type { Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests({ games: [tally] });
let [ann, bob, cat]: Person[] = [];
let id: string;
beforeEach(async () => ([ann, bob, cat] = await site.guests('Ann', 'Bob', 'Cat')));

const seen = () => site.visitor.look(id);
const standIns = async () => (await seen()).course?.seats.map(({ standIn }) => standIn);
const verdict = (person: Person, type: CommandType) => verdictOn(person.command(id, type));
const ranked = (by: string, ...ranks: number[]) => ({
  kind: 'ranked',
  by,
  standings: ranks.map((rank) => ({ rank })),
});

describe('resigning', () => {
  it('loses a game for two, on anyone’s turn, and is in the log', async () => {
    id = await site.table('tally', [ann, bob]);

    await bob.command(id, 'resign');

    expect(await seen()).toMatchObject({ toAct: [], result: ranked('resignation', 1, 2) });
    expect((await ann.at(id, 'GET /api/tables/:id/log')).log.at(-1)?.notice).toEqual({
      type: 'resign',
      seat: 1,
    });
  });

  it('among more leaves a bot to finish the seat, which ranks last whatever its score', async () => {
    id = await site.table('tally', [ann, bob, cat]);
    await ann.move(id, count);
    await ann.move(id, count);

    await ann.command(id, 'resign');
    await site.clock.advance();
    await bob.move(id, count);
    await bob.move(id, finish);

    expect((await seen()).result).toMatchObject(ranked('rules', 3, 1, 2));
  });

  it('is final', async () => {
    id = await site.table('tally', [ann, bob, cat]);
    const move = await ann.nextMove(id, count);

    await ann.command(id, 'resign');

    expect((await ann.look(id)).decision).toBeNull();
    expect(await verdictOn(ann.send(id, move))).toBe('409 resigned');
    for (const type of ['resign', 'take-back', 'abort'] as const) {
      expect(await verdict(ann, type)).toBe('409 resigned');
    }
  });

  it('ends the game when one is left, and the first to go ranks lowest', async () => {
    id = await site.table('tally', [ann, bob, cat]);

    await bob.command(id, 'resign');
    await cat.command(id, 'resign');

    expect((await seen()).result).toMatchObject(ranked('resignation', 1, 3, 2));
  });

  it('on a shared device is for the seat that is named, or else the one to act', async () => {
    id = await ann.create({ game: 'tally', seats: ['me', { local: 'A' }, { local: 'B' }] });
    await ann.move(id, pass, 0);

    await ann.command(id, 'resign');
    await ann.command(id, 'resign', { seat: 2 });

    expect((await seen()).result).toMatchObject(ranked('resignation', 1, 3, 2));
  });
});

describe('aborting', () => {
  beforeEach(async () => {
    id = await site.table('tally', [ann, bob]);
    await ann.move(id, pass);
  });

  it('ends the game with no ranks, before everyone has moved', async () => {
    expect((await seen()).ending.mayAbort).toBe(true);

    await ann.command(id, 'abort');

    expect(await seen()).toMatchObject({ result: { kind: 'aborted' }, ending: null });
  });

  it('is too late afterwards', async () => {
    await bob.move(id, count);

    expect((await seen()).ending.mayAbort).toBe(false);
    expect(await verdict(ann, 'abort')).toBe('409 too-late-to-abort');
  });
});

describe('ending by agreement', () => {
  beforeEach(async () => (id = await site.table('tally', [ann, bob, cat, 'bot'])));

  it('takes every person, and bots go along', async () => {
    await ann.command(id, 'offer-end');
    await bob.command(id, 'offer-end');
    expect(await verdict(bob, 'offer-end')).toBe('409 already-offered');
    expect((await seen()).ending.mustAgree).toEqual([2]);

    await cat.command(id, 'offer-end');

    expect((await seen()).result).toEqual({ kind: 'agreed' });
  });

  it('logs an answer to an offer as an agreement', async () => {
    await ann.command(id, 'offer-end');
    await bob.command(id, 'offer-end');

    const { log } = await ann.at(id, 'GET /api/tables/:id/log');
    expect(log.slice(-2).map(({ notice }) => notice)).toEqual([
      { type: 'offer-end', seat: 0 },
      { type: 'offer-end', seat: 1, agrees: true },
    ]);
  });

  it('makes no new offer of an agreement that comes too late', async () => {
    await ann.command(id, 'offer-end');
    await ann.command(id, 'decline-end');

    expect(await verdictOn(bob.command(id, 'offer-end', { agrees: true }))).toBe('409 no-offer');
    expect((await seen()).ending.mustAgree).toEqual([0, 1, 2]);
  });

  it('starts afresh once someone declines', async () => {
    expect(await verdict(bob, 'decline-end')).toBe('409 no-offer');
    await ann.command(id, 'offer-end');

    await bob.command(id, 'decline-end');
    await bob.command(id, 'offer-end');
    await cat.command(id, 'offer-end');

    expect((await seen()).status).toBe('playing');
  });

  it('stands while its maker plays on, and lapses when someone moves instead of answering', async () => {
    const offers = async () => (await seen()).course.seats.map(({ wantsToEnd }) => wantsToEnd);
    await ann.command(id, 'offer-end');

    await ann.move(id, pass);
    expect(await offers()).toEqual([true, false, false, false]);
    await bob.move(id, pass);
    expect(await offers()).toEqual([false, false, false, false]);
  });

  it('leaves valid the decision that is pending', async () => {
    const move = await ann.nextMove(id, count);

    await bob.command(id, 'offer-end');

    expect(await verdictOn(ann.send(id, move))).toBe('ok');
  });
});

describe('a player who is away on their turn', () => {
  it('loses a game for two if the opponent claims it, and no sooner', async () => {
    id = await site.table('tally', [ann, bob]);

    await site.clock.advance(ABSENCE_MS - 1);
    expect(await verdict(bob, 'claim-win')).toBe('409 nobody-overdue');
    await site.clock.advance(1);
    await bob.command(id, 'claim-win');

    expect((await seen()).result).toMatchObject(ranked('absence', 2, 1));
  });

  it('is still away while their own device shows the table as a TV', async () => {
    id = await site.table('tally', [ann, bob]);
    await ann.watch(id, { seat: 'onlooker' });

    await site.clock.advance(ABSENCE_MS);

    expect(await verdict(bob, 'stand-in')).toBe('ok');
  });

  it('is not someone who has the table open, or plays by correspondence', async () => {
    const clock = { kind: 'correspondence', days: 1 } as const;
    const slow = await site.table('tally', [ann, bob], { clock });
    id = await site.table('tally', [ann, bob]);
    await ann.watch(id);

    await site.clock.advance(10 * ABSENCE_MS);

    expect(await verdict(bob, 'stand-in')).toBe('409 nobody-overdue');
    expect(await verdictOn(bob.command(slow, 'stand-in'))).toBe('409 nobody-overdue');
  });

  describe('among more', () => {
    beforeEach(async () => {
      id = await site.table('tally', [ann, bob, cat]);
      await site.clock.advance(ABSENCE_MS);
    });

    it('can’t be beaten, but a bot can stand in, turn after turn', async () => {
      expect(await verdict(bob, 'claim-win')).toBe('409 not-two-players');

      await cat.command(id, 'stand-in');
      await site.clock.advance();
      await bob.move(id, pass);
      await cat.move(id, pass);
      await site.clock.advance();

      expect((await seen()).toAct).toEqual([1]);
      expect(await standIns()).toEqual(['absence', null, null]);
    });

    it.each<[string, () => Promise<unknown>]>([
      ['asking', () => ann.command(id, 'take-back')],
      ['moving', () => ann.move(id, count)],
      [
        'opening the table',
        async () => (await ann.watch(id)).until(({ table }) => !table.course.seats[0].standIn),
      ],
    ])('takes the seat back by %s', async (_, comeBack) => {
      await bob.command(id, 'stand-in');

      await comeBack();
      await site.clock.advance();

      expect(await standIns()).toEqual([null, null, null]);
      expect((await seen()).toAct).toEqual([0]);
      expect(await verdict(ann, 'take-back')).toBe('409 no-stand-in');
    });

    it.each(['onlooker', 'spectator'] as const)('is not back as a mere %s', async (seat) => {
      await bob.command(id, 'stand-in');

      await ann.watch(id, { seat });
      await site.clock.advance();

      expect(await standIns()).toEqual(['absence', null, null]);
    });
  });
});

it('keeps the stand-in of a player who ran out of time, until they ask for another chance', async () => {
  const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 } as const;
  id = await site.table('tally', [ann, bob], { clock });
  await site.clock.advance(60_000);
  await bob.command(id, 'stand-in');

  await ann.watch(id);
  await ann.command(id, 'take-back');

  const table = await seen();
  expect(timeLeft(table, 0, table.now)).toBe(30_000);
});

describe('a player who is out of time can’t hold the game up', () => {
  const runOut = async (ms) => {
    await site.clock.advance(ms);
    await bob.command(id, 'stand-in');
  };
  beforeEach(async () => {
    const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 } as const;
    id = await site.table('tally', [ann, bob, cat], { clock });
    await runOut(60_000);
  });

  it('by taking the seat back again and again', async () => {
    await ann.command(id, 'take-back');
    await ann.move(id, count);
    await ann.command(id, 'undo');
    await runOut(30_000);

    expect(await verdict(ann, 'take-back')).toBe('409 no-more-time');
    await site.clock.advance();
    expect(await verdict(ann, 'take-back')).toBe('ok');
  });

  it('by moving and undoing', async () => {
    await ann.move(id, count);

    expect(await verdict(ann, 'undo')).toBe('409 nothing-to-undo');
  });
});

it.each([
  [true, 'playing', [0, 1]],
  [false, 'finished', [1]],
])(
  'with a stand-in, and rated %s, one offer to end leaves the game %s',
  async (rated, status, mustAgree) => {
    [ann, bob] = await site.members('Dan', 'Eve');
    id = await site.table('tally', [ann, bob], { rated });
    await site.clock.advance(ABSENCE_MS);
    await bob.command(id, 'stand-in');
    expect((await seen()).ending.mustAgree).toEqual(mustAgree);

    await bob.command(id, 'offer-end');

    expect((await seen()).status).toBe(status);
  },
);

it('takes no more offers in a game that is very long, but still moves and resignations', async () => {
  const limit = jest.replaceProperty(limits, 'repeatableUntilStep', 3);
  id = await site.table('tally', [ann, bob]);
  await ann.command(id, 'offer-end');
  await bob.command(id, 'decline-end');

  const verdicts = [
    await verdict(ann, 'offer-end'),
    await verdictOn(ann.move(id, count)),
    await verdict(ann, 'undo'),
    await verdict(ann, 'resign'),
  ];

  limit.restore();
  expect(verdicts).toEqual(['409 too-many-steps', 'ok', '409 too-many-steps', 'ok']);
});
