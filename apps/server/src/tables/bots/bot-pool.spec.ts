import { jest } from '@jest/globals';
import { catalog } from '@turnstone/catalog';
import { range } from '@turnstone/engine';
import { UNATTENDED_PAUSE_MS } from '@turnstone/table';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { pass, tally } from '../../../test/tally';
import { TableStore } from '../storage/table-store';
import { BotPool } from './bot-pool';
import { perform } from './tasks';
import { Workers } from './workers';

const games = [...catalog, tally];
/** `npm test` builds it. */
const builtWorker = () => new Workers(2, pathToFileURL('dist/server/bot-worker.js'));

let run;
const site = siteForTests({
  games,
  settings: { BOT_PAUSE_MS: '600', BOT_THINK_MS: '8' },
  workers: () => Object.assign(new Workers(2), { run: (...task) => run(...task) }),
});
let ann;
beforeEach(async () => {
  run = async (task) => perform(games, task);
  ann = await site.guest('Ann');
  site.logs.length = 0;
});
// Games that are left running would go on asking for moves in later tests.
afterEach(() => site.database.prisma.table.deleteMany());

/** One thread that answers every task with `body`. */
function workerThat(body) {
  const folder = mkdtempSync(join(tmpdir(), 'turnstone-worker-'));
  site.leftOpen.add({ close: () => rmSync(folder, { recursive: true }) });
  writeFileSync(join(folder, 'worker.mjs'), `export default () => { ${body} }`);
  return new Workers(1, pathToFileURL(join(folder, 'worker.mjs')));
}

/** Has the site's bots think in real threads until the test ends. */
function inThreads(workers, patience?: number) {
  run = (task, usual) => workers.run(task, patience ?? usual);
  site.leftOpen.add(workers);
}

it.each(['easy', 'normal', 'hard'])(
  'has a %s bot play a whole game in worker threads',
  async (level) => {
    inThreads(builtWorker());
    const id = await ann.create({ game: 'up-and-down', seats: ['me', `bot:${level}`] });

    const { result } = await playOn(id, [ann], { bots: () => site.clock.advance(600) });

    expect([result.by, site.logs]).toEqual(['rules', []]);
  },
);

it.each([
  ['throws', 'throw new Error("no idea")', undefined, 'no idea'],
  ['dies', 'process.exit(1)', undefined, 'exited with code: 1'],
  ['hangs', 'for (;;);', 200, 'aborted'],
])('moves at a glance when its worker %s', async (_, body, patience, why) => {
  inThreads(workerThat(body), patience);
  const id = await site.table('tally', [ann, 'bot']);

  await ann.move(id, pass);
  await site.clock.advance(600);

  expect(await ann.look(id)).toMatchObject({ seq: 3, toAct: [0], course: { paused: false } });
  expect(site.logs).toEqual([expect.stringMatching(`A worker failed.*${why}`)]);
});

it('gives a worker the view of the bot’s seat, and nothing more', async () => {
  const tasks = [];
  run = async (task) => (tasks.push(task), perform(games, task));
  const id = await site.table('up-and-down', [ann, 'bot']);
  const { view } = await playOn(id, [ann], { until: ({ toAct }) => toAct[0] === 1 });

  await site.clock.advance(2000);

  expect(tasks[0].asked.view.hand).toHaveLength(view.players[1].handCount);
  expect(view.hand.filter((card) => JSON.stringify(tasks[0]).includes(`"${card}"`))).toEqual([]);
});

it('lets people act while a bot thinks at their table, and drops a thought that comes too late', async () => {
  let release;
  run = (task) => new Promise((resolve) => (release = () => resolve(perform(games, task))));
  const id = await site.table('tally', [ann, 'bot']);
  await ann.move(id, pass);
  const botsTurn = site.clock.advance(600);

  await ann.command(id, 'resign');
  release();
  await botsTurn;

  expect(await ann.look(id)).toMatchObject({ seq: 3, result: { by: 'resignation' } });
});

describe('the queue', () => {
  let [table, bots, asked, waiting] = [];
  beforeEach(async () => {
    table = await site.app.get(TableStore).read(await site.table('tally', [ann, 'bot']));
    bots = site.app.get(BotPool);
    [asked, waiting] = [[], []];
    run = (task) => (asked.push(task), new Promise((resolve) => waiting.push(resolve)));
  });
  const choose = (hostId, level = 'hard') => bots.choose({ ...table, hostId }, 0, level);

  async function workOff(requests) {
    let isDone = false;
    void Promise.all(requests).then(() => (isDone = true));
    while (!isDone) await setImmediate(waiting.shift()?.(pass));
  }

  it('is thought about for less as it grows, and a review goes behind it', async () => {
    const review = [choose('first'), bots.atLeisure({ skill: 'chances' })];

    await workOff([...review, ...range(3).map((host) => choose(`host ${host}`))]);

    expect(asked.map(({ effort, skill }) => effort?.milliseconds ?? skill)).toEqual([
      8,
      8,
      16 / 3,
      4,
      'chances',
    ]);
  });

  it('gives each host a turn, and games with no person in them the last', async () => {
    const flood = range(3).map(() => choose('flooder'));
    const unattended = range(2).map(() => bots.chooseAtLeisure(table, 0, 'easy'));

    await workOff([...flood, ...unattended, choose('other', 'normal')]);

    expect(asked.map((task) => task.asked.level)).toEqual([
      'hard',
      'normal',
      'hard',
      'hard',
      'easy',
      'easy',
    ]);
  });
});

it('does not count the wait for a thread against a task', async () => {
  const workers = workerThat('return 1');
  site.leftOpen.add(workers);
  const timeout = jest.spyOn(AbortSignal, 'timeout');

  const tasks = range(3).map(() => workers.run({}, 60_000));
  await tasks[0];
  const begun = timeout.mock.calls.length;
  await Promise.all(tasks);
  timeout.mockRestore();

  expect(begun).toBeLessThan(3);
});

it('waits before its move, and makes it once even if the server restarts meanwhile', async () => {
  const id = await site.table('tally', [ann, 'bot']);
  await ann.move(id, pass);
  await site.clock.advance(599);
  expect((await ann.look(id)).seq).toBe(2);

  await site.restart();
  await site.clock.advance(10_000);

  expect(await ann.look(id)).toMatchObject({ seq: 3, toAct: [0] });
});

it('plays slowly once no person is left at the table', async () => {
  const id = await site.table('tally', [ann, 'bot', 'bot']);
  await ann.command(id, 'resign');

  await site.clock.advance(UNATTENDED_PAUSE_MS - 1);
  expect((await ann.look(id)).seq).toBe(2);
  await site.clock.advance(1);
  expect((await ann.look(id)).seq).toBe(3);
});

it.each([
  ['slow', 8],
  ['fast', 1.2],
])('at a %s pace, has a bot think for %d ms, which its pause hides', async (pace, milliseconds) => {
  const efforts = [];
  run = async (task) => (efforts.push(task.effort), perform(games, task));
  const id = await ann.create({ game: 'tally', seats: ['me', 'bot:hard'] });
  await ann.at(id, 'PUT /api/tables/:id/pace', { pace });

  await ann.move(id, pass);
  await site.clock.advance(1500);

  expect(efforts[0].milliseconds).toBeCloseTo(milliseconds);
});
