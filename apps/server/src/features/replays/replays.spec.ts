import { catalog } from '@turnstone/catalog';
import { cutAndJoin, cutNewTable } from '@turnstone/client';
import { replayOf, verifyDeal } from '@turnstone/records';
import { http } from '../../../test/by-hand';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests();
const game = 'up-and-down';
let [ann, bob] = [];
beforeEach(async () => ([ann, bob] = await site.guests('Ann', 'Bob')));

const replay = async (id) =>
  replayOf(await site.visitor.at(id, 'GET /api/tables/:id/export'), catalog);
const moment = (person, id, seq) =>
  person.call('GET /api/tables/:id/moments/:seq', { params: { id, seq } });
const as = ({ token }) => ({ url: site.url, token });

/** Plays to step `last`, and gives what Ann, Bob and a spectator saw at each step. */
async function witness(id, last) {
  const seen = [];
  for (let seq = 1; seq <= last; seq++) {
    await playOn(id, [ann, bob], { until: (table) => table.seq === seq });
    seen[seq] = await Promise.all(
      [ann, bob, site.visitor].map(async (person) => (await person.look(id)).view),
    );
  }
  return seen;
}

describe('looking back', () => {
  it('shows a running game as spectators saw it, even to its players', async () => {
    const id = await site.table(game, [ann, bob]);
    const seen = await witness(id, 12);

    for (let seq = 1; seq <= 12; seq++) {
      const past = await moment(ann, id, seq);
      expect(past.view).toEqual(seen[seq][2]);
      expect(past.log).toEqual(
        (await site.visitor.at(id, 'GET /api/tables/:id/log')).log.slice(0, seq),
      );
    }
    for (const seq of [0, 13])
      expect(await verdictOn(moment(ann, id, seq))).toBe('404 no-such-step');
  });

  it('shows a finished game as each seat saw it, across stored keyframes', async () => {
    const id = await site.table('underlings', [ann, bob]);
    const seen = await witness(id, 55);
    await ann.command(id, 'resign');

    const film = await replay(id);

    for (const seq of [55, 1, 50, 26, 49, 2, 51, 25]) {
      expect([...film.seatViewsAt(seq), film.momentAt(seq, 'spectator').view]).toEqual(seen[seq]);
    }
  });
});

it('exports a file that names neither the table nor its players’ ids', async () => {
  const id = await site.table(game, [ann, bob], { visibility: 'private' });
  await ann.command(id, 'resign');

  const { headers, body } = await http(site, `GET /api/tables/${id}/export`);

  expect(headers['content-disposition']).toMatch(
    /^attachment; filename=up-and-down-2030-[\d-]+\.json$/,
  );
  for (const secret of [id, ann.id, bob.id]) expect(JSON.stringify(body)).not.toContain(secret);
});

describe('a game’s own format', () => {
  const exported = (id, format) => fetch(`${site.url}/api/tables/${id}/export?format=${format}`);

  it('has the moves that stood, and says how the game was lost', async () => {
    const id = await site.table('backgammon', [ann, bob]);
    const [seat] = (await ann.look(id)).toAct;
    const [first, second] = seat === 0 ? [ann, bob] : [bob, ann];
    const [undone, kept] = (await first.look(id)).decision.actions;
    await first.move(id, undone);
    await first.command(id, 'undo');
    await first.move(id, kept);
    expect((await exported(id, 'mat')).status).toBe(409);
    await second.move(id, { type: 'double' });
    await first.command(id, 'resign');

    const reply = await exported(id, '%20MAT');
    const text = await reply.text();

    expect(reply.headers.get('content-type')).toBe('text/plain; charset=utf-8');
    expect(reply.headers.get('content-disposition')).toMatch(/=backgammon-2030-[\d-]+\.mat$/);
    expect(text.match(/\d+\/\d+/g)).toEqual(kept.steps.map(({ from, to }) => `${from}/${to}`));
    expect(text).toContain(`; ${first.name} resigned the match.`);
    expect(text).toMatch(/Doubles => 2\s+Wins 3 points and the match\n$/);
    expect(await (await exported(id, 'sgf')).json()).toEqual({
      code: 'unknown-format',
      message: 'backgammon can be exported as json or mat, and not as "sgf"',
    });
  });

  it('is refused for another game', async () => {
    const id = await site.table(game, [ann, bob]);
    await ann.command(id, 'resign');

    const replies = [await exported(id, 'mat'), await exported(id, 'json')];

    expect(replies.map(({ status }) => status)).toEqual([400, 200]);
  });
});

