import { catalog } from '@turnstone/catalog';
import { range } from '@turnstone/engine';
import { pathToFileURL } from 'node:url';
import { playOn } from '../../test/playing';
import { siteForTests } from '../../test/site';
import { pass, tally } from '../../test/tally';
import { UNATTENDED_PAUSE_MS } from '../tables/rulings/duties';
import { TableStore } from '../tables/storage/table-store';
import { perform } from './tasks';
import { Thinkers } from './thinkers';
import { Workers } from './workers';

const games = [...catalog, tally];
/** `npm test` builds it. */
const builtWorker = () => new Workers(2, pathToFileURL('dist/server/thinker.js'));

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
  ['throws', 'throw new Error("no idea")', undefined],
  ['dies', 'process.exit(1)', undefined],
  ['hangs', 'for (;;);', 200],
])('moves at a glance when its worker %s', async (_, body, patience) => {
  inThreads(
    new Workers(1, new URL(`data:text/javascript,export default () => { ${body} }`)),
    patience,
  );
  const id = await site.table('tally', [ann, 'bot']);

  await ann.move(id, pass);
  await site.clock.advance(600);

  expect(await ann.look(id)).toMatchObject({ seq: 3, toAct: [0], course: { paused: false } });
  expect(site.logs).toEqual([expect.stringContaining('A worker failed')]);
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

it('thinks for less as the queue grows, and puts a review behind all of it', async () => {
  const table = await site.app.get(TableStore).read(await site.table('tally', [ann, 'bot']));
  const [asked, waiting] = [[], []];
  run = (task) => {
    asked.push(task.skill === 'choose' ? task.effort.milliseconds : task.skill);
    return task.skill === 'choose'
      ? new Promise((resolve) => waiting.push(resolve))
      : Promise.resolve([]);
  };
  const thinkers = site.app.get(Thinkers);

  const review = [thinkers.choose(table, 0, 'hard'), thinkers.atLeisure({ skill: 'chances' })];
  const moves = range(7).map(() => thinkers.choose(table, 0, 'hard'));
  waiting.forEach((resolve) => resolve(pass));
  await Promise.all([...review, ...moves]);

  expect(asked).toEqual([8, 8, 16 / 3, 4, 16 / 5, 16 / 6, 16 / 7, 2, 'chances']);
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
