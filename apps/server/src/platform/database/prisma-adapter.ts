import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import type { Pool } from 'pg';

type Adapter = Awaited<ReturnType<SqlDriverAdapterFactory['connect']>>;
type Transaction = Awaited<ReturnType<Adapter['startTransaction']>>;

/** `original` with some of its methods replaced. */
const amended = <Original extends object>(original: Original, methods: Partial<Original>) =>
  Object.assign(Object.create(original) as Original, methods);

/**
 * Prisma reads a row's relations side by side, and pg takes one query at a time. And when a transaction
 * times out, Prisma sends the rest of a call after the ROLLBACK, where it would be committed.
 */
function inOrder(transaction: Transaction): Transaction {
  let hasEnded = false;
  const inTurn = pLimit(1);
  const unlessEnded = <Reply>({ sql }: { sql: string }, run: () => Promise<Reply>) => {
    if (hasEnded) return Promise.reject(new Error('The transaction has ended'));
    hasEnded = sql === 'COMMIT' || sql === 'ROLLBACK';
    return inTurn(run);
  };
  return amended(transaction, {
    queryRaw: (query) => unlessEnded(query, () => transaction.queryRaw(query)),
    executeRaw: (query) => unlessEnded(query, () => transaction.executeRaw(query)),
  });
}

/** Prisma's adapter for pg, with the methods that `amend` replaces. */
export function prismaAdapterOn(
  pool: Pool,
  amend: (adapter: Adapter) => Partial<Adapter>,
): SqlDriverAdapterFactory {
  const factory: SqlDriverAdapterFactory = new PrismaPg(pool);
  return amended(factory, {
    async connect() {
      const plain = await factory.connect();
      const adapter = amended(plain, {
        startTransaction: async (level) => inOrder(await plain.startTransaction(level)),
      });
      return amended(adapter, amend(adapter));
    },
  });
}