describe('the deal', () => {
  const open = (host) =>
    cutNewTable(as(host), (cut) =>
      host.call('POST /api/tables', { body: { game, seats: ['me', 'open'], cut } }),
    );

  it('is committed to before any seed is heard, and verifies for each player after undos and hints', async () => {
    const { id, cut } = await open(ann);
    const bobs = await cutAndJoin(as(bob), id, bob.id);
    const { course } = await playOn(id, [ann, bob], {
      until: (table) => table.course.undoableBy !== null,
    });
    const undoer = [ann, bob][course.undoableBy];
    await undoer.command(id, 'undo');
    await undoer.at(id, 'POST /api/tables/:id/hint', {
      decisionId: (await undoer.look(id)).decisionId,
    });
    await playOn(id, [ann, bob]);

    const film = await replay(id);

    for (const witnessed of [cut, bobs.cut])
      expect(verifyDeal(film, witnessed)).toMatchObject({ fair: true, seeds: 2 });
  });

  it('depends on each seed', async () => {
    const hands = new Set();
    for (const seed of ['one', 'two']) {
      const id = await ann.create({ game, seats: ['me', 'open'] });
      await site.database.prisma.table.update({ where: { id }, data: { secret: 'the same' } });
      await bob.at(id, 'POST /api/tables/:id/join', {
        cut: { commitment: (await bob.look(id)).commitment, seed },
      });
      hands.add(String((await ann.look(id)).view.hand));
    }
    expect(hands.size).toBe(2);
  });

  it('never uses a secret twice, since it is public after its game', async () => {
    const { id, cut } = await open(ann);

    expect(await verdictOn(ann.create({ game, seats: ['me', 'open'], cut }))).toBe(
      '409 stale-commitment',
    );
    const other = { cut: (await open(ann)).cut };
    expect(await verdictOn(bob.at(id, 'POST /api/tables/:id/join', other))).toBe(
      '409 stale-commitment',
    );
  });
});

describe('playing on from a moment', () => {
  let [id, seen] = [];
  const branch = (seq, seats) => ann.at(id, 'POST /api/tables/:id/branches', { seq, seats });
  beforeEach(async () => {
    id = await site.table(game, [ann, bob]);
    seen = await witness(id, 20);
    await bob.command(id, 'resign');
  });

  it('keeps the hand of someone alone with bots, deals the rest afresh, and verifies', async () => {
    const { id: next } = await branch(20, ['me', 'bot:hard']);

    expect(await ann.look(next)).toMatchObject({
      rated: false,
      visibility: 'private',
      view: seen[20][0],
    });
    await ann.command(next, 'resign');
    const [old, fresh] = [await replay(id), await replay(next)];
    expect(fresh.stateAt(1).players[0].stack).not.toEqual(old.stateAt(20).players[0].stack);
    expect(verifyDeal(fresh)).toMatchObject({ fair: true });
  });

  it('deals every hand afresh among people, and is unrated even between accounts', async () => {
    [ann, bob] = await site.members('Cat', 'Dan');
    const { id: next } = await branch(20, ['me', 'open']);
    expect(await verdictOn(ann.at(next, 'POST /api/tables/:id/start'))).toBe(
      '400 wrong-seat-count',
    );

    await bob.join(next);

    expect(await site.visitor.look(next)).toMatchObject({ rated: false, view: seen[20][2] });
    const hands = [(await ann.look(next)).view.hand, (await bob.look(next)).view.hand];
    expect(hands).not.toEqual([seen[20][0].hand, seen[20][1].hand]);
    expect((await playOn(next, [ann, bob])).result.by).toBe('rules');
  });

  it('says whose seats are on offer, but not where that game is', async () => {
    const { id: next } = await branch(12, ['open', 'me']);

    const table = await site.visitor.look(next);

    const seats = [ann, bob].map(({ name }) => ({ kind: 'player', name }));
    expect(table).toMatchObject({ playedOn: true, origin: { seq: 12, steps: 21, seats } });
    expect(JSON.stringify(table)).not.toContain(id);
  });

  it('is in nobody’s record, and nor is its rematch', async () => {
    const params = { player: ann.id };
    const { careers } = await site.visitor.call('GET /api/players/:player', { params });
    const { id: next } = await branch(12, ['me', 'open']);
    await bob.join(next);
    await bob.command(next, 'resign');
    const { id: again } = await ann.at(next, 'POST /api/tables/:id/again');
    await bob.join(again);
    await bob.command(again, 'resign');

    expect((await site.visitor.call('GET /api/players/:player', { params })).careers).toEqual(
      careers,
    );
    const { games } = await ann.call('GET /api/players/:player/games', { params });
    expect(games.filter(({ table }) => table.playedOn).map(({ outcome }) => outcome)).toEqual([
      null,
      null,
    ]);
  });

  it('needs the same number of seats, and a position with something left to play', async () => {
    expect(await verdictOn(branch(20, ['me', 'open', 'open']))).toBe('400 wrong-seat-count');
    id = await site.table(game, [ann, bob]);
    const { seq } = await playOn(id, [ann, bob]);
    expect(await verdictOn(branch(seq, ['me', 'open']))).toBe('409 game-over');
  });
});
