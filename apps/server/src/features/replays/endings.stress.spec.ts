import { ABSENCE_MS, CommandType, DAY_MS } from '@turnstone/contracts';
import { pick, range, seededRandom } from '@turnstone/engine';
import { readRecord, verifyDeal } from '@turnstone/records';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, peek, roll, tally, tallyTogether } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { PausedTablesService } from '../../tables/play/paused-tables.service';
import { DepartureService } from '../my-account/departure.service';

// The verifier has its own account of what a table allows. These hold it to what the server does.

const faulty = { ...tally, id: 'faulty', apply: () => JSON.parse('') };
const doomed = {
  ...tally,
  id: 'doomed',
  outcome: (state) => tally.outcome(state) && { kind: 'everybody-lost' },
};
const games = [tally, tallyTogether, faulty, doomed];
const site = siteForTests({ games });
const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 };
let [ann, bob, cat] = [];
let id;
beforeEach(async () => ([ann, bob, cat] = await site.guests('Ann', 'Bob', 'Cat')));

const start = async (players, options?, game = 'tally') =>
  (id = await site.table(game, players, options));
const admin = () => site.app.get(PausedTablesService);
const exported = () => site.visitor.at(id, 'GET /api/tables/:id/export');
const verified = async (record, known = games) =>
  verifyDeal(await readRecord(new Blob([JSON.stringify(record)]), known));

async function hint(person) {
  const { decisionId } = await person.look(id);
  return person.at(id, 'POST /api/tables/:id/hint', { decisionId });
}

it.each([
  [
    'rules',
    'after undos, a hint and a declined offer',
    async () => {
      await start([ann, bob]);
      for (const action of [roll, count, pass]) await ann.move(id, action);
      await hint(bob);
      await bob.command(id, 'offer-end');
      await ann.command(id, 'undo');
      await ann.command(id, 'decline-end');
      await ann.command(id, 'undo');
      await ann.move(id, finish);
    },
  ],
  [
    'rules',
    'after the leader deleted their account',
    async () => {
      await start([ann, bob, cat]);
      await ann.move(id, count);
      await site.app.get(DepartureService).erase(ann.id);
      await site.clock.advance();
      await bob.move(id, finish);
    },
  ],
  [
    'rules',
    'after it was played on from another',
    async () => {
      await start([ann, bob]);
      await ann.move(id, count);
      await ann.command(id, 'resign');
      ({ id } = await ann.at(id, 'POST /api/tables/:id/branches', {
        seq: 2,
        seats: ['me', 'bot:easy'],
      }));
      await ann.move(id, finish);
    },
  ],
  [
    'everybody-lost',
    'as its rules say',
    async () => {
      await start([ann, bob], {}, 'doomed');
      await ann.move(id, finish);
    },
  ],
  [
    'resignation',
    'of two out of three',
    async () => {
      await start([ann, bob, cat]);
      await cat.command(id, 'resign');
      await bob.command(id, 'resign');
    },
  ],
  [
    'time',
    'that a person claimed',
    async () => {
      await start([ann, bob], { clock });
      await site.clock.advance(60_000);
      await bob.command(id, 'claim-win');
    },
  ],
  [
    'time',
    'that a bot claimed',
    async () => {
      await start([ann, 'bot'], { clock });
      await site.clock.advance(60_000);
    },
  ],
  [
    'absence',
    'after a stand-in was sent away',
    async () => {
      await start([ann, bob]);
      await site.clock.advance(ABSENCE_MS);
      await bob.command(id, 'stand-in');
      await site.clock.advance();
      await ann.command(id, 'take-back');
      await site.clock.advance(ABSENCE_MS);
      await ann.command(id, 'claim-win');
    },
  ],
  [
    'aborted',
    'by a player',
    async () => {
      await start([ann, bob]);
      await ann.move(id, pass);
      await ann.command(id, 'abort');
    },
  ],
  [
    'aborted',
    'by an admin, after pauses',
    async () => {
      await start([ann, bob], {}, 'faulty');
      for (const goOn of [() => bob.command(id, 'resume'), () => admin().resume(id)]) {
        await verdictOn(ann.move(id, count));
        await goOn();
      }
      await verdictOn(ann.move(id, count));
      await admin().abort(id);
    },
  ],
  [
    'agreed',
    'by people, with a bot going along',
    async () => {
      await start([ann, bob, 'bot']);
      await ann.command(id, 'offer-end');
      await ann.move(id, pass);
      await bob.command(id, 'offer-end');
    },
  ],
  [
    'agreed',
    'by one offer for a shared device',
    async () => {
      id = await ann.create({ game: 'tally', seats: ['me', { local: 'Gran' }] });
      await ann.command(id, 'offer-end');
    },
  ],
  [
    'agreed',
    'with a stand-in going along',
    async () => {
      await start([ann, bob]);
      await site.clock.advance(ABSENCE_MS);
      await bob.command(id, 'stand-in');
      await bob.command(id, 'offer-end');
    },
  ],
  [
    'abandoned',
    'after a month',
    async () => {
      await start([ann, bob]);
      await site.clock.advance(31 * DAY_MS);
    },
  ],
])('verifies the ending "%s" %s, and no other result', async (ending, _, play) => {
  await play();

  const record = await exported();
  const other = { kind: ending === 'agreed' ? 'aborted' : 'agreed' };

  expect(record.result.by ?? record.result.kind).toBe(ending);
  expect(await verified(record)).toMatchObject({ fair: true });
  expect(await verified({ ...record, result: other })).toMatchObject({ fault: 'result' });
});

