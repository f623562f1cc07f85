import { seededRandom } from '@turnstone/engine';
import { api, expect } from '../support/fixtures';
import { anyMove, atStep, play, playSteps, tableIdOf, truth } from '../support/table';

/** What to ask for a table of `people`, with bots in the seats that are left. */
export function tableFor(people, { players, options }) {
  const others = Array.from({ length: players - 1 }, (_, index) =>
    index < people - 1 ? 'open' : 'bot:easy',
  );
  return { seats: ['me', ...others], options };
}

/** The table once only `people` are to act, or nobody is. They have its first seats. */
export async function afterBots(people, id) {
  let table;
  const haveMoved = async () => {
    table = await truth(people[0], id);
    return table.toAct.every((seat) => seat < people.length);
  };
  await expect.poll(haveMoved, { intervals: [10] }).toBe(true);
  return table;
}

/** Two people of a table, the one who is to act first. */
export async function firstToAct(people) {
  const { toAct } = await afterBots(people);
  return toAct[0] === 0 ? people : people.toReversed();
}

/** Plays seeded moves for `people` over HTTP, until one's turn at a table that is `wanted`. */
export async function playUntil(people, id, wanted) {
  const random = seededRandom(1);
  for (;;) {
    const table = await afterBots(people, id);
    if (table.result || wanted(table)) return table;
    const player = people[table.toAct[0]];
    const { decision } = player === people[0] ? table : await truth(player, id);
    const action = anyMove(decision, random);
    const move = { commandId: decision.id, decisionId: decision.id, action };
    await api(player, `POST /api/tables/${id}/moves`, move);
  }
}

/** Plays a game to its end on the board. With `isLate`, its long middle is played over HTTP. */
export async function playToTheEnd(people, { isLate }, options) {
  if (isLate) {
    await playSteps(people, 8, options);
    const { seq } = await playUntil(people, tableIdOf(people[0]), ({ view }) => isLate(view));
    for (const page of people) await atStep(page, seq);
  }
  await play(people, options);
}
