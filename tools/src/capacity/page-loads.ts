import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { keepPace, type TurnOutcome } from '../load/pace';
import { percentile } from '../statistics';

/** About one page for each game that is played. */
const MOVES_A_PAGE = 100;
/** One load in this many has an empty cache. It is odd, so that both kinds of page get theirs. */
const COLD_EVERY = 5;
/** Loads that may be under way at once. */
const BROWSERS = 100;
const CONNECTIONS_A_BROWSER = 6;

/** A player who is about to load a page. */
export interface Reader {
  url: string;
  cookie: string;
  tableId: string;
}

/** Times are until a page and its files have arrived. */
export interface PageLoads {
  perSecond: number;
  medianMs: number;
  p99Ms: number;
  failures: number;
}

/** Players load the home page and their own table's page in turn, for `seconds`. */
export async function keepLoadingPages(
  anyReader: () => Promise<Reader>,
  movesPerSecond: number,
  seconds: number,
): Promise<PageLoads> {
  let [loads, failures] = [0, 0];
  const load = async (): Promise<TurnOutcome> => {
    const reader = await anyReader();
    const path = ++loads % 2 === 0 ? '/' : `/t/${reader.tableId}`;
    try {
      await loadPage(reader, path, loads % COLD_EVERY === 0);
      return 'moved';
    } catch (error) {
      if (failures++ === 0) console.error(`A page failed: ${String(error)}`);
      return 'skipped';
    }
  };

  const everyMs = (1000 * BROWSERS * MOVES_A_PAGE) / movesPerSecond;
  const times = await keepPace({ tables: BROWSERS, everyMs, seconds }, load);
  return {
    perSecond: times.length / seconds,
    medianMs: percentile(times, 0.5),
    p99Ms: percentile(times, 0.99),
    failures,
  };
}

/** On connections of its own. With a `cold` cache, it fetches each built file that the HTML names. */
async function loadPage({ url, cookie }: Reader, path: string, cold: boolean): Promise<void> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS_A_BROWSER });
  const headers = { 'accept-encoding': 'gzip', cookie };
  // Unlike `fetch`, this spends none of the machine's time on unpacking what nobody reads.
  const download = async (file: string) => {
    const request = get(url + file, { agent, headers });
    const [reply] = (await once(request, 'response')) as [IncomingMessage];
    if (reply.statusCode !== 200) throw new Error(`${file}: ${String(reply.statusCode)}`);
    return { body: await buffer(reply), isPacked: 'content-encoding' in reply.headers };
  };
  try {
    const { body, isPacked } = await download(path);
    if (cold) await Promise.all(filesIn(String(isPacked ? gunzipSync(body) : body)).map(download));
  } finally {
    agent.destroy();
  }
}

/** Scripts, style sheets and fonts. A browser that knows modules skips the `noModule` script. */
export function filesIn(html: string): string[] {
  const tags = html.match(/<(?:script|link)\b(?![^>]*\bnomodule)[^>]*>/gi) ?? [];
  const files = tags.flatMap((tag) => /"(\/_next\/static\/[^"]+)"/.exec(tag)?.[1] ?? []);
  if (files.length === 0) throw new Error('The page names no script');
  return [...new Set(files)];
}
