import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';

type Start = Awaited<ReturnType<SqlDriverAdapterFactory['connect']>>['startTransaction'];

/** One of Prisma's adapters, with `wrap` around the way that it starts a transaction. */
export function withTransactionStart(
  factory: SqlDriverAdapterFactory,
  wrap: (start: Start) => Start,
): SqlDriverAdapterFactory {
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = await factory.connect();
      adapter.startTransaction = wrap(adapter.startTransaction.bind(adapter));
      return adapter;
    },
  };
}
