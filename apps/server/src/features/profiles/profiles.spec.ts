import { siteForTests } from '../../../test/site';
import { count, finish, pass, tally } from '../../../test/tally';

const shedding = {
  ...tally,
  id: 'shedding',
  summary: ({ scores }) => ({ stage: null, scores, unit: 'cards', best: 'lowest' }),
};
const site = siteForTests({ games: [tally, shedding] });
let [ann, bob, cat] = [];

/** Each player scores their points in turn, and the last ends the game. */
async function play(...entries) {
  const id = await site.table(
    'tally',
    entries.map(([player]) => player),
    { visibility: 'private' },
  );
  for (const [index, [player, points]] of entries.entries()) {
    for (let point = 0; point < points; point++) await player.move(id, count);
    await player.move(id, index === entries.length - 1 ? finish : pass);
  }
  await site.clock.advance(1000);
}

beforeAll(async () => {
  [ann, bob, cat] = await site.guests('Ann', 'Bob', 'Cat');
  await play([ann, 2], [bob, 3], [cat, 1]);
  await play([bob, 1], [ann, 1]);
  await play([ann, 3], [bob, 0]);
  await bob.command(await site.table('tally', [ann, bob]), 'abort');
});

const ofAnn = (reader, route = 'GET /api/players/:player') =>
  reader.call(route, { params: { player: ann.id } });
const records = async (reader) =>
  (await ofAnn(reader)).headToHead.map(({ rival, ahead, level, behind }) => [
    rival.name,
    ahead,
    level,
    behind,
  ]);

it('gives the place and the score of each game', async () => {
  const { games } = await ofAnn(ann, 'GET /api/players/:player/games');

  expect(games.map(({ standing }) => standing)).toEqual([
    null,
    { rank: 1, score: 3 },
    { rank: 1, score: 1 },
    { rank: 2, score: 2 },
  ]);
});

it('gives the averages', async () => {
  expect((await ofAnn(site.visitor)).careers[0].averages).toEqual({
    place: 4 / 3,
    players: 7 / 3,
    score: 2,
  });
});

it('says what each game’s scores count', async () => {
  const [dan] = await site.guests('Dan');
  for (const game of ['shedding', 'tally'])
    await dan.move(await site.table(game, [dan, bob]), finish);

  const { careers } = await dan.call('GET /api/players/:player', { params: { player: dan.id } });

  expect(careers.map(({ scoring }) => scoring)).toEqual([
    { unit: 'cards', best: 'lowest' },
    { unit: 'points', best: 'highest' },
  ]);
});

it('gives a player all their head-to-head records, and others only their own', async () => {
  expect(await records(ann)).toEqual([
    ['Bob', 1, 1, 1],
    ['Cat', 1, 0, 0],
  ]);
  expect(await records(cat)).toEqual([['Cat', 1, 0, 0]]);
  expect(await records(site.visitor)).toEqual([]);
});
