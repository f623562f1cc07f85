import type { Server } from '../harness/server';
import { rendererOf } from './renderer';

/** What a node holds. Sizes are in megabytes. */
export interface Usage {
  resident: number;
  heap: number;
  /** Resident in the process that renders its pages. */
  renderer: number;
  tables: number;
  sockets: number;
}

export async function fetchMetrics(url: string, token: string): Promise<string> {
  const response = await fetch(`${url}/api/metrics`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(`GET /api/metrics was answered with ${response.status}`);
  return response.text();
}

export async function fetchUsage(server: Server, token: string): Promise<Usage> {
  const text = await fetchMetrics(server.url, token);
  return {
    renderer: rendererOf(server).megabytes,
    resident: metricIn(text, 'process_resident_memory_bytes') / 1e6,
    heap: metricIn(text, 'nodejs_heap_size_used_bytes') / 1e6,
    tables: metricIn(text, 'turnstone_tables_in_memory'),
    sockets: metricIn(text, 'turnstone_sockets'),
  };
}

/** Summed over its labels, if it has any. */
export function metricIn(text: string, name: string): number {
  const samples = [...text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)`, 'gm'))];
  if (samples.length === 0) throw new Error(`The server has no metric ${name}`);
  return samples.reduce((sum, [, value]) => sum + Number(value), 0);
}
