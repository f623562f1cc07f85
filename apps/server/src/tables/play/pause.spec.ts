import { DAY_MS, timeLeft } from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';
import { setTimeout } from 'node:timers/promises';
import type { Person } from '../../../test/person';
import { caughtUp } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { count, finish, pass, tally, type Tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { HookRunner } from '../hooks';

const faulty: Game<Tally> = { ...tally, id: 'faulty' };
const mend = () => Object.assign(faulty, tally, { id: 'faulty' });
const fail = (): never => {
  throw new Error('The ace is on top');
};

const site = siteForTests({ games: [tally, faulty] });
const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 } as const;
const secret = 'the-key-to-all-chance';
let [ann, bob]: Person[] = [];
let id: string;
beforeEach(async () => {
  mend();
  site.logs.length = 0;
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('faulty', [ann, bob], { clock, secret });
});

describe.each<[string, Partial<Game<Tally>>]>([
  ['applying a move', { apply: (state) => (state.scores.fill(99), fail()) }],
  [
    'showing its result',
    { view: (state, by) => (state.scores[0] ? fail() : tally.view(state, by)) },
  ],
  ['scoring it', { outcome: fail }],
])('a rule that throws while %s', (_, fault) => {
  beforeEach(() => void Object.assign(faulty, fault));

  it('pauses only its table, as it was, and tells only the operator why', async () => {
    const other = await site.table('tally', [ann, bob]);
    const rival = await bob.watch(id);

    const { status, problem } = await ann.move(id, count).catch((refusal) => refusal);

    expect([status, problem.code]).toEqual([409, 'table-paused']);
    const seen = await rival.until(({ step }) => step?.notice?.type === 'pause');
    expect(seen.table).toMatchObject({ course: { paused: true }, view: { scores: [0, 0] } });
    expect(JSON.stringify([problem, seen])).not.toContain('The ace');
    expect(site.logs.join()).toContain('The ace is on top');
    expect(await verdictOn(ann.move(other, count))).toBe('ok');
  });

  it('stops the clocks until the rules are mended and a player resumes', async () => {
    await verdictOn(ann.move(id, count));
    await site.clock.advance(120_000);
    mend();
    expect(await verdictOn(ann.move(id, count))).toBe('409 table-paused');
    expect(await verdictOn(bob.command(id, 'claim-win'))).toBe('409 nobody-overdue');

    await bob.command(id, 'resume');
    await ann.move(id, count);

    const table = await ann.look(id);
    expect(timeLeft(table, 0, table.now)).toBe(60_000);
    expect(await verdictOn(bob.command(id, 'resume'))).toBe('409 not-paused');
  });
});

it.each<[string, Partial<Game<Tally>>]>([
  ['throws', { appeal: fail }],
  ['offers nothing', { actions: (state, seat) => (seat === 1 ? [] : tally.actions(state, seat)) }],
])('pauses once where a rule %s on a bot’s turn, and the bot goes on later', async (_, fault) => {
  id = await site.table('faulty', [ann, 'bot']);
  Object.assign(faulty, fault);
  await ann.move(id, pass);

  await site.clock.advance(2000);
  await site.clock.advance(2000);
  expect(await ann.look(id)).toMatchObject({ seq: 3, course: { paused: true } });
  expect(site.logs.filter((line) => line.includes('The rules of faulty threw'))).toHaveLength(1);

  mend();
  await ann.command(id, 'resume');
  await site.clock.advance();
  expect((await ann.look(id)).toAct).toEqual([0]);
});

describe('rules that throw on a position that is already stored', () => {
  it.each(['view', 'actions'])('in %s pause its table when someone looks', async (rule) => {
    Object.assign(faulty, { [rule]: fail });

    expect((await ann.look(id)).decision === null).toBe(rule === 'actions');

    const { table } = await (await bob.watch(id)).until(({ table }) => table.course.paused);
    expect(table.view === null).toBe(rule === 'view');
  });

  it.each<[string, () => Promise<unknown>]>([
    ['resignation', () => bob.command(id, 'resign')],
    ['waiting', () => site.clock.advance(3 * DAY_MS)],
  ])('keep it paused, but let it end by %s', async (_, end) => {
    faulty.view = fail;
    await ann.look(id);
    expect(await verdictOn(ann.command(id, 'resume'))).toBe('409 table-paused');

    await end();

    expect((await ann.look(id)).status).toBe('finished');
  });
});

