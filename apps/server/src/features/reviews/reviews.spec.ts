import { catalog } from '@turnstone/catalog';
import { ABSENCE_MS } from '@turnstone/contracts';
import { replayOf } from '@turnstone/records';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { perform } from '../../tables/bots/tasks';
import { Workers } from '../../tables/bots/workers';
import { LEASE_MS } from './reviews.service';

let beforeTask;
/** The chances that the chart gives at every step, if a test says. */
let charted;
const tasks = [];
const site = siteForTests({
  workers: () =>
    Object.assign(new Workers(1), {
      async run(task) {
        await beforeTask(tasks.push(task));
        if (task.skill === 'suspect') return judged(task)?.points ?? 0;
        if (task.skill === 'chances' && charted) return charted;
        return task.skill === 'judge' ? judged(task) : perform(catalog, task);
      },
    }),
});

/** How well moves are judged is the bots' own test. Here, the more cards in hand, the worse. */
const judged = ({ asked: { view, played } }) => {
  if (played.type !== 'draw') return undefined;
  const count = view.hand.length;
  const reason = { code: 'too-many', params: { count } };
  return { better: { type: 'pass' }, chance: 1, cost: 0.9, points: count, reason };
};

let [ann, bob, id] = [];
const review = (method = 'GET') => ann.at(id, `${method} /api/tables/:id/review`);

beforeEach(async () => {
  [beforeTask, charted, tasks.length] = [() => undefined, undefined, 0];
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('up-and-down', [ann, bob]);
  await playOn(id, [ann, bob], { until: ({ seq }) => seq === 30 });
  await bob.command(id, 'resign');
});

it('is made on request, reports its progress, and is kept', async () => {
  expect(await review()).toEqual({ status: 'none', progress: 0, findings: null });
  const seen = [await review('POST')];
  beforeTask = async (count) => count % 20 === 0 && seen.push(await review());

  await site.clock.advance();

  expect(seen.map(({ status }) => status).slice(0, 3)).toEqual(['waiting', 'running', 'running']);
  expect(seen[2].progress).toBeGreaterThan(seen[1].progress);
  const done = await review();
  expect(done).toMatchObject({ status: 'done', progress: 1 });
  expect(done.findings.chances.map(({ seq }) => seq)).toEqual(
    Array.from({ length: 31 }, (_, step) => step + 1),
  );

  tasks.length = 0;
  await site.restart();
  expect(await review('POST')).toEqual(done);
  await site.clock.advance(2 * LEASE_MS);
  expect(tasks).toEqual([]);
});

it('lists the costliest decisions, each judged on its player’s view, and no reason twice', async () => {
  charted = [0.5, 0.5];
  await review('POST');
  await site.clock.advance();

  const replay = replayOf(await ann.at(id, 'GET /api/tables/:id/export'), catalog);
  const { mistakes } = (await review()).findings;
  for (const seat of [0, 1]) {
    const hands = replay.record.steps.flatMap(({ deed }, seq) =>
      deed.action?.type === 'draw' && deed.seat === seat
        ? replay.momentAt(seq, seat).view.hand.length
        : [],
    );
    const own = mistakes.filter((mistake) => mistake.seat === seat);
    const gravest = [...new Set(hands)].sort((one, other) => other - one).slice(0, own.length);
    expect(own.length).toBeGreaterThan(0);
    expect(own.map(({ points, reason }) => [points, reason.params.count])).toEqual(
      gravest.map((count) => [count, count]),
    );
  }
  for (const { seq, seat, played } of mistakes) {
    expect(replay.record.steps[seq].deed).toEqual({ type: 'move', seat, action: played });
    expect(tasks.map(({ asked }) => asked.view)).toContainEqual(replay.momentAt(seq, seat).view);
  }
});

it('charts the step of each mistake, which costs no more chance than the chart gives there', async () => {
  id = await site.table('up-and-down', [ann, bob]);
  await playOn(id, [ann, bob]);
  charted = [0.2, 0.8];
  await review('POST');
  await site.clock.advance();

  const { chances, mistakes } = (await review()).findings;
  const steps = chances.map(({ seq }) => seq);
  expect(steps).toEqual([...new Set(steps)].sort((one, other) => one - other));
  expect(mistakes.length).toBeGreaterThan(0);
  for (const { seq, seat, cost } of mistakes) {
    expect(steps).toContain(seq);
    expect(cost).toBeCloseTo(0.9 * charted[seat]);
  }
});

it('opens a review that release 0.1.0 stored, with its costs held to its chart', async () => {
  const chances = [
    { seq: 1, bySeat: [0.1, 0.9] },
    { seq: 5, bySeat: [0.3, 0.7] },
  ];
  const mistake = {
    seq: 3,
    seat: 0,
    played: { type: 'draw' },
    better: { type: 'mix' },
    cost: 0.36,
  };
  const data = { tableId: id, progress: 1, findings: { chances, mistakes: [mistake] } };
  await site.database.prisma.review.create({ data });

  expect((await review()).findings).toEqual({
    chances,
    mistakes: [{ ...mistake, cost: expect.closeTo(0.2) }],
  });
});

it('does not judge a person for the moves of their stand-in', async () => {
  id = await site.table('up-and-down', [ann, bob]);
  const [absent] = (await ann.look(id)).toAct;
  const present = [bob, ann][absent];
  await site.clock.advance(ABSENCE_MS);
  await present.command(id, 'stand-in');
  await site.clock.advance();
  await present.move(id);
  await present.command(id, 'resign');

  await review('POST');
  await site.clock.advance();

  const suspects = tasks.filter(({ skill }) => skill === 'suspect');
  expect(suspects.map(({ asked }) => asked.seat)).toEqual([1 - absent]);
});

it('is taken up again after a restart', async () => {
  await review('POST');
  beforeTask = (count) => count === 20 && site.stop();
  await site.clock.advance();

  await site.start();
  await site.clock.advance(2 * LEASE_MS);

  expect((await review()).status).toBe('done');
});

it('can be asked for again after a fault', async () => {
  await review('POST');
  beforeTask = () => Promise.reject(new Error('no idea'));

  await site.clock.advance();

  expect((await review()).status).toBe('none');
});

it('rates every decision and the luck of a game that has an expert', async () => {
  id = await site.table('backgammon', [ann, 'bot'], { options: { length: 7 } });
  const bots = () => site.clock.advance(5000);
  // Ann always takes her first action, which is never a concession.
  for (let table = await ann.look(id); table.seq < 20; table = await ann.look(id)) {
    await (table.decision ? ann.move(id) : bots());
  }
  await ann.command(id, 'resign');
  await review('POST');
  await site.clock.advance();

  const { steps } = await ann.at(id, 'GET /api/tables/:id/export');
  const { chances, mistakes, analysis } = (await review()).findings;
  const [hers, its] = analysis.players;
  const own = analysis.decisions.filter(({ seat }) => seat === 0);
  expect(chances).toHaveLength(steps.length);
  for (const { seq, seat, played } of analysis.decisions) {
    expect(steps[seq].deed).toEqual({ type: 'move', seat, action: played });
  }
  expect(hers.errorRate).toBeCloseTo(
    (1000 * own.reduce((sum, { equity }) => sum + equity, 0)) / own.length,
  );
  expect(hers.errorRate).toBeGreaterThan(its.errorRate);
  expect(hers.luck).not.toBe(0);
  expect(hers.luck).toBeCloseTo(-its.luck);
  expect(mistakes.length).toBeGreaterThan(0);
  expect(mistakes).toEqual(
    own.filter(({ equity }) => equity >= 0.04).sort((one, other) => other.equity - one.equity),
  );
});
