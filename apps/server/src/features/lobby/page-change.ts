import {
  isSameJson,
  newestFirst,
  type PageChange,
  type TableList,
  type TableSummary,
} from '@turnstone/contracts';

/** A stranger's moves are no reason to tell every lobby. */
const withoutMoves = (table: TableSummary) => ({
  ...table,
  toAct: [],
  movedAt: '',
  progress: null,
});

/** As the list is sorted: open tables first. */
const comesAfter = (one: TableSummary, other: TableSummary) =>
  one.status === other.status ? newestFirst(one, other) >= 0 : one.status === 'playing';

/** Nothing if a lobby would show the same. */
export function changeBetween(before: TableList, after: TableList): PageChange | undefined {
  const tables = after.tables.filter((table) => {
    const known = before.tables.find(({ id }) => id === table.id);
    return !known || !isSameJson(withoutMoves(known), withoutMoves(table));
  });
  const change: PageChange = { tables, gone: [], overflow: [], next: after.next };
  const last = after.next ? after.tables.at(-1) : undefined;
  for (const table of before.tables) {
    if (after.tables.some(({ id }) => id === table.id)) continue;
    change[last && comesAfter(table, last) ? 'overflow' : 'gone'].push(table.id);
  }
  const count = tables.length + change.gone.length + change.overflow.length;
  return count > 0 || before.next !== after.next ? change : undefined;
}
