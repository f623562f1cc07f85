import { LEVELS } from '@turnstone/bots';
import { catalog } from '@turnstone/catalog';
import { isSameJson } from '@turnstone/contracts';
import { seededRandom } from '@turnstone/engine';
import { playOn } from '../../../test/playing';
import { siteForTests } from '../../../test/site';
import { TableStore } from '../storage/table-store';
import { BotPool } from './bot-pool';
import { perform } from './tasks';
import { Workers } from './workers';

const tasks = [];
/** Thinks by a count and not by the clock, so that a choice repeats. */
async function run(task) {
  tasks.push(task);
  return perform(catalog, { ...task, effort: { playouts: 24 } });
}
const site = siteForTests({ workers: () => Object.assign(new Workers(1), { run }) });

async function thoughtAt(table, seat, level) {
  const action = await site.app.get(BotPool).choose(table, seat, level);
  return { told: tasks.pop(), action };
}

it.each(catalog)(
  'in $id a bot is told the same and chooses the same, however the hidden cards lie',
  async (game) => {
    const { id, people } = await site.shortGame(game);

    let redeals = 0;
    for (const step of [1, 8, 15, 22]) {
      const { toAct, result } = await playOn(id, people, { until: ({ seq }) => seq === step });
      if (result) break;
      const [seat] = toAct;
      const table = await site.app.get(TableStore).read(id);
      const state = game.imagine(game.view(table.position.state, seat), seededRandom(step));
      const redealt = { ...table, position: { ...table.position, state } };

      if (!isSameJson(state, table.position.state)) redeals++;
      for (const level of LEVELS) {
        expect(await thoughtAt(redealt, seat, level)).toEqual(await thoughtAt(table, seat, level));
      }
    }
    // A game may have no secrets, but these have.
    if (['underlings', 'up-and-down', 'hearts', 'spades'].includes(game.id))
      expect(redeals).toBe(4);
    expect(site.logs).toEqual([]);
  },
);
