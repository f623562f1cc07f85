import { timeLeft } from '@turnstone/contracts';
import type { Game } from '@turnstone/engine';
import type { Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { count, pass, tally, type Tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';
import { DAY_MS } from '../../time/spans';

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
