import { firstStep, mostAppealing, nextStep, seededRandom } from '@turnstone/engine';
import { Chance } from '@turnstone/records';
import { DRAGONS, underlings } from '@turnstone/underlings';
import { ServerProcess } from '../../../test/server-process';
import { siteForTests } from '../../../test/site';

const secret = 'a fixed deal';
const [seer] = DRAGONS.filter(({ domestic }) => domestic[0]?.kind === 'reorder-deck');

/** Starts with a chain that shuffles the deck, and then has seat 0 reorder the top of it. */
const rigged: typeof underlings = {
  ...underlings,
  setup: (players, table) => ({
    ...underlings.setup(players, table),
    chain: [{ kind: 'domestic-effect', seat: 0, dragon: seer.id, index: 0 }, { kind: 'shuffle' }],
  }),
};

/** The whole game, as the rules alone play it. */
function* rehearsal() {
  const [chance, whims] = [new Chance(secret, 0), seededRandom(1)];
  let { state } = firstStep(rigged, 2, chance);
  while (state.decision) {
    const { seat } = state.decision;
    const action = mostAppealing(underlings, state, seat, whims);
    const step = nextStep(underlings, state, seat, action, chance);
    if ('refusal' in step) throw new Error(step.refusal.message);
    ({ state } = step);
    yield { seat, action, state };
  }
}

// It only deals. The process that takes its data over has the real rules.
const site = siteForTests({ games: [rigged] });
let server: ServerProcess | undefined;
afterEach(() => server?.kill());

it('killed after a shuffle, in mid-chain, it has the same cards and choice', async () => {
  const steps = [...rehearsal()];
  const played = 1 + steps.findIndex(({ state }) => state.decision?.kind === 'reorder-deck');
  const [ann, bob] = await site.guests('Ann', 'Bob');
  const id = await site.table('underlings', [ann, bob], { secret });
  await site.stop();

  const player = (seat: number) => [ann, bob][seat].via(server.url);
  const known = async () => ({
    ...(await player(0).look(id)),
    ...(await player(0).at(id, 'GET /api/tables/:id/log')),
    now: 0,
  });
  server = new ServerProcess(site.storage.environment);
  await server.ready();
  for (const { seat, action } of steps.slice(0, played)) await player(seat).move(id, action);
  const before = await known();
  expect(before.log.at(-1)?.events).toContainEqual({ type: 'deck-shuffled' });
  expect(before.view).toMatchObject({ decision: { kind: 'reorder-deck' }, chain: [{}] });

  await server.kill();
  expect(server.ending).toBe('SIGKILL');
  server = new ServerProcess(site.storage.environment);
  await server.ready();

  expect(await known()).toEqual(before);
  // With any card or draw out of place, the rest would not go as it did in the rehearsal.
  for (const { seat, action } of steps.slice(played)) await player(seat).move(id, action);
  expect(await known()).toMatchObject({
    status: 'finished',
    view: underlings.view(steps[steps.length - 1].state, 0),
  });
});
