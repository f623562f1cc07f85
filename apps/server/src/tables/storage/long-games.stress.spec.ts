import { jest } from '@jest/globals';
import { limits } from '@turnstone/contracts';
import pg from 'pg';
import type { Person } from '../../../test/person';
import { siteForTests } from '../../../test/site';
import { count, pass, tally } from '../../../test/tally';
import { PlayService } from '../play/play.service';
import { TableStore } from './table-store';

/** Counting and passing can go on for ever. */
const endless: typeof tally = {
  ...tally,
  setup: (players, table) => ({ ...tally.setup(players, table), roundsLeft: 9999 }),
};

const site = siteForTests({ games: [endless] });
let [ann, bob]: Person[] = [];
let id: string;
let seq = 1;

/** Each round is four steps. They skip HTTP, whose limits allow no game at this speed. */
async function playUpTo(last: number) {
  const play = site.app.get(PlayService);
  while (seq < last) {
    const table = await site.app.get(TableStore).recall(id);
    const seat = Math.floor((seq - 1) / 2) % 2;
    const decisionId = table.position.decisions[seat];
    const move = { commandId: `step-${seq}`, decisionId, action: seq % 2 ? count : pass };
    ({ seq } = await play.move(id, [ann, bob][seat].id, move));
  }
}

/** What passes to and from the database about the table. Other queries come when their time is up. */
async function costOf(work: () => Promise<unknown>) {
  const { mock } = jest.spyOn(pg.Pool.prototype, 'query');
  await work();
  const queries = mock.calls
    .map((call, index) => ({ sent: call.slice(0, 2), reply: mock.results[index].value }))
    .filter(({ sent }) => JSON.stringify(sent).includes(id));
  jest.restoreAllMocks();
  const sent = queries.map(({ sent }) => sent);
  const rows = (await Promise.all(queries.map(({ reply }) => reply))).flatMap(({ rows }) => rows);
  return { queries: sent.length, rows: rows.length, bytes: JSON.stringify([sent, rows]).length };
}

async function costs() {
  const connection = await ann.connect();
  const move = await ann.nextMove(id, count);
  const moving = await costOf(() => connection.ask('table:move', { tableId: id, ...move }));
  seq++;
  site.app.get(TableStore).forget(id);
  const joining = await costOf(() => connection.ask('table:watch', { tableId: id }));
  const params = { id, before: seq - 10 };
  const readingBack = await costOf(() => ann.call('GET /api/tables/:id/log', { params }));
  return { moving, joining, readingBack };
}

beforeAll(async () => {
  [ann, bob] = await site.guests('Ann', 'Bob');
  id = await site.table('tally', [ann, bob]);
});

it('after a thousand steps, a table costs no more to play, join or read', async () => {
  await playUpTo(145);
  const early = await costs();
  await playUpTo(1045);
  const late = await costs();

  expect(late.moving).toMatchObject({ queries: 1, rows: 1 });
  for (const work of ['moving', 'joining', 'readingBack'] as const) {
    expect(late[work]).toMatchObject({ queries: early[work].queries, rows: early[work].rows });
    // Only the numbers have grown longer.
    expect(late[work].bytes).toBeLessThan(1.05 * early[work].bytes);
  }
});

it('gives a long log in pages, which a page puts before what it has', async () => {
  await playUpTo(2 * limits.logStepsPerPage + 1);
  const tab = await bob.watch(id);
  expect(tab.get().log).toHaveLength(limits.logStepsPerPage);

  for (let before = tab.get().log[0].seq; before > 1; before = tab.get().log[0].seq) {
    tab.prepend((await bob.call('GET /api/tables/:id/log', { params: { id, before } })).log);
  }

  expect(tab.get().log.map((entry) => entry.seq)).toEqual(
    Array.from({ length: seq }, (_, index) => index + 1),
  );
});
