import type { SqlDriverAdapterFactory } from '@prisma/client/runtime/client';

type Adapter = Awaited<ReturnType<SqlDriverAdapterFactory['connect']>>;
type Methods = Pick<Adapter, 'queryRaw' | 'executeRaw' | 'startTransaction'>;

/** One of Prisma's adapters, with some methods replaced. `amend` is given the original ones. */
export function amended(
  factory: SqlDriverAdapterFactory,
  amend: (original: Methods) => Partial<Methods>,
): SqlDriverAdapterFactory {
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = await factory.connect();
      return Object.assign(Object.create(adapter) as Adapter, amend(adapter));
    },
  };
}
