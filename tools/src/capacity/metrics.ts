/** What the server's metrics report. Sizes are in megabytes. */
export interface Usage {
  resident: number;
  heap: number;
  tables: number;
  sockets: number;
}

export async function fetchUsage(url: string, token: string): Promise<Usage> {
  const response = await fetch(`${url}/api/metrics`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(`GET /api/metrics was answered with ${response.status}`);
  const text = await response.text();
  return {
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
