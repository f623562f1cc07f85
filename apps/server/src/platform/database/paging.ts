import { limits } from '@turnstone/contracts';

/**
 * Asks Prisma for one page of a list that runs from the highest `key` down, with ties settled by
 * `tie`. A page starts at a place in that order, so a late page costs the same as the first.
 */
function pageOf<Key extends string, Tie extends string, Value>(
  key: Key,
  tie: Tie,
  after: string | undefined,
  valueOf: (number: number) => Value,
) {
  const [number, id = ''] = after?.split('.') ?? [];
  const value = valueOf(Number(number));
  const beyond = {
    [key]: { lte: value },
    OR: [{ [key]: { lt: value } }, { [tie]: { lt: id } }],
  } as Partial<Record<Key, { lte: Value }>>;
  return {
    /** Goes under `AND` in the query's `where`. */
    beyond: after === undefined ? {} : beyond,
    order: {
      orderBy: [{ [key]: 'desc' }, { [tie]: 'desc' }] as Partial<Record<Key | Tie, 'desc'>>[],
      take: limits.rowsPerPage + 1,
    },
    /** Takes what the query found. */
    cut<Row extends Record<Key, Value | null> & Record<Tie, string>>(found: Row[]) {
      const rows = found.slice(0, limits.rowsPerPage);
      const last = found.length > rows.length ? rows.at(-1) : undefined;
      return { rows, next: last ? `${Number(last[key])}.${last[tie]}` : null };
    },
  };
}

export function latestFirst<Key extends string, Tie extends string>(
  key: Key,
  tie: Tie,
  after?: string,
) {
  return pageOf(key, tie, after, (time) => new Date(Math.max(0, time)));
}

export function highestFirst<Key extends string, Tie extends string>(
  key: Key,
  tie: Tie,
  after?: string,
) {
  return pageOf(key, tie, after, (number) => Math.max(-1e9, Math.min(1e9, number)));
}
