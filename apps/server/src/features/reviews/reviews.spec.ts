import { catalog } from '@turnstone/catalog';
import { ABSENCE_MS } from '@turnstone/contracts';
import { replayOf } from '@turnstone/records';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { perform } from '../../tables/bots/tasks';
import { Workers } from '../../tables/bots/workers';
import { LEASE_MS } from './reviews.service';

let beforeTask;
const tasks = [];
const site = siteForTests({
  workers: () =>
    Object.assign(new Workers(1), {
      async run(task) {
        await beforeTask(tasks.push(task));
        if (task.skill === 'suspect') return judged(task)?.cost ?? 0;
        return task.skill === 'judge' ? judged(task) : perform(catalog, task);
      },
    }),
});

/** How well moves are judged is the bots' own test. Here, the more cards in hand, the worse. */
const judged = ({ asked: { view, played } }) =>
  played.type === 'draw' ? { better: { type: 'pass' }, cost: view.hand.length / 100 } : undefined;

let [ann, bob, id] = [];
const review = (method = 'GET') => ann.at(id, `${method} /api/tables/:id/review`);

beforeEach(async () => {
  [beforeTask, tasks.length] = [() => undefined, 0];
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

it('lists the costliest decisions, each judged on its player’s view of that moment', async () => {
  await review('POST');
  await site.clock.advance();

  const replay = replayOf(await ann.at(id, 'GET /api/tables/:id/export'), catalog);
  const draws = replay.record.steps.flatMap(({ deed }, seq) =>
    deed.action?.type === 'draw' ? replay.momentAt(seq, deed.seat).view.hand.length / 100 : [],
  );
  const { mistakes } = (await review()).findings;
  expect(mistakes.map(({ cost }) => cost)).toEqual(draws.sort().reverse().slice(0, 6));
  for (const { seq, seat, played } of mistakes) {
    expect(replay.record.steps[seq].deed).toEqual({ type: 'move', seat, action: played });
    expect(tasks.map(({ asked }) => asked.view)).toContainEqual(replay.momentAt(seq, seat).view);
  }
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
