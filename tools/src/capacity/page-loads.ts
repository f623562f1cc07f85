import { pick, seededRandom } from '@turnstone/engine';
import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { keepPace, type TurnOutcome } from '../load/pace';
import type { Visit } from '../load/turnstone';
import { percentile } from '../statistics';

/** About one page for each game that is played. */
const MOVES_A_PAGE = 100;
/** One load in this many has an empty cache. It is odd, so that both kinds of page get theirs. */
const COLD_EVERY = 5;
/** Loads that may be under way at once. */
const BROWSERS = 100;
const CONNECTIONS_A_BROWSER = 6;

/** Times are until a page and its files have arrived. */
export interface PageLoads {
  perSecond: number;
  medianMs: number;
  p99Ms: number;
  failures: number;
}

/** Players load the home page and their own table's page in turn, for `seconds`. */
export async function keepLoadingPages(
  visits: () => Visit[],
  movesPerSecond: number,
  seconds: number,
): Promise<PageLoads> {
  const random = seededRandom(1);
  let [loads, failures] = [0, 0];
  const load = async (): Promise<TurnOutcome> => {
    const { site, tableId } = pick(visits(), random);
    const path = ++loads % 2 === 0 ? '/' : `/t/${tableId}`;
    try {
      await loadPage(site, path, loads % COLD_EVERY === 0);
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
async function loadPage({ url, token }: Visit['site'], path: string, cold: boolean): Promise<void> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS_A_BROWSER });
  const headers = { 'accept-encoding': 'gzip', authorization: `Bearer ${String(token)}` };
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
