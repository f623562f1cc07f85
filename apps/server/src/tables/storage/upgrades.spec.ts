import type { Game } from '@turnstone/engine';
import { underlings, type View } from '@turnstone/underlings';
import type { Person } from '../../../test/person';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

/** The next version of a game, whose state has a field more and which can't do without it. */
function nextVersionOf(game: Game): Game {
  const version = game.stateVersion + 1;
  const checked = (state: object) => {
    if (!('version' in state) || Number(state.version) < version) throw new Error('An old state');
    return state;
  };
  return {
    ...game,
    stateVersion: version,
    migrations: { ...game.migrations, [game.stateVersion]: (state) => ({ ...state, version }) },
    setup: (players, table) => ({ ...game.setup(players, table), version }),
    clone: (state) => ({ ...game.clone(checked(state)), version }),
    imagine: (view, random) => ({ ...game.imagine(view, random), version }),
    view: (state, viewer) => game.view(checked(state), viewer),
  };
}

const games = [tally, underlings];
const upgraded = games.map(nextVersionOf);
const site = siteForTests({ games });
let [ann, bob]: Person[] = [];
beforeEach(async () => ([ann, bob] = await site.guests('Ann', 'Bob')));
afterEach(() => site.restart());

const logOf = (id: string) => ann.at(id, 'GET /api/tables/:id/log');

it('games in every phase load after an upgrade, and can be finished', async () => {
  const [unstarted, over] = [
    await ann.create({ game: 'tally', seats: ['me', 'open'] }),
    await site.table('tally', [ann, bob]),
  ];
  await ann.move(over, finish);
  const running = [];
  for (const phase of ['draw', 'move', 'place']) {
    const id = await site.table('underlings', [ann, bob]);
    const { view } = await playOn(id, [ann, bob], {
      until: ({ view, seq }) => seq > 1 && (view as View).phase === phase,
    });
    expect(view).toMatchObject({ phase });
    running.push(id);
  }
  const stored = [over, ...running];
  const known = () =>
    Promise.all(
      stored.map(async (id) => ({ ...(await ann.look(id)), ...(await logOf(id)), now: 0 })),
    );
  const before = await known();

  await site.restart({ games: upgraded });

  expect(await known()).toMatchObject(before);
  await bob.join(unstarted);
  await ann.move(unstarted, finish);
  for (const id of running) {
    const { seq } = await ann.look(id);
    await playOn(id, [ann, bob], { until: (table) => table.seq === seq + 5 });
  }
  expect((await playOn(running[0], [ann, bob])).status).toBe('finished');
  expect(site.logs).toEqual([]);
});

it('takes a migrated game through undo, later upgrades and restarts', async () => {
  const id = await site.table('tally', [ann, bob]);
  await ann.move(id, count);
  await site.restart({ games: upgraded });
  await ann.move(id, count);
  await ann.move(id, count);
  await site.restart({ games: upgraded.map(nextVersionOf) });

  for (const points of [2, 1, 0]) {
    await ann.command(id, 'undo');
    expect((await ann.look(id)).view).toMatchObject({ version: 3, scores: [points, 0] });
  }
});

it('refuses a game that a newer version stored, and leaves it as it is', async () => {
  const [old, id] = [
    await site.table('tally', [ann, bob]),
    await site.table('tally', [ann, 'bot']),
  ];
  await site.restart({ games: upgraded });
  const move = await ann.nextMove(id, pass);
  await ann.send(id, move);

  await site.restart();
  await site.clock.advance(2000);

  expect(await verdictOn(ann.look(id))).toBe('409 newer-data');
  expect(await verdictOn(ann.command(id, 'resign'))).toBe('409 newer-data');
  expect(await verdictOn(ann.move(old, count))).toBe('ok');
  await site.restart({ games: upgraded });
  expect(await ann.look(id)).toMatchObject({ seq: 2, toAct: [1] });
});
