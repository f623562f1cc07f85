import { mostAppealing, pick, seededRandom, silentTable, withDefaults } from '@turnstone/engine';
import { Chance } from '@turnstone/records';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { api, expect } from './fixtures';
import { prompt } from './table';

export const atRandom = (game, state, seat, random) => pick(game.actions(state, seat), random);

/** Plays deal after deal, with the server's own chance, until a position is `wanted`. */
function search({ game, options, players, choose, wanted }) {
  for (let number = 0; number < 5000; number++) {
    const deal = `${number}.`;
    const table = silentTable(new Chance(Buffer.alloc(32, deal).toString('base64url'), 0));
    const random = seededRandom(number);
    const state = game.setup(players, table, withDefaults(game, options));
    const moves = [];
    while (!wanted(state) && !game.outcome(state)) {
      const [seat] = game.toAct(state);
      const action = choose(game, state, seat, random);
      moves.push({ seat, action });
      game.apply(state, seat, action, table);
    }
    if (wanted(state)) return { deal, moves, state };
  }
  throw new Error('No deal reaches that position');
}

/** Brings a hot-seat table of Ann, Bob and any more that it needs to a rare position by real moves, and opens it. */
export async function stage(site, page, { game, options, choose = mostAppealing, wanted, clock }) {
  const names = ['Ann', 'Bob', 'Cat', 'Dan'].slice(0, Math.max(2, game.players.min));
  const { deal, moves, state } = search({ game, options, players: names.length, choose, wanted });
  await reenact(site, page, { game: game.id, options, names, deal, moves, clock });
  return state;
}

/** Plays `moves` at a hot-seat table whose chance is seeded with `deal`, and opens it. */
export async function reenact(site, page, { game, options, names, deal, moves, clock }) {
  const seats = names.map((local) => ({ local }));
  const file = join(site.dataDir, 'deal');
  writeFileSync(file, deal);
  const { id } = await api(page, 'POST /api/tables', { game, options, seats, clock }).finally(() =>
    rmSync(file),
  );
  for (const { seat, action } of moves) {
    const { decisionId } = await api(page, `GET /api/tables/${id}?seat=${seat}`);
    await api(page, `POST /api/tables/${id}/moves`, { commandId: decisionId, decisionId, action });
  }
  await page.goto(`/t/${id}`);
  await expect(prompt(page)).toBeAttached();
}
