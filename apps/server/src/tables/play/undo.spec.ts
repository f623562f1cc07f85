import { timeLeft, type Move } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { upAndDown } from '@turnstone/up-and-down';
import type { Person } from '../../../test/person';
import { caughtUp } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { count, pass, peek, roll, tally, tallyTogether, type Tally } from '../../../test/tally';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests({ games: [tally, tallyTogether, upAndDown] });
let [ann, bob]: Person[] = [];
let id: string;
beforeEach(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob]);
});

async function play(player: Person, ...actions: Move['action'][]) {
  for (const action of actions) await player.move(id, action);
}
const undo = (player = ann) => verdictOn(player.command(id, 'undo'));
const view = async () => (await ann.look(id)).view as Tally;

it('takes back a player’s last steps one by one, each as a new step in the log', async () => {
  const start = await view();
  const rival = await bob.watch(id);
  await play(ann, count, pass);

  await undo();
  expect(await view()).toMatchObject({ scores: [1, 0], waiting: [0, 1] });
  await undo();

  expect(await caughtUp(rival, 5)).toMatchObject({ view: start, decisionId: null });
  expect(rival.get().step).toEqual({ seq: 5, events: [], notice: { type: 'undo', seat: 0 } });
  expect(await undo()).toBe('409 nothing-to-undo');
});

it('goes back past earlier undos, whole stored positions and a restart', async () => {
  await play(ann, ...range(48).map(() => count));
  await undo();
  await play(ann, count, count);
  await site.restart();

  expect([await undo(), await undo(), await undo()]).toEqual(['ok', 'ok', 'ok']);
  expect((await view()).scores).toEqual([46, 0]);
});

it.each([roll, peek])('stops at a $type, but not before it', async (action) => {
  await play(ann, count, action, count);

  expect([await undo(), await undo()]).toEqual(['ok', '409 nothing-to-undo']);
  expect((await view()).scores).toEqual([1, 0]);
});

it('a player who draws, and dislikes what came, can’t undo', async () => {
  id = await site.table('up-and-down', [ann, bob]);
  const player = [ann, bob][(await ann.look(id)).toAct[0]];

  await player.move(id, { type: 'draw' });

  expect((await player.look(id)).course?.undoableBy).toBeNull();
  expect(await undo(player)).toBe('409 nothing-to-undo');
});

it('is only for one’s own steps, until someone else has acted', async () => {
  await play(ann, pass);
  expect(await undo(bob)).toBe('409 nothing-to-undo');

  await play(bob, count);

  expect(await undo(ann)).toBe('409 nothing-to-undo');
  expect([await undo(bob), await undo(bob)]).toEqual(['ok', '409 nothing-to-undo']);
});

it('never takes back what someone did at the same time', async () => {
  id = await site.table('tally-together', [ann, bob]);
  await play(ann, count);
  await play(bob, count);
  await play(ann, count);

  expect([await undo(), await undo()]).toEqual(['ok', '409 nothing-to-undo']);
  expect((await view()).scores).toEqual([1, 1]);
});

it('charges the undoer all the time since, and wins them no increment', async () => {
  const clock = { kind: 'live', bankSeconds: 60, incrementSeconds: 5 } as const;
  id = await site.table('tally', [ann, bob], { clock });
  await site.clock.advance(10_000);
  await play(ann, pass);
  await site.clock.advance(3000);

  await undo();

  const table = await ann.look(id);
  expect([0, 1].map((seat) => timeLeft(table, seat, table.now))).toEqual([47_000, 60_000]);
});

it('never changes what chance brings next', async () => {
  await play(ann, roll, roll);
  const { rolls } = await view();

  id = await site.table('tally', [ann, bob]);
  await play(ann, roll, count, pass);
  await undo();
  await play(ann, roll);

  expect((await view()).rolls).toEqual(rolls);
  expect(new Set(rolls).size).toBe(2);
});
