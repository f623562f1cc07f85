import type { TableSummary } from '@turnstone/contracts';
import { useQuery } from '../../data';

const REFRESH_MS = 60_000;

const lastMoveOf = ({ movedAt, createdAt }: TableSummary) => Date.parse(movedAt ?? createdAt);

/** Keeps the cards of strangers' games fresh. The socket tells only of their starts and ends. */
export function useLatestMoves(tables: TableSummary[]): TableSummary[] {
  const anyRunning = tables.some(({ status }) => status === 'playing');
  const { data } = useQuery(anyRunning ? 'GET /api/tables' : null, undefined, {
    revalidateOnMount: false,
    revalidateIfStale: false,
    revalidateOnFocus: true,
    refreshInterval: REFRESH_MS,
  });
  return tables.map((table) => {
    const fetched = data?.tables.find(({ id }) => id === table.id);
    return fetched && lastMoveOf(fetched) > lastMoveOf(table) ? fetched : table;
  });
}
