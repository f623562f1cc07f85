import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Pool } from 'pg';

type Adapter = Awaited<ReturnType<SqlDriverAdapterFactory['connect']>>;
type Queryable = Pick<Adapter, 'queryRaw' | 'executeRaw'>;

/** `original` with some of its methods replaced. */
const amended = <Original extends object>(original: Original, methods: Partial<Original>) =>
  Object.assign(Object.create(original) as Original, methods);

export const takingTurns = (original: Queryable, inTurn: LimitFunction): Queryable => ({
  queryRaw: (query) => inTurn(() => original.queryRaw(query)),
  executeRaw: (query) => inTurn(() => original.executeRaw(query)),
});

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
        // Prisma reads a row's relations side by side, and pg takes one query at a time.
        async startTransaction(isolationLevel) {
          const transaction = await plain.startTransaction(isolationLevel);
          return amended(transaction, takingTurns(transaction, pLimit(1)));
        },
      });
      return amended(adapter, amend(adapter));
    },
  });
}
