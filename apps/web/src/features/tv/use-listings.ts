import type { EventSummary, TableSummary } from '@turnstone/contracts';
import { useEffect } from 'react';
import { api, connection, useFetch } from '../../data';

const TABLES_MS = 10_000;
const EVENTS_MS = 20_000;
/** Enough for the 128 tables of the largest event, behind a page of open ones. */
const MOST_PAGES = 4;

/** Keeps asking, whatever went wrong, and has the last answer meanwhile. */
function usePolled<Data>(name: string, fetcher: () => Promise<Data>, everyMs: number) {
  const { data, refetch } = useFetch(['tv', name], fetcher, { shouldRetryOnError: false });
  useEffect(() => {
    const timer = setInterval(refetch, everyMs);
    const stopListening = connection().on('connect', refetch);
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, [refetch, everyMs]);
  return data;
}

async function runningTables(): Promise<TableSummary[]> {
  const found: TableSummary[] = [];
  let params: { after?: string } = {};
  for (let page = 0; page < MOST_PAGES; page++) {
    const { tables, next } = await api('GET /api/tables', { params });
    found.push(...tables.filter(({ status }) => status === 'playing'));
    if (next === null) break;
    params = { after: next };
  }
  return found;
}

async function recentEvents(): Promise<EventSummary[]> {
  // In this order, so that an event which ends in between is in at least one.
  const current = await api('GET /api/events', { params: { status: 'current' } });
  const finished = await api('GET /api/events', { params: { status: 'finished' } });
  return [...current.events, ...finished.events];
}

/** The public games that run. The socket tells of their starts and ends, but not of their scores. */
export const useRunningTables = () => usePolled('tables', runningTables, TABLES_MS);

export const useRecentEvents = () => usePolled('events', recentEvents, EVENTS_MS);
