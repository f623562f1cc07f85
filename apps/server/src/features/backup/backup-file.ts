import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';

// A backup is gzipped JSON, one value to a line: a header, each table's name followed by its rows,
// and a footer. A row is PostgreSQL's own text for it, which holds every type exactly.

const Header = z.object({
  turnstone: z.literal('backup'),
  format: z.int().min(1),
  takenAt: z.iso.datetime(),
});
export type Header = z.infer<typeof Header>;

/** What begins a table, or ends the file. */
const Mark = z.union([z.object({ table: z.string() }), z.object({ rows: z.int() })]);

export const lineOf = (value: Header | z.infer<typeof Mark> | string) =>
  `${JSON.stringify(value)}\n`;

/** A time as part of a file's name, on any system. Such names sort by it. */
export const stampOf = (time: Date) => time.toISOString().replace(/:|\.\d+/g, '');

/** Some rows of one table. */
export interface Page {
  table: string;
  rows: string[];
}

const ROWS_PER_PAGE = 500;

export async function readHeader(file: string): Promise<Header> {
  for await (const value of valuesIn(file)) {
    const { data } = Header.safeParse(value);
    if (data) return data;
    break;
  }
  throw foreign(file);
}

/** Throws after the last page unless the file is whole. */
export async function* readPages(file: string): AsyncGenerator<Page> {
  let page: Page | undefined;
  let [lines, rows] = [0, 0];
  let promised: number | undefined;
  for await (const value of valuesIn(file)) {
    if (lines++ === 0) continue;
    const entry = typeof value === 'string' ? value : Mark.safeParse(value).data;
    if (entry === undefined) throw damaged(file, `line ${lines} makes no sense`);

    if (typeof entry === 'string') {
      if (!page) throw damaged(file, `the row on line ${lines} belongs to no table`);
      rows++;
      if (page.rows.push(entry) < ROWS_PER_PAGE) continue;
      yield page;
      page = { table: page.table, rows: [] };
    } else {
      if (page) yield page;
      page = 'table' in entry ? { table: entry.table, rows: [] } : undefined;
      promised = 'rows' in entry ? entry.rows : undefined;
    }
  }
  if (promised === undefined) throw cutShort(file);
  if (promised !== rows) throw damaged(file, `it has ${rows} rows of ${promised}`);
}

export interface Contents extends Header {
  /** By table. */
  rows: Map<string, number>;
}

/** Reads a backup through. Throws with the cause if it is not a whole one. */
export async function inspect(file: string, signal?: AbortSignal): Promise<Contents> {
  const header = await readHeader(file);
  const rows = new Map<string, number>();
  for await (const page of readPages(file)) {
    signal?.throwIfAborted();
    rows.set(page.table, (rows.get(page.table) ?? 0) + page.rows.length);
  }
  return { ...header, rows };
}

async function* valuesIn(file: string): AsyncGenerator {
  // A failure of either stream comes out of the loop below.
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  try {
    for await (const line of createInterface({ input })) yield parsed(line);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (message === 'incorrect header check') throw foreign(file);
    if (code === 'Z_BUF_ERROR') throw cutShort(file);
    if (code === 'Z_DATA_ERROR') throw damaged(file, message);
    throw new Error(`${file} cannot be read: ${message}`, { cause: error });
  } finally {
    input.destroy();
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

const foreign = (file: string) => new Error(`${file} is not a Turnstone backup.`);
const cutShort = (file: string) => new Error(`${file} is cut short: its end is missing.`);
const damaged = (file: string, how: string) => new Error(`${file} is damaged: ${how}.`);