it.each(range(16))('verifies whatever the server lets players do at random (%i)', async (seed) => {
  const random = seededRandom(seed);
  const { commitment } = await ann.call('POST /api/me/commitment');
  const extra = [[], ['open'], [{ local: 'Gran' }], ['open', 'bot:easy']][seed % 4];
  const seats = ['me', 'open', ...extra];
  const game = pick([tally, tallyTogether], random).id;
  id = await ann.create({ game, seats, clock, cut: { commitment, seed: 'ann' } });
  const people = [ann, bob, ...(extra.includes('open') ? [cat] : [])];
  for (const person of people.slice(1)) {
    await person.at(id, 'POST /api/tables/:id/join', { cut: { commitment, seed: person.name } });
  }
  const gentle = CommandType.exclude(['resign', 'abort', 'claim-win']).options;

  for (let turn = 0; (await site.visitor.look(id)).status === 'playing'; turn++) {
    const person = pick(people, random);
    const attempts = [
      () => person.move(id, pick([count, count, pass, pass, peek, roll], random)),
      () => person.move(id, count),
      () => person.command(id, 'undo'),
      () => person.command(id, pick(turn < 50 ? gentle : CommandType.options, random)),
      () => person.command(id, 'stand-in'),
      () => (random.below(3) ? site.clock.advance(15_000) : hint(person)),
    ];
    await Promise.allSettled([pick(attempts, random)()]);
  }

  expect(await verified(await exported())).toMatchObject({ fair: true });
});

it('checks a game from the step at which a release changed its rules and its state', async () => {
  const released = {
    ...tally,
    rulesVersion: 2,
    stateVersion: 2,
    migrations: { 1: (state) => ({ ...state, moves: 0 }) },
    apply: (state, ...rest) => (state.moves++, tally.apply(state, ...rest)),
  };
  await start([ann, bob]);
  await ann.move(id, count);
  await ann.move(id, count);
  await site.restart({ games: [released, ...games.slice(1)] });
  await ann.move(id, count);
  await ann.command(id, 'undo');
  await ann.command(id, 'undo');
  await ann.move(id, finish);

  expect(await verified(await exported(), [released])).toMatchObject({
    fair: null,
    unchecked: { first: 1, last: 3 },
  });
});