describe('a rule that throws in the set-up', () => {
  beforeEach(async () => {
    faulty.setup = fail;
    id = await site.table('faulty', [ann, bob], { clock, secret });
  });

  it('pauses its table, which is dealt once the rules are mended', async () => {
    const rival = await bob.watch(id);
    expect(rival.get().table).toMatchObject({
      status: 'playing',
      view: null,
      course: { paused: true },
    });
    expect(site.logs.join()).toContain('The ace is on top');
    expect(await verdictOn(ann.command(id, 'resume'))).toBe('409 table-paused');
    await site.clock.advance(120_000);
    await site.restart();
    mend();

    await ann.command(id, 'resume');
    await ann.move(id, finish);

    const table = await ann.look(id);
    expect([table.seq, timeLeft(table, 0, table.now)]).toEqual([2, 60_000]);
    const { steps } = await ann.at(id, 'GET /api/tables/:id/export');
    expect(steps.map(({ deed }) => deed.type)).toEqual(['start', 'move']);
  });

  it('takes no instructions before the deal, which would cut its wait short', async () => {
    expect(await verdictOn(ann.at(id, 'POST /api/tables/:id/orders', {}))).toBe('409 table-paused');
  });

  it('shows the deal to those who were watching', async () => {
    const rival = await bob.watch(id);
    mend();

    await ann.command(id, 'resume');

    const { now, decision, ...stored } = await bob.look(id);
    expect(await caughtUp(rival, 1)).toMatchObject(stored);
    expect([now, decision]).toEqual([stored.course.since, null]);
  });

  it.each<[string, string, () => Promise<unknown>]>([
    ['aborting', 'aborted', () => bob.command(id, 'abort')],
    ['resigning', 'aborted', () => bob.command(id, 'resign')],
    ['deleting an account', 'aborted', () => bob.call('DELETE /api/me')],
    ['waiting', 'abandoned', () => site.clock.advance(DAY_MS)],
  ])('lets it end by %s, with nothing to replay', async (_, kind, end) => {
    await end();

    expect((await ann.look(id)).result).toEqual({ kind });
    expect(await verdictOn(ann.at(id, 'GET /api/tables/:id/export'))).toBe('404 no-such-step');
    const moment = ann.call('GET /api/tables/:id/moments/:seq', { params: { id, seq: 1 } });
    expect(await verdictOn(moment)).toBe('404 no-such-step');
    expect((await ann.call('GET /api/me/data')).games).toContainEqual(
      expect.objectContaining({ table: expect.objectContaining({ id }), record: null }),
    );
  });
});

describe('a migration that throws', () => {
  const migrating = (migrate) => ({
    games: [{ ...faulty, stateVersion: 2, migrations: { 1: migrate } }],
  });
  afterEach(() => site.restart());

  it.each<[string, (move) => Promise<unknown>]>([
    ['a look', async () => (await ann.watch(id)).until(({ table }) => table.course.paused)],
    [
      'a move',
      async (move) => expect(await verdictOn(ann.send(id, move))).toBe('409 table-paused'),
    ],
  ])('pauses its table at %s, which goes on as it was once that is mended', async (_, notice) => {
    await ann.move(id, count);
    const move = await ann.nextMove(id, count);
    await site.restart(migrating(fail));

    await notice(move);

    expect(await bob.look(id)).toMatchObject({ view: null, course: { paused: true } });
    expect(site.logs.join()).toContain('The ace is on top');
    expect(await verdictOn(bob.command(id, 'resume'))).toBe('409 table-paused');
    await site.restart(migrating((state) => ({ ...state, migrated: true })));
    await bob.command(id, 'resume');
    await ann.send(id, move);
    expect((await bob.look(id)).view).toMatchObject({ scores: [2, 0], migrated: true });
  });
});

it('pauses a table whose rules throw for a hint', async () => {
  faulty.imagine = fail;
  const { decisionId } = await ann.look(id);

  expect(await verdictOn(ann.at(id, 'POST /api/tables/:id/hint', { decisionId }))).toBe(
    '409 table-paused',
  );

  await (await bob.watch(id)).until(({ table }) => table.course.paused);
});

it('logs a listener that throws, and tells the others all the same', async () => {
  const listener = site.app.get(HookRunner).steps.subscribe(fail);
  const rival = await bob.watch(id);

  await ann.move(id, count);
  await ann.move(id, count);

  await caughtUp(rival, 3);
  listener.unsubscribe();
  await setTimeout();
  expect(site.logs).toEqual([0, 1].map(() => expect.stringContaining('The ace is on top')));
});

it('keeps tokens, passwords and the table’s secret out of the log', async () => {
  const password = 'correct horse';
  Object.assign(faulty, { apply: fail, setup: fail });
  const open = await ann.create({ game: 'faulty', seats: ['me', 'open'], visibility: 'private' });
  const stored = await site.database.prisma.table.findUniqueOrThrow({ where: { id: open } });

  await verdictOn(ann.move(id, count));
  await verdictOn(bob.join(open));
  await site.withoutDatabase(async () => {
    await verdictOn(ann.look(id));
    await verdictOn(site.visitor.call('POST /api/accounts', { body: { name: 'A', password } }));
  });

  expect(site.logs.length).toBeGreaterThanOrEqual(3);
  for (const hidden of [ann.token, bob.token, password, secret, stored.secret, open]) {
    expect(site.logs.join()).not.toContain(hidden);
  }
});
