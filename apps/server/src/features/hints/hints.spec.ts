import { bareSocket } from '../../../test/by-hand';
import { caughtUp } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { verdictOn } from '../../../test/verdict';

const site = siteForTests();
const hint = (person, id, decisionId) => person.at(id, 'POST /api/tables/:id/hint', { decisionId });

async function sitDown(people, options = {}) {
  const id = await site.table('up-and-down', people, options);
  const [asker, rival] = (await people[0].look(id)).decision ? people : people.toReversed();
  return { id, asker, rival, before: await asker.look(id) };
}

it('names one of the asker’s actions, and leaves the decision open', async () => {
  const { id, asker, before } = await sitDown(await site.guests('Ann', 'Bob'));

  const { action } = await hint(asker, id, before.decisionId);

  expect(before.decision.actions).toContainEqual(action);
  expect((await asker.look(id)).decision).toEqual(before.decision);
});

it('tells the others that it was taken, once, and nothing else', async () => {
  const { id, asker, rival, before } = await sitDown(await site.guests('Ann', 'Bob'));
  const heard = [];
  for (const { token } of [rival, site.visitor]) {
    const socket = await bareSocket(site, { auth: { token } });
    await socket.emitWithAck('table:watch', { tableId: id });
    heard.push(new Promise((resolve) => socket.on('table:step', resolve)));
  }

  await hint(asker, id, before.decisionId);
  await hint(asker, id, before.decisionId);

  const entry = { seq: 2, events: [], notice: { type: 'hint', seat: before.viewer } };
  for (const step of await Promise.all(heard))
    expect(step).toEqual({ tableId: id, ...entry, delta: {} });
  expect((await rival.at(id, 'GET /api/tables/:id/log')).log.slice(1)).toEqual([entry]);
  expect((await caughtUp(await rival.watch(id), 2)).seq).toBe(2);
});

it('is refused for a decision that is over', async () => {
  const { id, asker, before } = await sitDown(await site.guests('Ann', 'Bob'));
  await hint(asker, id, before.decisionId);
  await asker.move(id);

  expect(await verdictOn(hint(asker, id, before.decisionId))).toBe('409 stale-decision');
});

it.each([
  [true, '409 rated-game'],
  [false, 'ok'],
])('between registered people who chose rated: %s, it is %s', async (rated, verdict) => {
  const { id, asker, before } = await sitDown(await site.members('Ann', 'Bob'), { rated });

  expect(await verdictOn(hint(asker, id, before.decisionId))).toBe(verdict);
});
