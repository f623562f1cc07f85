import { catalog } from '@turnstone/catalog';
import type { LiveTable } from '@turnstone/client';
import { pick, seededRandom, type Game } from '@turnstone/engine';
import { replayOf, verifyDeal } from '@turnstone/records';
import { caughtUp, playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';

const site = siteForTests();

/** Plays as pages do: each knows only what its socket brings, and finds its actions in its view. */
async function playInTabs(game: Game, tabs: LiveTable[], lastStep = Infinity) {
  const random = seededRandom(2);
  let { table } = tabs[0].get();
  while (table.status === 'playing' && table.seq < lastStep) {
    const [seat] = table.toAct;
    const { view } = await caughtUp(tabs[seat], table.seq);
    await tabs[seat].move(pick(game.actions(game.imagine(view, random), seat), random));
    ({ table } = tabs[seat].get());
  }
  await Promise.all(tabs.map((tab) => caughtUp(tab, table.seq)));
}

describe.each(catalog)('$id is played to its end', (game) => {
  it('by a script against a bot, across a restart', async () => {
    const {
      id,
      people: [ann],
    } = await site.shortGame(game, 'bots');
    const bots = () => site.clock.advance(2000);
    const before = await playOn(id, [ann], {
      bots,
      until: ({ seq, toAct }) => seq > 10 && toAct[0] !== 0,
    });

    await site.restart();

    expect(await ann.look(id)).toEqual({ ...before, now: expect.any(Number) });
    const end = await playOn(id, [ann], { bots });
    expect(end).toMatchObject({ status: 'finished', toAct: [], decision: null });
    expect(end.result?.kind).toMatch(/ranked|everybody-lost/);
  });

  it('on each player’s page, with a spectator, across a restart', async () => {
    const { id, people: players } = await site.shortGame(game);
    const people = [...players, site.visitor];
    const tabs = await Promise.all(people.map((person) => person.watch(id)));

    await playInTabs(game, tabs, 20);
    await site.restart();
    // A page that missed more than a page of the log would keep only the latest.
    await playInTabs(game, tabs, 40);
    await playInTabs(game, tabs);

    for (const [index, person] of people.entries()) {
      const truth = await person.look(id);
      const { log } = await person.at(id, 'GET /api/tables/:id/log');
      const shown = await caughtUp(tabs[index], truth.seq);

      expect(truth.status).toBe('finished');
      expect({ ...shown, now: truth.now, decision: null }).toEqual(truth);
      expect(tabs[index].get().log).toHaveLength(truth.seq);
      expect(tabs[index].get().log.slice(-log.length)).toEqual(log);
    }
    const record = await site.visitor.at(id, 'GET /api/tables/:id/export');
    expect(verifyDeal(replayOf(record, catalog))).toMatchObject({ fair: true });
  });
});

it('shows Up and Down to scripts in the shape that they rely on', async () => {
  const [ann, bob] = await site.guests('Ann', 'Bob');
  const id = await site.table('up-and-down', [ann, bob]);
  const card = expect.stringMatching(/^(10|[2-9AJQK])[SHDC]$/);
  const counts = { handCount: 5, stackCount: 20 };
  const [seat] = (await ann.look(id)).toAct;

  expect(await [ann, bob][seat].look(id)).toMatchObject({
    view: { seat, hand: Array(5).fill(card), piles: [card, card], players: [counts, counts] },
    decision: { id: expect.any(String), actions: expect.arrayContaining([{ type: 'draw' }]) },
    result: null,
  });
  expect((await [bob, ann][seat].look(id)).decision).toBeNull();
  expect(await site.visitor.look(id)).toMatchObject({ view: { hand: [] }, decision: null });
});
